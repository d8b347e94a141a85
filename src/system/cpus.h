#ifndef SYSTEM_CPUS_H
#define SYSTEM_CPUS_H

/* How many CPUs this process may use, by its affinity and its control groups' quotas. `root` is
 * put before /proc and /sys, and is "" outside tests. */
unsigned cpus_available(const char *root);

#endif
