/* The threads that do long work, in two lanes so that hard numbers cannot starve the rest. */
#ifndef HTTP_POOL_H
#define HTTP_POOL_H

#include "http/exchange.h"
#include "http/queue.h"
#include "system/settings.h"

typedef struct job job;
struct job {
    queue_entry entry; /* the pool's own; first, so that an entry leads back here */
    exchange *exchange;
    microseconds deadline;
    atomic_bool abandoned;    /* set from any thread; the exchange may then end with no reply */
    void (*finished)(job *j); /* called once, on a worker's thread */

    /* The pool's own. */
    microseconds queued_at, waited;
    bool has_started;
};

typedef struct {
    size_t running, queued;
} lane_load;

typedef struct {
    lane_load compute, factoring;
    unsigned long factoring_starts, factoring_restarts;
} pool_load;

typedef struct pool pool;

/* NULL if it cannot start. */
pool *pool_new(const settings *s);

/* Once no job is left. Takes NULL. */
void pool_free(pool *p);

void pool_submit(pool *p, job *j);

/* Sees that overdue and abandoned jobs do not go on waiting. */
void pool_sweep(pool *p);

/* Has idle workers collect their process, if it has died. */
void pool_reap(pool *p);

pool_load pool_measure(pool *p);

#endif
