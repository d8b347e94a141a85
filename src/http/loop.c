#include "http/loop.h"

#include "system/gmp_memory.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATROL_MS = 50, MESSAGES_AT_ONCE = 64 };

/* Other threads reach this one only through a pipe of these, which also wakes it. */
typedef struct {
    enum { ADOPT, RESUME, STOP } kind;
    int socket;
    connection *connection;
} message;

struct loop {
    connection_set set; /* first, so that the set leads back here */
    struct MHD_Daemon *daemon;
    int inbox[2];
    pthread_t thread;
};

static void post(loop *l, message m) {
    /* The pipe blocks when full, and this is too small to be split. */
    if (write(l->inbox[1], &m, sizeof m) != sizeof m)
        abort();
}

static void post_finished_job(connection_set *set, connection *c) {
    post((loop *)set, (message){RESUME, -1, c});
}

/* A socket on its way counts as open, so that the listener cannot overshoot its limit. */
void loop_adopt(loop *l, int socket) {
    l->set.shared->open_connections++;
    post(l, (message){ADOPT, socket, NULL});
}

void loop_stop(loop *l) {
    post(l, (message){STOP, -1, NULL});
}

static void adopt(loop *l, int socket) {
    /* libmicrohttpd wants an address but has no use for it. It closes the socket on failure. */
    struct sockaddr unused = {.sa_family = AF_INET};
    MHD_add_connection(l->daemon, socket, &unused, sizeof unused);
    l->set.shared->open_connections--;
}

static void read_inbox(loop *l) {
    message messages[MESSAGES_AT_ONCE];
    ssize_t count = read(l->inbox[0], messages, sizeof messages) / (ssize_t)sizeof *messages;
    for (ssize_t i = 0; i < count; i++) {
        if (messages[i].kind == ADOPT)
            adopt(l, messages[i].socket);
        else if (messages[i].kind == RESUME)
            connection_resume(messages[i].connection);
        else
            connections_stop(&l->set);
    }
}

static int milliseconds_to_wait(loop *l) {
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(l->daemon, &wanted) == MHD_YES && wanted < PATROL_MS)
        return (int)wanted;
    return LIST_EMPTY(&l->set.all) ? -1 : PATROL_MS;
}

static void *run(void *data) {
    loop *l = data;
    struct pollfd sources[] = {
        {l->inbox[0], POLLIN, 0},
        {MHD_get_daemon_info(l->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    microseconds next_patrol = 0;
    gmp_memory_open();
    while (!l->set.stopping || !LIST_EMPTY(&l->set.all)) {
        if (poll(sources, 2, milliseconds_to_wait(l)) > 0 && sources[0].revents)
            read_inbox(l);
        MHD_run(l->daemon);
        microseconds now = clock_now();
        if (now >= next_patrol) {
            connections_patrol(&l->set);
            next_patrol = now + PATROL_MS * MILLISECOND;
        }
    }
    gmp_memory_close();
    return NULL;
}

loop *loop_new(shared_state *shared, size_t thread) {
    loop *l = malloc(sizeof *l);
    if (!l)
        return NULL;
    *l = (loop){.set = {.shared = shared, .thread = thread, .job_finished = post_finished_job},
                .inbox = {-1, -1}};
    if (pipe2(l->inbox, O_CLOEXEC) == 0)
        l->daemon = connections_start_daemon(&l->set);
    if (l->daemon && pthread_create(&l->thread, NULL, run, l) == 0)
        return l;
    loop_free(l);
    return NULL;
}

void loop_join(loop *l) {
    pthread_join(l->thread, NULL);
}

void loop_free(loop *l) {
    if (l->daemon)
        MHD_stop_daemon(l->daemon);
    close(l->inbox[0]);
    close(l->inbox[1]);
    free(l);
}
