/* Where the questions of a batch come from: JSON, a table, or ranges. */
#ifndef QUESTION_INPUT_ROWS_H
#define QUESTION_INPUT_ROWS_H

#include "question/input/arguments.h"
#include "question/output/result.h"

/* Enough to find one row again, since a batch answers them out of order. */
typedef struct {
    span text;
    size_t number; /* from 0 */
} row_place;

typedef struct rows rows;

typedef struct {
    /* Takes the next row. False at the end. */
    bool (*next)(rows *source, row_place *out);
    /* Adds a row's fields to `a`, which has started from `shared`, and notes them in `input`. */
    void (*read)(rows *source, row_place r, arguments *a, const arguments *shared, work *w);
    /* Whether any row that is unread has an id. NULL if none can. */
    bool (*has_ids)(const rows *source);
} rows_type;

/* Start from all zeros, which is no source. */
struct rows {
    const rows_type *type;
    span unread;
    bool more_may_come; /* so that a row is not taken before its end */
    size_t taken, count;
    char separator;

    inputs input;
    buffer cells, names, texts; /* which `input` points into */
};

/* Sets `input` to `count` cells with no name and no text. */
outcome rows_add_input(rows *source, size_t count, work *w);

/* Leaves no source. */
void rows_clear(rows *source);

#endif
