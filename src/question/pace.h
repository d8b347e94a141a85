/* The policy for time: which thread does a request's work, and for how long.
 *
 * A network thread serves many clients, so it gives each request NETWORK_MICROSECONDS by estimate,
 * and leaves the rest to a worker. Every step that can be long asks pace_allow first:
 *
 * - Reading is weighed by the size of the request before it begins, so a request of over 6,400
 *   bytes goes straight to a worker.
 * - A short value that stands for a long one, such as 1400! or a run of cells in a map, is weighed
 *   as what it stands for. If that is too much, a worker reads the request from its start.
 * - An answer is weighed by its route's `prepare`.
 * - A batch stays while its rows are cheap and the thread has time for one more. batch.c has the
 *   order in which it takes its rows.
 *
 * Every row of a batch is written, even after the deadline, and one that failed still shows its
 * input. So that step never asks, and only tells pace_count. It can make a batch late, by as long
 * as it takes to write the most that a reply may hold.
 *
 * On a worker pace_allow looks at the deadline instead. Reading the clock costs as much as a
 * tenth of a quick row, so steps share one look until they add up to WATCHED_MICROSECONDS. */
#ifndef QUESTION_PACE_H
#define QUESTION_PACE_H

#include "question/work.h"

enum {
    NETWORK_MICROSECONDS = 200,
    TURN_MICROSECONDS = 20000, /* after which a batch on a worker gives way to other jobs */
    WATCHED_MICROSECONDS = 50,
    ANSWER_MICROSECONDS = 4,    /* for the quickest answer of any route */
    SETUP_MICROSECONDS = 20,    /* to open a charset's converter, or a piece's table of moves */
    BYTES_PER_MICROSECOND = 32, /* of text that is parsed or spelt */
    INPUTS_PER_MICROSECOND = 8, /* the cells of a row's input, as they are written */
    COPIED_BYTES_PER_MICROSECOND = 256,     /* of text that is only scanned or copied */
    SQUARED_DIGITS_PER_MICROSECOND = 400000 /* of a long number that is spelt in decimal */
};

/* Counts a step of about that length, which is taken whatever the time. */
static inline void pace_count(work *w, size_t step_microseconds) {
    w->microseconds += step_microseconds;
}

/* Asks to take a step of about that length. Returns OK, NEEDS_WORKER on a network thread that has
 * no time for it, or FAILED on a worker whose deadline has passed. */
static inline outcome pace_allow(work *w, size_t step_microseconds) {
    pace_count(w, step_microseconds);
    if (!w->turn)
        return w->microseconds > NETWORK_MICROSECONDS ? NEEDS_WORKER : OK;
    if (w->microseconds < w->next_look)
        return OK;
    if (gs_should_stop(&w->turn->context))
        return work_after(w, GS_STOPPED);
    w->next_look = w->microseconds + WATCHED_MICROSECONDS;
    return OK;
}

/* Asks pace_allow for the time to parse or spell `bytes`, unless they are too few to count. */
static inline outcome pace_allow_text(work *w, size_t bytes) {
    return bytes < BYTES_PER_MICROSECOND ? OK : pace_allow(w, bytes / BYTES_PER_MICROSECOND);
}

/* Whether a row with these estimates is answered in order, and not after the cheaper rows. One
 * that is set aside has to be read again. So that gains little if reading is much of its cost, and
 * a batch of such rows could spend all its time before it had answered one. */
static inline bool pace_is_cheap_row(size_t answering_microseconds, size_t reading_microseconds) {
    return answering_microseconds <= NETWORK_MICROSECONDS / 2 + 2 * reading_microseconds;
}

/* Whether a network thread has time left for any cheap row. */
static inline bool pace_has_time_for_row(const work *w) {
    return w->microseconds < NETWORK_MICROSECONDS / 2;
}

#endif
