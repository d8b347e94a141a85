/* How the program is to run. */
#ifndef SYSTEM_SETTINGS_H
#define SYSTEM_SETTINGS_H

#include "system/clock.h"

#include <stdbool.h>

enum { EXIT_BAD_OPTION = 2, MAX_SETTING_BYTES = 4096 };

typedef struct {
    const char *host;
    char cors_origin[MAX_SETTING_BYTES + 1]; /* as a browser would spell it */
    unsigned port, threads, workers;
    unsigned client_timeout; /* whole seconds */
    microseconds time_limit, drain;
    bool also_ipv6_loopback; /* true if the user named no host */
    bool access_log;
    char *factor_program;
} settings;

/* How many CPUs this process may use, by its affinity and its control groups' quotas. `root` is
 * put before /proc and /sys, and is "" outside tests. */
unsigned cpus_available(const char *root);

#endif
