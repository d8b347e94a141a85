/* Usage: bench-bare PORT BYTES. libmicrohttpd alone, with one thread, gridsolve's pool and headers,
 * and one fixed reply: the most that any server on this library could do. */
#include "http/connection.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdlib.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *handle, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *size, void **state) {
    (void)path, (void)method, (void)version, (void)upload;
    *size = 0;
    /* A reply at the first call would close the connection. */
    if (*state)
        return MHD_queue_response(handle, MHD_HTTP_OK, response);
    *state = response;
    return MHD_YES;
}

int main(int argc, char **argv) {
    static char body[4096];
    if (argc != 3)
        return EXIT_FAILURE;
    memset(body, 'x', sizeof body);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        strtoul(argv[2], NULL, 10) % sizeof body, body, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", "application/json");
    MHD_add_response_header(response, "Cache-Control", "public, max-age=86400");
    MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtoul(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL, 0, NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)POOL_BYTES, MHD_OPTION_END);
    /* A loop like gridsolve's, since the library's own thread stalls at 128 busy connections. */
    while (daemon && MHD_run(daemon) == MHD_YES) {
        MHD_UNSIGNED_LONG_LONG wait = 0;
        int ready = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        poll(&(struct pollfd){ready, POLLIN, 0}, 1,
             MHD_get_timeout(daemon, &wait) == MHD_YES ? (int)wait : -1);
    }
    return EXIT_FAILURE;
}
