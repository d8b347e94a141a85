/* A request's work is done in turns, each on the thread that suits it. */
#ifndef QUESTION_TURN_H
#define QUESTION_TURN_H

#include "gridsolve/status.h"

typedef enum {
    DONE,
    FAILED,         /* a problem says why */
    NEEDS_WORKER,   /* too long for a network thread, or it is time to give way */
    NEEDS_FACTORING /* to go on, it needs a turn that can factor */
} outcome;

/* What a worker lends to a request. */
typedef struct {
    gs_context context; /* stops at the deadline */
    bool can_factor;    /* whether `find_prime` can split a number that it has not met before */
    /* May be NULL. Polled between the rows of a batch, with the context's data. */
    bool (*should_yield)(void *data);
    const char *factoring_failure; /* the cause, after GS_FACTORING_FAILED */
    bool starved;                  /* most of the time allowed has gone on waiting */
} turn;

#endif
