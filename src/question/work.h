/* What reading a request and solving it share: time, memory, and a place to say what went wrong. */
#ifndef QUESTION_WORK_H
#define QUESTION_WORK_H

#include "gridsolve/status.h"
#include "question/problem.h"
#include "system/clock.h"

/* How a step ended. After anything but OK, its caller stops and passes the outcome on. */
typedef enum {
    OK,             /* the step went well, and the next may follow */
    DONE,           /* nothing is left to do: the answer is written, or the input has ended */
    FAILED,         /* the work's problem says why */
    NEEDS_WORKER,   /* the step is too long for a network thread, or it is time to give way */
    NEEDS_FACTORING /* the step has to be taken again, in a turn that can factor */
} outcome;

/* What a worker lends to a request for a turn, which is one stretch of its work. A network thread
 * lends nothing. The functions take the context's data, and may be NULL. */
typedef struct {
    gs_context context;               /* stops at the deadline */
    bool can_factor;                  /* whether `find_prime` can split a number that is new */
    bool (*should_yield)(void *data); /* whether a batch should give way before its next row */
    const char *factoring_failure;    /* the cause, after GS_FACTORING_FAILED */
    bool starved;                     /* most of the time allowed has gone on waiting */
} turn;

typedef struct {
    const turn *turn;    /* NULL on a network thread */
    size_t microseconds; /* the estimates of the steps asked for in this turn; see pace.h */
    size_t next_look;    /* a worker checks the deadline when `microseconds` reaches this */
    budget *memory;
    problem problem;
} work;

static inline outcome outcome_of(bool passed) {
    return passed ? OK : FAILED;
}

/* Sets the work's problem from the other arguments of problem_set, and gives FAILED. */
#define work_refuse(w, ...) outcome_of(problem_set(&(w)->problem, __VA_ARGS__))

/* Begins a turn, which is NULL on a network thread, with no time used. */
void work_begin_turn(work *w, const turn *t);

/* These turn a solver's status, or a buffer's state, into an outcome and perhaps a problem. */
outcome work_after(work *w, gs_status status);
outcome work_after_writing(work *w, buffer_state state);

/* The context to give to a solver. */
static inline const gs_context *work_context(const work *w) {
    return w->turn ? &w->turn->context : NULL;
}

static inline bool work_can_factor(const work *w) {
    return w->turn && w->turn->can_factor;
}

#endif
