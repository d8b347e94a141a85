#include "http/peer.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

static int events_of(int socket, short wanted) {
    struct pollfd state = {.fd = socket, .events = wanted};
    poll(&state, 1, 0);
    return state.revents;
}

peer_state peer_check(int socket) {
    int events = events_of(socket, POLLRDHUP);
    if (events & (POLLHUP | POLLERR))
        return PEER_GONE;
    return events ? PEER_FINISHED_SENDING : PEER_OPEN;
}

bool peer_probe(int socket) {
    static const char INTERIM[] = "HTTP/1.1 100 Continue\r\n\r\n";
    return events_of(socket, POLLOUT) == POLLOUT &&
           send(socket, INTERIM, sizeof INTERIM - 1, MSG_NOSIGNAL) > 0;
}

peer_progress peer_measure(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return (peer_progress){info.tcpi_bytes_acked,
                           info.tcpi_unacked > 0 || info.tcpi_notsent_bytes > 0};
}
