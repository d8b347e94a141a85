/* One question on its way from arguments to output: what a route's functions are given. A batch
 * reuses it for every row. */
#ifndef QUESTION_QUESTION_H
#define QUESTION_QUESTION_H

#include "question/input/rows.h"
#include "question/operation.h"
#include "question/output/format.h"

struct question {
    const operation *operation;
    work work;
    arguments arguments;
    /* For a batch: its rows, and the arguments that apply to all of them. */
    rows source;
    arguments shared;
    const format *format;
    columns columns;

    estimate foreseen;
    record record;

    void *state; /* the route's own */
    uint64_t state_key;

    size_t room;     /* bytes left in the reply */
    size_t reserved; /* of the work's memory */
};

void question_init(question *q, const operation *op, budget *memory);
void question_clear(question *q);

/* Once the request has been read into `arguments`, and perhaps `source`: makes its ranges the
 * source, and settles the format and the columns. Until then, `format` is the default. */
outcome question_plan(question *q, size_t most_rows);

/* The format that the arguments ask for, or else the default. */
const format *question_format(const question *q);

static inline bool question_is_batch(const question *q) {
    return q->source.type != NULL;
}

/* What stands before the first result, and after the last. */
void question_open(buffer *out, const question *q);
void question_close(buffer *out, const question *q);

/* Completes and checks the arguments of a single question, and sets `foreseen`. */
outcome question_prepare(question *q);

/* The same for a row of a batch. If `state` is FAILED, only its id and input are read. */
outcome question_prepare_row(question *q, row_place r, outcome state);

/* Then this appends the answer to `out`, or appends nothing and says why. */
outcome question_answer(buffer *out, question *q);

/* Appends the work's problem in place of an answer. */
void question_write_failure(buffer *out, question *q);

/* For a route, before it makes a long answer of up to `bytes` or takes much `working` memory. */
outcome question_reserve(question *q, size_t bytes, size_t working);

/* The memory in the tables of the route's state. */
size_t question_state_bytes(const question *q);

/* Call before the question waits in a queue: those tables stay only if the budget has room. */
void question_rest(question *q);

#endif
