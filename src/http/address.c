#include "http/address.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No SO_REUSEPORT, which would let a second server take the same port in silence. */
static bool start_listening(int fd, const struct addrinfo *address) {
    return setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
           bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
}

int address_open(int *fd, const settings *s, const socket_use *use) {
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
        *fd = socket(a->ai_family, SOCK_STREAM | SOCK_CLOEXEC | use->flags, 0);
        if (*fd < 0 || !use->start(*fd, a)) {
            error = errno;
            close(*fd);
            *fd = -1;
        }
    }
    freeaddrinfo(addresses);
    if (*fd >= 0)
        return EXIT_SUCCESS;
    fprintf(stderr, "gridsolve: cannot %s %s port %u: %s%s\n", use->verb, s->host, s->port,
            strerror(error), /* NOLINT(concurrency-mt-unsafe): no thread yet */
            error == EADDRINUSE ? "; choose another with --port or PORT" : "");
    return EXIT_FAILURE;
}

static unsigned port_of(int listener) {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {.v6 = {0}};
    getsockname(listener, &address.any, &(socklen_t){sizeof address});
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

/* Some clients take "localhost" to mean ::1 alone, and some machines have no such address. */
static int listen_on_ipv6_loopback(unsigned port) {
    struct sockaddr_in6 loopback = {.sin6_family = AF_INET6,
                                    .sin6_port = htons((uint16_t)port),
                                    .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    struct addrinfo address = {.ai_addr = (struct sockaddr *)&loopback,
                               .ai_addrlen = sizeof loopback};
    int fd = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0 || start_listening(fd, &address))
        return fd;
    if (errno == EADDRINUSE)
        fprintf(stderr,
                "gridsolve: warning: another program has ::1 port %u, and localhost may lead to "
                "it; use 127.0.0.1\n",
                port);
    close(fd);
    return -1;
}

int address_listen(int listeners[MAX_LISTENERS], const settings *s) {
    int status =
        address_open(&listeners[0], s, &(socket_use){"listen on", SOCK_NONBLOCK, start_listening});
    bool both = status == EXIT_SUCCESS && s->also_ipv6_loopback;
    listeners[1] = both ? listen_on_ipv6_loopback(port_of(listeners[0])) : -1;
    return status;
}

void address_announce(int listener, const settings *s) {
    printf(strchr(s->host, ':') ? "listening on http://[%s]:%u\n" : "listening on http://%s:%u\n",
           s->host, port_of(listener));
    fflush(stdout);
}
