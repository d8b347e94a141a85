/* The two ends of the server's address: listening on it, and asking it for its health. */
#ifndef HTTP_ADDRESS_H
#define HTTP_ADDRESS_H

#include "system/settings.h"

enum { EXIT_BAD_OPTION = 2, MAX_LISTENERS = 2 };

/* Opens non-blocking listening sockets: the host's, and then one on ::1, or -1. Returns 0, or an
 * exit status after saying why not. */
int address_listen(int listeners[MAX_LISTENERS], const settings *s);

/* Prints the "listening on" line. */
void address_announce(int listener, const settings *s);

/* Asks a running server's /healthz, and returns the exit status. */
int address_check_health(const settings *s);

#endif
