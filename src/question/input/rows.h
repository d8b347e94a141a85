/* Where the questions of a batch come from: JSON, a table, or ranges. */
#ifndef QUESTION_INPUT_ROWS_H
#define QUESTION_INPUT_ROWS_H

#include "question/input/arguments.h"
#include "question/output/format.h"

/* Enough to find one row again, since a batch answers them out of order. */
typedef struct {
    span text;
    size_t number; /* from 0 */
} row_place;

typedef struct rows rows;

typedef struct {
    /* Takes the next row. False at the end. */
    bool (*next)(rows *source, row_place *out);
    /* Adds a row's entries to `a`, and notes them in `input`. */
    void (*read)(rows *source, row_place r, arguments *a, work *w);
    /* Whether any row that is unread gives that parameter. NULL if none can. */
    bool (*gives)(const rows *source, const char *name);
} rows_type;

/* A source of rows. All zeros means that there is none, and the request is one question. */
struct rows {
    const rows_type *type;
    span unread;
    bool more_may_come;  /* `unread` may end within a row, which then has to wait */
    size_t taken, count; /* the rows so far, and all those of ranges or of a counted table */

    /* Of a table. */
    char separator;
    const input_cell *doubtful; /* a column that only looks like a parameter, or NULL */
    bool is_settled;            /* whether no later row can turn out to be its header */

    /* Of JSON. */
    span list; /* what is unread of an array of items */
    bool has_lists, is_at_line_start;

    inputs input;
    buffer cells, names, texts; /* the memory that `input` points into */
};

/* Sets `input` to `count` cells with no name and no text. */
outcome rows_add_input(rows *source, size_t count, work *w);

static inline bool rows_give(const rows *source, const char *name) {
    return source->type && source->type->gives && source->type->gives(source, name);
}

void rows_clear(rows *source);

/* Adds the members of one value of checked JSON to `a`, and returns its state. */
outcome json_read(arguments *a, span value, bool is_in_batch, work *w);

/* Makes a row of each of `values`. If `has_lists`, an array alone on its line is a list of rows. */
rows json_rows(span values, bool has_lists);

/* Rows that may stand before the first question: titles, and the header. */
enum { HEADER_ROWS = 10 };

/* Makes `text`, which is UTF-8 with no zero byte and has to outlast it, the `source`. `a` holds
 * what applies to every row. */
outcome table_open(rows *source, arguments *a, span text, work *w);

/* Sets `count`. Fails above `most_rows`, or if the names in all rows would not fit in a reply. */
outcome table_count_rows(rows *source, size_t most_rows, work *w);

/* Makes the ranges in `a`, if any, the `source`, and fails if there is a source already. With
 * SIZE_MAX for `most_rows`, the length of their values has no limit either. */
outcome ranges_open(rows *source, const arguments *a, size_t most_rows, work *w);

#endif
