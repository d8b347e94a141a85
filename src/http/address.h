/* The server's address, and the sockets that listen on it. */
#ifndef HTTP_ADDRESS_H
#define HTTP_ADDRESS_H

#include "system/settings.h"

#include <netdb.h>

enum { MAX_LISTENERS = 2 };

/* Opens non-blocking listening sockets: the host's, and then one on ::1, or -1. Returns 0, or an
 * exit status after saying why not. */
int address_listen(int listeners[MAX_LISTENERS], const settings *s);

/* Prints the "listening on" line. */
void address_announce(int listener, const settings *s);

/* What a socket is opened for: `start` makes it listen or connect, and `verb` says which. */
typedef struct {
    const char *verb;
    int flags;
    bool (*start)(int fd, const struct addrinfo *address);
} socket_use;

/* Returns 0 with a socket for the first address of the host that works, or an exit status. */
int address_open(int *fd, const settings *s, const socket_use *use);

#endif
