#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "system/settings.h"

/* Serves until SIGTERM or SIGINT, and returns the exit status. */
int server_run(const settings *s);

/* Asks a running server's /healthz, and returns the exit status. */
int server_check_health(const settings *s);

#endif
