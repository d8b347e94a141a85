/* What reading a request and solving it share: time, memory, and a place to say what went wrong. */
#ifndef QUESTION_WORK_H
#define QUESTION_WORK_H

#include "gridsolve/status.h"
#include "question/problem.h"

typedef enum {
    DONE,
    FAILED,         /* a problem says why */
    NEEDS_WORKER,   /* too long for a network thread, or it is time to give way */
    NEEDS_FACTORING /* to go on, it needs a turn that can factor */
} outcome;

/* A request's work is done in turns, each on the thread that suits it. This is what a worker lends
 * to one. */
typedef struct {
    gs_context context; /* stops at the deadline */
    bool can_factor;    /* whether `find_prime` can split a number that it has not met before */
    /* May be NULL. Polled between the rows of a batch, with the context's data. */
    bool (*should_yield)(void *data);
    const char *factoring_failure; /* the cause, after GS_FACTORING_FAILED */
    bool starved;                  /* most of the time allowed has gone on waiting */
} turn;

/* What a network thread does for one request, before it leaves the rest to a worker. */
enum { NETWORK_MICROSECONDS = 200 };

/* A batch gives way after this long if other jobs are waiting. */
enum { TURN_MICROSECONDS = 20000 };

typedef struct {
    const turn *turn;    /* NULL on a network thread */
    size_t microseconds; /* asked for in this turn, by estimate */
    budget *memory;
    problem problem; /* after FAILED */
} work;

/* Returns FAILED. `parameter` may be NULL. */
outcome work_refuse(work *w, problem_code code, const char *parameter, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Call before a step of about that length. DONE if it may go ahead on this thread. */
outcome work_spend(work *w, size_t microseconds);

/* The same, but a step too short to count is not worth a look at the clock. */
static inline outcome work_spend_if_any(work *w, size_t cost) {
    return cost > 0 ? work_spend(w, cost) : DONE;
}

/* What a solver's status, or the state of a buffer, means for the request. */
outcome work_after(work *w, gs_status status);
outcome work_after_writing(work *w, buffer_state state);

/* For a solver. */
static inline const gs_context *work_context(const work *w) {
    return w->turn ? &w->turn->context : NULL;
}

static inline bool work_can_factor(const work *w) {
    return w->turn && w->turn->can_factor;
}

#endif
