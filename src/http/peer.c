#include "http/peer.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

peer_state peer_check(int socket) {
    struct pollfd state = {.fd = socket, .events = POLLRDHUP | POLLOUT};
    poll(&state, 1, 0);
    if (state.revents & (POLLHUP | POLLERR))
        return PEER_GONE;
    /* Only once there is room for a whole probe. */
    return state.revents == (POLLRDHUP | POLLOUT) ? PEER_FINISHED_SENDING : PEER_OPEN;
}

/* RFC 9110 forbids an interim reply to HTTP/1.0. TCP keeps an urgent byte out of the stream. */
void peer_probe(int socket, bool takes_interim_replies) {
    static const char INTERIM[] = "HTTP/1.1 100 Continue\r\n\r\n";
    if (takes_interim_replies)
        send(socket, INTERIM, sizeof INTERIM - 1, MSG_NOSIGNAL);
    else
        send(socket, "\n", 1, MSG_NOSIGNAL | MSG_OOB);
}

peer_progress peer_measure(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return (peer_progress){info.tcpi_bytes_acked,
                           info.tcpi_unacked > 0 || info.tcpi_notsent_bytes > 0};
}
