/* The main thread: starts the others, deals out connections, and takes the signals. */
#include "http/server.h"

#include "http/address.h"
#include "http/loop.h"
#include "system/gmp_memory.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    /* These three bound the server's memory; docs/deploy.md adds them up. */
    MAX_CONNECTIONS = 4096,
    UPLOAD_BYTES = 64 << 20,
    REPLY_BYTES = 256 << 20,

    OWN_MAPPING_BYTES = 1 << 20,
    RETRY_MS = 20
};

typedef struct {
    shared_state shared;
    loop **loops;
    size_t loop_count, next_loop, next_listener;
    size_t connection_limit;
    int listeners[MAX_LISTENERS], signals;
} server;

static void write_metrics(buffer *out, void *data) {
    shared_state *shared = data;
    pool_load load = pool_measure(shared->pool);
    metrics_write(out, shared->metrics, &load, shared->open_connections,
                  shared->service.uploads.used + shared->service.replies.used);
}

/* Keeps descriptors back, so that a crowd of clients cannot stop a factoring process starting. */
static size_t connection_limit(const settings *s) {
    struct rlimit files = {0, 0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    size_t own = 16 + 4 * (size_t)s->threads + 2 * (size_t)s->workers;
    size_t spare = files.rlim_cur > own ? files.rlim_cur - own : 1;
    return spare < MAX_CONNECTIONS ? spare : MAX_CONNECTIONS;
}

/* Blocked signals reach even process 1, which gets no default action. */
static int take_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

/* NOLINTBEGIN(concurrency-mt-unsafe): no thread yet */
static void tune_allocator(void) {
#ifdef __GLIBC__
    /* A fixed threshold gives large buffers back to the system, as the budgets assume. */
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_BYTES);
    /* A heap for each thread reserves 64 MiB, which a limit on address space counts as used. */
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

static void warn_if_unable_to_factor(const settings *s) {
    if (access(s->factor_program, X_OK) != 0)
        fprintf(stderr,
                "gridsolve: warning: cannot run %s: %s; numbers that need it will get status 500\n",
                s->factor_program, strerror(errno));
}
/* NOLINTEND(concurrency-mt-unsafe) */

static bool start(server *sv, const settings *s) {
    warn_if_unable_to_factor(s);
    tune_allocator();
    gmp_memory_install();
    sv->connection_limit = connection_limit(s);
    sv->signals = take_signals();

    shared_state *shared = &sv->shared;
    shared->settings = s;
    shared->service.cors_origin = s->cors_origin;
    shared->service.uploads.limit = UPLOAD_BYTES;
    shared->service.replies.limit = REPLY_BYTES;
    shared->service.write_metrics = write_metrics;
    shared->service.metrics_data = shared;
    shared->metrics = metrics_new(s->threads);
    shared->pool = pool_new(s);
    sv->loops = calloc(s->threads, sizeof(loop *));
    if (sv->signals < 0 || !shared->metrics || !shared->pool || !sv->loops)
        return false;
    for (; sv->loop_count < s->threads; sv->loop_count++) {
        sv->loops[sv->loop_count] = loop_new(shared, sv->loop_count);
        if (!sv->loops[sv->loop_count])
            return false;
    }
    return true;
}

static void stop(server *sv) {
    for (size_t i = 0; i < MAX_LISTENERS; i++)
        close(sv->listeners[i]);
    for (size_t i = 0; i < sv->loop_count; i++)
        loop_stop(sv->loops[i]);
    for (size_t i = 0; i < sv->loop_count; i++)
        loop_join(sv->loops[i]);
    pool_free(sv->shared.pool);
    for (size_t i = 0; i < sv->loop_count; i++)
        loop_free(sv->loops[i]);
    free(sv->loops);
    free(sv->shared.metrics);
    close(sv->signals);
}

/* Takes from the listeners in turn, so that a crowd at one does not shut out the other. Returns
 * false if some clients have to wait: at the limit, or out of descriptors. */
static bool accept_waiting(server *sv) {
    for (size_t tries = 0, empty = 0; tries < SOMAXCONN && empty < MAX_LISTENERS; tries++) {
        if (sv->shared.open_connections >= sv->connection_limit)
            return false;
        int listener = sv->listeners[sv->next_listener++ % MAX_LISTENERS];
        int socket =
            listener < 0 ? -1 : accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (socket < 0 && listener >= 0 && errno != EAGAIN)
            return false;
        empty = socket < 0 ? empty + 1 : 0;
        if (socket >= 0)
            loop_adopt(sv->loops[sv->next_loop++ % sv->loop_count], socket);
    }
    return true;
}

/* Handles one signal, and returns whether it asks us to stop. */
static bool read_signal(server *sv) {
    struct signalfd_siginfo received;
    if (read(sv->signals, &received, sizeof received) != sizeof received)
        return false;
    if (received.ssi_signo == SIGCHLD)
        pool_reap(sv->shared.pool);
    return received.ssi_signo != SIGCHLD;
}

/* Accepts connections until a signal to stop or, unless `end` is 0, until that time. */
static void serve(server *sv, microseconds end) {
    bool keeping_up = true, signalled = false;
    while (!signalled && (!end || clock_now() < end)) {
        /* A listener with clients that we cannot take is always ready, and polling it would spin.
         */
        struct pollfd sources[] = {
            {sv->signals, POLLIN, 0}, {sv->listeners[0], POLLIN, 0}, {sv->listeners[1], POLLIN, 0}};
        poll(sources, keeping_up ? 1 + MAX_LISTENERS : 1, keeping_up && !end ? -1 : RETRY_MS);
        signalled = sources[0].revents && read_signal(sv);
        keeping_up = accept_waiting(sv);
    }
}

int server_run(const settings *s) {
    server sv = {.signals = -1};
    int status = address_listen(sv.listeners, s);
    if (status != EXIT_SUCCESS)
        return status;
    if (start(&sv, s)) {
        address_announce(sv.listeners[0], s);
        serve(&sv, 0);
        atomic_store(&sv.shared.service.draining, true);
        serve(&sv, clock_now() + s->drain);
    } else {
        fputs(
            "gridsolve: out of memory, threads or descriptors; try fewer --threads or --workers\n",
            stderr);
        status = EXIT_FAILURE;
    }
    stop(&sv);
    return status;
}
