/* The client of --healthcheck, since the image has no curl. */
#include "http/server.h"

#include "http/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { HEALTH_TIMEOUT_SECONDS = 2 };

/* Linux takes a wildcard address, such as 0.0.0.0, to mean this machine. */
static bool start_asking(int fd, const struct addrinfo *address) {
    struct timeval timeout = {.tv_sec = HEALTH_TIMEOUT_SECONDS};
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(fd, address->ai_addr, address->ai_addrlen) == 0;
}

int server_check_health(const settings *s) {
    static const char REQUEST[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    int fd = -1;
    if (address_open(&fd, s, &(socket_use){"reach", 0, start_asking}) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    char reply[512] = "";
    if (send(fd, REQUEST, sizeof REQUEST - 1, MSG_NOSIGNAL) > 0)
        recv(fd, reply, sizeof reply - 1, MSG_WAITALL);
    close(fd);
    if (strstr(reply, "HTTP/1.1 200 ") == reply)
        return EXIT_SUCCESS;
    fprintf(stderr, "gridsolve: %s port %u did not answer /healthz with 200\n", s->host, s->port);
    return EXIT_FAILURE;
}
