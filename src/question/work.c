#include "question/work.h"

void work_begin_turn(work *w, const turn *t) {
    w->turn = t;
    w->microseconds = w->next_look = 0;
}

static outcome out_of_time(work *w) {
    w->next_look = 0; /* so that the next step fails too */
    if (w->turn->starved)
        return work_refuse(w, BUSY, NULL,
                           "time ran out, most of it in the queue behind other requests; try "
                           "again shortly");
    return work_refuse(w, TIME_LIMIT, NULL,
                       "the answer was not settled within the time limit; ask about a smaller "
                       "number, or run gridsolve with a longer --time-limit");
}

outcome work_after(work *w, gs_status status) {
    switch (status) {
    case GS_OK:
        return OK;
    case GS_STOPPED:
        return out_of_time(w);
    case GS_NEEDS_FACTORING:
        return work_can_factor(w) ? work_refuse(w, INTERNAL, NULL, "there is no factoring process")
                                  : NEEDS_FACTORING;
    case GS_FACTORING_FAILED:
        return work_refuse(w, INTERNAL, NULL, "%s", w->turn->factoring_failure);
    case GS_WRONG_FACTOR:
        return work_refuse(w, INTERNAL, NULL,
                           "the factoring process gave a number that is not a prime factor of n");
    case GS_NO_MEMORY:
        return work_after_writing(w, BUFFER_NO_MEMORY);
    case GS_INVALID:
        break;
    }
    return work_refuse(w, INTERNAL, NULL, "the solver refused parameters that had been checked");
}

outcome work_after_writing(work *w, buffer_state state) {
    return outcome_of(state == BUFFER_OK || problem_of_memory(&w->problem, state));
}
