#include "http/address.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { HEALTH_TIMEOUT_SECONDS = 2 };

/* No SO_REUSEPORT, which would let a second server take the same port in silence. */
static bool start_listening(int fd, const struct addrinfo *address) {
    return setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
           bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
}

/* Linux takes a wildcard address, such as 0.0.0.0, to mean this machine. */
static bool start_asking(int fd, const struct addrinfo *address) {
    struct timeval timeout = {.tv_sec = HEALTH_TIMEOUT_SECONDS};
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(fd, address->ai_addr, address->ai_addrlen) == 0;
}

/* Returns 0 with a socket for the first address of the host that works, or an exit status. */
static int open_socket(int *fd, const settings *s, bool listening) {
    char port[sizeof "4294967295"];
    snprintf(port, sizeof port, "%u", s->port);
    struct addrinfo *addresses = NULL, wanted = {.ai_socktype = SOCK_STREAM};
    int error = getaddrinfo(s->host, port, &wanted, &addresses);
    if (error) {
        fprintf(stderr, "gridsolve: cannot find host %s: %s\n", s->host, gai_strerror(error));
        return EXIT_BAD_OPTION;
    }
    *fd = -1;
    for (const struct addrinfo *a = addresses; a && *fd < 0 && error != EADDRINUSE;
         a = a->ai_next) {
        *fd = socket(a->ai_family, SOCK_STREAM | SOCK_CLOEXEC | (listening ? SOCK_NONBLOCK : 0), 0);
        if (*fd < 0 || !(listening ? start_listening : start_asking)(*fd, a)) {
            error = errno;
            close(*fd);
            *fd = -1;
        }
    }
    freeaddrinfo(addresses);
    if (*fd >= 0)
        return EXIT_SUCCESS;
    char cause[64];
    fprintf(stderr, "gridsolve: cannot %s %s port %u: %s%s\n", listening ? "listen on" : "reach",
            s->host, s->port, strerror_r(error, cause, sizeof cause),
            error == EADDRINUSE ? "; choose another with --port or PORT" : "");
    return EXIT_FAILURE;
}

int address_listen(int *listener, const settings *s) {
    return open_socket(listener, s, true);
}

void address_announce(int listener, const settings *s) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char port[NI_MAXSERV] = "";
    if (getsockname(listener, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, NULL, 0, port, sizeof port,
                    NI_NUMERICSERV);
    printf(strchr(s->host, ':') ? "listening on http://[%s]:%s\n" : "listening on http://%s:%s\n",
           s->host, port);
    fflush(stdout);
}

int address_check_health(const settings *s) {
    static const char REQUEST[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    int fd = -1;
    if (open_socket(&fd, s, false) != EXIT_SUCCESS)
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
