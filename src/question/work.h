/* What reading a request and solving it share: time, memory, and a place to say what went wrong. */
#ifndef QUESTION_WORK_H
#define QUESTION_WORK_H

#include "question/problem.h"
#include "question/turn.h"

/* What a network thread does for one request, before it leaves the rest to a worker. */
enum { NETWORK_MICROSECONDS = 200 };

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
