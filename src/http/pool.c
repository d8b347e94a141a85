#include "http/pool.h"

#include "factor/client.h"
#include "factor/known_primes.h"
#include "question/pace.h"
#include "system/gmp_memory.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    queue waiting;
    size_t running;
    pthread_cond_t wake;
} lane;

typedef struct {
    pool *pool;
    lane *lane;
    pthread_t thread;
    factor_client factorer; /* unused in the compute lane */
    job *job;
    microseconds turn_started;
    turn turn;
} worker;

struct pool {
    pthread_mutex_t lock;
    lane lanes[LANES];
    known_primes primes;
    const settings *settings;
    bool stopping;
    size_t worker_count;
    worker workers[];
};

/* The caller holds the pool's lock. */
static void enqueue(lane *l, job *j, microseconds cost) {
    j->entry.cost = cost;
    queue_add(&l->waiting, &j->entry);
    pthread_cond_signal(&l->wake);
}

static bool should_stop(void *data) {
    return job_is_over(((worker *)data)->job, clock_now());
}

static bool should_yield(void *data) {
    worker *w = data;
    return atomic_load(&w->job->abandoned) ||
           (w->lane->waiting.length > 0 && clock_now() - w->turn_started > TURN_MICROSECONDS);
}

static gs_status find_prime(mpz_t prime, const mpz_t composite, void *data) {
    worker *w = data;
    if (w->job->client.state != BUFFER_OK)
        return GS_NO_MEMORY;
    span client = buffer_span(&w->job->client);
    if (known_primes_find(prime, &w->pool->primes, client, composite))
        return GS_OK;
    if (!w->turn.can_factor)
        return GS_NEEDS_FACTORING;
    gs_status status = factor_client_find_prime(prime, &w->factorer, composite, &w->turn.context);
    if (status == GS_OK)
        known_primes_add(&w->pool->primes, client, composite, prime);
    return status;
}

static outcome take_turn(worker *w) {
    job *j = w->job;
    if (atomic_load(&j->abandoned))
        return DONE;
    j->waited += w->turn_started - j->queued_at;
    w->turn.starved = j->waited > w->pool->settings->time_limit / 2;
    /* Under lasting overload, this keeps the workers on jobs that can still finish. */
    if (w->turn.starved && !j->has_started &&
        (microseconds)exchange_microseconds(j->exchange) > j->deadline - w->turn_started)
        exchange_refuse(j->exchange);
    j->has_started = true;
    outcome next = exchange_advance(j->exchange, &w->turn);
    j->queued_at = clock_now();
    return next;
}

static void *run_worker(void *data) {
    worker *w = data;
    pool *p = w->pool;
    lane *l = w->lane;
    gmp_memory_open();
    pthread_mutex_lock(&p->lock);
    while (!p->stopping) {
        w->job = (job *)queue_take(&l->waiting);
        if (!w->job) {
            factor_client_reap(&w->factorer);
            pthread_cond_wait(&l->wake, &p->lock);
            continue;
        }
        queue_entry taken = w->job->entry; /* a finished job is no longer ours */
        w->turn_started = clock_now();
        l->running++;
        pthread_mutex_unlock(&p->lock);
        outcome next = take_turn(w);
        if (next == DONE)
            w->job->finished(w->job);
        pthread_mutex_lock(&p->lock);
        l->running--;
        queue_correct(&l->waiting, &taken, clock_now() - w->turn_started);
        /* A job that has given way will do so again. Nobody can tell how long factoring takes,
         * so those jobs all count the same, and go in order. */
        if (next != DONE)
            enqueue(&p->lanes[next == NEEDS_WORKER ? COMPUTE_LANE : FACTORING_LANE], w->job,
                    TURN_MICROSECONDS);
    }
    pthread_mutex_unlock(&p->lock);
    factor_client_stop(&w->factorer);
    gmp_memory_close();
    return NULL;
}

static bool start_worker(pool *p, bool can_factor) {
    worker *w = &p->workers[p->worker_count];
    w->pool = p;
    w->lane = &p->lanes[can_factor ? FACTORING_LANE : COMPUTE_LANE];
    w->factorer.program = p->settings->factor_program;
    w->turn = (turn){.can_factor = can_factor,
                     .context = {.stop = should_stop, .find_prime = find_prime, .data = w},
                     .should_yield = should_yield,
                     .factoring_failure = w->factorer.failure};
    bool started = pthread_create(&w->thread, NULL, run_worker, w) == 0;
    p->worker_count += started;
    return started;
}

pool *pool_new(const settings *s) {
    pool *p = calloc(1, sizeof *p + 2 * sizeof(worker) * s->workers);
    if (!p)
        return NULL;
    pthread_mutex_init(&p->lock, NULL);
    for (lane *l = p->lanes; l < p->lanes + LANES; l++) {
        pthread_cond_init(&l->wake, NULL);
        queue_init(&l->waiting);
    }
    known_primes_init(&p->primes);
    p->settings = s;
    for (unsigned i = 0; i < 2 * s->workers; i++) {
        if (!start_worker(p, i % 2)) {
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
    for (lane *l = p->lanes; l < p->lanes + LANES; l++)
        pthread_cond_broadcast(&l->wake);
    pthread_mutex_unlock(&p->lock);
    for (size_t i = 0; i < p->worker_count; i++)
        pthread_join(p->workers[i].thread, NULL);
    for (lane *l = p->lanes; l < p->lanes + LANES; l++)
        pthread_cond_destroy(&l->wake);
    pthread_mutex_destroy(&p->lock);
    known_primes_clear(&p->primes);
    free(p);
}

void pool_submit(pool *p, job *j) {
    j->waited = 0;
    j->queued_at = clock_now();
    j->has_started = false;
    pthread_mutex_lock(&p->lock);
    enqueue(&p->lanes[COMPUTE_LANE], j, (microseconds)exchange_microseconds(j->exchange));
    pthread_mutex_unlock(&p->lock);
}

/* A job that is over is queued again at no cost, which puts it first. */
static void sweep(pool *p, lane *l) {
    for (queue_entry *e = TAILQ_FIRST(&l->waiting.entries), *next = NULL; e; e = next) {
        next = TAILQ_NEXT(e, link);
        if (e->cost > 0 && job_is_over((job *)e, clock_now())) {
            queue_remove(&l->waiting, e);
            enqueue(&p->lanes[COMPUTE_LANE], (job *)e, 0);
        }
    }
}

void pool_sweep(pool *p) {
    pthread_mutex_lock(&p->lock);
    for (lane *l = p->lanes; l < p->lanes + LANES; l++)
        sweep(p, l);
    pthread_mutex_unlock(&p->lock);
}

void pool_reap(pool *p) {
    pthread_mutex_lock(&p->lock);
    pthread_cond_broadcast(&p->lanes[FACTORING_LANE].wake);
    pthread_mutex_unlock(&p->lock);
}

pool_load pool_measure(pool *p) {
    pool_load load = {.factoring_starts = 0};
    pthread_mutex_lock(&p->lock);
    for (size_t i = 0; i < LANES; i++) {
        load.running[i] = p->lanes[i].running;
        load.queued[i] = p->lanes[i].waiting.length;
    }
    pthread_mutex_unlock(&p->lock);
    for (size_t i = 0; i < p->worker_count; i++) {
        unsigned long starts = p->workers[i].factorer.starts;
        load.factoring_starts += starts;
        load.factoring_restarts += starts > 0 ? starts - 1 : 0;
    }
    return load;
}
