#include "http/pool.h"

#include "factor/client.h"

#include <pthread.h>
#include <stdlib.h>

enum { MAX_QUEUED = 128 };

/* A batch gives way after this long if other jobs are waiting. */
#define TIME_SLICE (20 * MILLISECOND)

typedef struct {
    job *first, **end;
    atomic_size_t length;
    size_t running;
    pthread_cond_t wake;
} queue;

typedef struct {
    pool *pool;
    queue *queue;
    pthread_t thread;
    factor_client factorer; /* unused in the compute lane */
    job *job;
    microseconds turn_started;
    turn turn;
} worker;

struct pool {
    pthread_mutex_t lock;
    queue compute, factoring;
    microseconds time_limit;
    bool stopping;
    size_t worker_count;
    worker workers[];
};

static void insert(queue *q, job **place, job *j) {
    j->next = *place;
    *place = j;
    if (!j->next)
        q->end = &j->next;
    q->length++;
    pthread_cond_signal(&q->wake);
}

static job *take_out(queue *q, job **place) {
    job *j = *place;
    *place = j->next;
    if (!j->next)
        q->end = place;
    q->length--;
    return j;
}

static bool enqueue(pool *p, queue *q, job *j, bool if_room) {
    j->queued_at = clock_now();
    pthread_mutex_lock(&p->lock);
    bool taken = !if_room || q->length < MAX_QUEUED;
    if (taken)
        insert(q, q->end, j);
    pthread_mutex_unlock(&p->lock);
    return taken;
}

static bool is_over(job *j) {
    return atomic_load(&j->abandoned) || clock_now() >= j->deadline;
}

static bool should_stop(void *data) {
    return is_over(((worker *)data)->job);
}

static bool should_yield(void *data) {
    worker *w = data;
    return atomic_load(&w->job->abandoned) ||
           (w->queue->length > 0 && clock_now() - w->turn_started > TIME_SLICE);
}

static gs_status find_prime(mpz_t prime, const mpz_t composite, void *data) {
    worker *w = data;
    return factor_client_find_prime(prime, &w->factorer, composite, &w->turn.context);
}

/* False if the job has gone back into a queue. */
static bool take_turn(worker *w) {
    pool *p = w->pool;
    job *j = w->job;
    if (atomic_load(&j->abandoned))
        return true;
    w->turn_started = clock_now();
    j->waited += w->turn_started - j->queued_at;
    w->turn.starved = j->waited > p->time_limit / 2;

    outcome next = exchange_advance(j->exchange, &w->turn);
    if (next != DONE)
        enqueue(p, next == NEEDS_WORKER ? &p->compute : &p->factoring, j, false);
    return next == DONE;
}

static void *work(void *data) {
    worker *w = data;
    pool *p = w->pool;
    queue *q = w->queue;
    pthread_mutex_lock(&p->lock);
    while (!p->stopping) {
        if (!q->first) {
            factor_client_reap(&w->factorer);
            pthread_cond_wait(&q->wake, &p->lock);
            continue;
        }
        w->job = take_out(q, &q->first);
        q->running++;
        pthread_mutex_unlock(&p->lock);
        if (take_turn(w))
            w->job->finished(w->job);
        pthread_mutex_lock(&p->lock);
        q->running--;
    }
    pthread_mutex_unlock(&p->lock);
    factor_client_stop(&w->factorer);
    return NULL;
}

static bool start_worker(pool *p, bool can_factor, char *factor_program) {
    worker *w = &p->workers[p->worker_count];
    w->pool = p;
    w->queue = can_factor ? &p->factoring : &p->compute;
    w->factorer.program = factor_program;
    w->turn = (turn){.can_factor = can_factor,
                     .context = {should_stop, can_factor ? find_prime : NULL, w},
                     .should_yield = should_yield,
                     .factoring_failure = w->factorer.failure};
    bool started = pthread_create(&w->thread, NULL, work, w) == 0;
    p->worker_count += started;
    return started;
}

pool *pool_new(const settings *s) {
    pool *p = calloc(1, sizeof *p + 2 * sizeof(worker) * s->workers);
    if (!p)
        return NULL;
    pthread_mutex_init(&p->lock, NULL);
    pthread_cond_init(&p->compute.wake, NULL);
    pthread_cond_init(&p->factoring.wake, NULL);
    p->compute.end = &p->compute.first;
    p->factoring.end = &p->factoring.first;
    p->time_limit = s->time_limit;
    for (unsigned i = 0; i < 2 * s->workers; i++) {
        if (!start_worker(p, i % 2, s->factor_program)) {
            pool_free(p);
            return NULL;
        }
    }
    return p;
}

void pool_free(pool *p) {
    if (!p)
        return;
    pthread_mutex_lock(&p->lock);
    p->stopping = true;
    pthread_cond_broadcast(&p->compute.wake);
    pthread_cond_broadcast(&p->factoring.wake);
    pthread_mutex_unlock(&p->lock);
    for (size_t i = 0; i < p->worker_count; i++)
        pthread_join(p->workers[i].thread, NULL);
    pthread_cond_destroy(&p->compute.wake);
    pthread_cond_destroy(&p->factoring.wake);
    pthread_mutex_destroy(&p->lock);
    free(p);
}

bool pool_submit(pool *p, job *j) {
    j->waited = 0;
    return enqueue(p, &p->compute, j, true);
}

/* All that is left for such a job is to write its reply, so it goes first. */
void pool_sweep(pool *p) {
    pthread_mutex_lock(&p->lock);
    for (job **place = &p->factoring.first; *place;) {
        if (is_over(*place))
            insert(&p->compute, &p->compute.first, take_out(&p->factoring, place));
        else
            place = &(*place)->next;
    }
    pthread_mutex_unlock(&p->lock);
}

void pool_reap(pool *p) {
    pthread_mutex_lock(&p->lock);
    pthread_cond_broadcast(&p->factoring.wake);
    pthread_mutex_unlock(&p->lock);
}

pool_load pool_measure(pool *p) {
    pthread_mutex_lock(&p->lock);
    pool_load load = {.compute = {p->compute.running, p->compute.length},
                      .factoring = {p->factoring.running, p->factoring.length}};
    pthread_mutex_unlock(&p->lock);
    for (size_t i = 0; i < p->worker_count; i++) {
        unsigned long starts = p->workers[i].factorer.starts;
        load.factoring_starts += starts;
        load.factoring_restarts += starts > 0 ? starts - 1 : 0;
    }
    return load;
}
