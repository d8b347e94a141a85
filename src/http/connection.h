/* One network thread's connections: libmicrohttpd's callbacks, and each client's deadlines.
 * Everything here but `job_finished` runs on that thread. */
#ifndef HTTP_CONNECTION_H
#define HTTP_CONNECTION_H

#include "http/metrics.h"
#include "http/reply.h"

#include <sys/queue.h>

/* A connection's memory in libmicrohttpd, enough for a browser's headers with 12,000 bytes of
 * cookies. It is zeroed for every request, so more would slow them all. */
enum { POOL_BYTES = 28 << 10 };

/* What the network threads have in common. */
typedef struct {
    const settings *settings;
    service service;
    pool *pool;
    metrics *metrics;
    atomic_size_t open_connections;
} shared_state;

typedef struct connection connection;

typedef struct connection_set connection_set;
struct connection_set {
    shared_state *shared;
    size_t thread;
    /* Called on a worker's thread, to have connection_resume called on ours. */
    void (*job_finished)(connection_set *set, connection *c);
    LIST_HEAD(, connection) all;
    bool stopping;
};

/* A daemon with no socket or thread of its own, which reports to `set`. NULL on failure. */
struct MHD_Daemon *connections_start_daemon(connection_set *set);

/* Has libmicrohttpd send the reply that a worker has finished. */
void connection_resume(connection *c);

/* Call every so often: cuts off overdue clients, and drops the work of those that are gone. */
void connections_patrol(connection_set *set);

/* From now on, closes each connection as soon as it is idle. */
void connections_stop(connection_set *set);

#endif
