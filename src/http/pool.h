/* The worker threads, which take turns at the requests that are too long for a network thread.
 *
 * They form two lanes, each with a queue. Every job starts in the compute lane, and moves to the
 * factoring lane if it meets a number that has to be split. Each worker there owns a factoring
 * process, which it kills at the deadline. So hard numbers hold up only each other. */
#ifndef HTTP_POOL_H
#define HTTP_POOL_H

#include "http/exchange.h"
#include "http/queue.h"
#include "system/settings.h"

typedef struct job job;
struct job {
    queue_entry entry; /* the pool's own; first, so that an entry leads back here */
    exchange *exchange;
    buffer client; /* who asks, since the factors that are found serve nobody else */
    microseconds deadline;
    atomic_bool abandoned;    /* set from any thread; the exchange may then end with no reply */
    void (*finished)(job *j); /* called once, on a worker's thread */

    /* The pool's own. */
    microseconds queued_at, waited;
    bool has_started;
};

/* Whether all that is left of a submitted job is to write its reply, or to drop it. */
static inline bool job_is_over(const job *j, microseconds now) {
    return j->abandoned || now >= j->deadline;
}

enum { COMPUTE_LANE, FACTORING_LANE, LANES };

typedef struct {
    size_t running[LANES], queued[LANES];
    unsigned long factoring_starts, factoring_restarts;
} pool_load;

typedef struct pool pool;

/* Starts the workers, or returns NULL. */
pool *pool_new(const settings *s);

/* Ends the workers, once no job is left. `p` may be NULL. */
void pool_free(pool *p);

void pool_submit(pool *p, job *j);

/* Moves the jobs that are over to the front, so that they do not go on waiting. */
void pool_sweep(pool *p);

/* Has each idle worker reap its gridsolve-factor process, if that has died. */
void pool_reap(pool *p);

pool_load pool_measure(pool *p);

#endif
