/* Where the questions of a batch come from: JSON, a table, cases, ranges, or the route itself. */
#ifndef QUESTION_INPUT_ROWS_H
#define QUESTION_INPUT_ROWS_H

#include "question/input/arguments.h"
#include "question/input/inputs.h"
#include "question/input/json_syntax.h"
#include "question/input/reader.h"

/* Enough to find one row again, since a batch answers them out of order. */
typedef struct {
    span text;
    size_t number; /* from 0 */
} row_place;

typedef struct rows rows;

typedef struct {
    /* Takes the next row, and returns OK, or DONE at the end. Only a stream can make it wait or
     * fail, since any other input has been checked whole. */
    outcome (*next)(rows *source, row_place *out, work *w);
    /* Adds a row's entries to `a`, and notes them in `input`. */
    void (*read)(rows *source, row_place r, arguments *a, work *w);
    /* Whether a row that has come and is unread gives that parameter. NULL if none can. */
    bool (*gives)(const rows *source, const char *name);
} rows_type;

/* What a table's rows have told of its decimal mark. */
typedef struct {
    table_style guessed; /* by its separator, for the rows before `showing_row` */
    table_style shown;   /* for the rest, once a row has shown the mark */
    size_t showing_row;
    bool has_used_guess; /* an answer rests on it */
} decimal_marks;

/* Where the ranges stand. Each is a level, and the first is the outermost loop. */
typedef struct {
    size_t places[MAX_PARAMETERS]; /* the number of each one's value */
    size_t depth;   /* the levels that have a place, which are all but from an empty range on */
    size_t current; /* the levels whose formulas have been worked out for the places before them */
    bool has_started;
    const parameter *rules;
    mpq_srcptr values[MAX_PARAMETERS]; /* for each rule that a formula may use */
} odometer;

/* A source of rows. All zeros means that there is none, and the request is one question. */
struct rows {
    const rows_type *type;
    reader *reader; /* that holds `unread`, or NULL if the rows are no text */
    span unread;
    size_t taken;       /* the rows so far */
    size_t item_bytes;  /* of a row in `list` */
    bool is_open_ended; /* rows that have yet to come may give other parameters than the first */
    /* The row just read has shown that earlier answers may be wrong, so its problem is that of the
     * whole request. */
    bool is_void;

    union {
        struct {
            char separator;
            decimal_marks marks;
            const parameter *rules; /* of the route, if the rows are cases */
        } table;
        struct {
            span list;      /* what is unread of an array of items */
            span unchecked; /* the lines of a stream that follow `unread` */
            json_progress checked;
            bool has_lists, is_at_line_start;
        } json;
        odometer ranges;
    };

    inputs input;
    buffer cells, names, texts; /* the memory that `input` points into */
    buffer list;                /* of rows that are no text */
    buffer scratch; /* whose failure sticks, since a decimal mark may then have been missed */
};

/* Sets `input` to `count` cells with no name and no text. */
outcome rows_add_input(rows *source, size_t count, work *w);

static inline bool rows_give(const rows *source, const char *name) {
    return source->type && source->type->gives && source->type->gives(source, name);
}

/* The same, but true also of a stream whose later rows may give other parameters than its first. */
static inline bool rows_may_have(const rows *source, const char *name) {
    return source->is_open_ended || rows_give(source, name);
}

/* Checks a table or cases that have all come. Fails if they are too many rows for
 * a batch, or if the names in all of them would not fit in a reply. */
outcome rows_count(rows *source, work *w);

void rows_clear(rows *source);

/* Rows that may stand before the first question: titles, and the header. */
enum { HEADER_ROWS = 10 };

typedef enum {
    BLANK_INPUT,
    FORM_INPUT, /* only a request's body can be one */
    TABLE_INPUT,
    CASES_INPUT, /* what a check takes in place of a table */
    JSON_INPUT,
    JSON_LINES_INPUT
} input_kind;

/* Tells from its first lines whether input that has no label is blank, JSON, or else rows. */
outcome rows_find_kind(input_kind *kind, const arguments *a, reader *r, work *w);

/* Refuses a check that has a case and is asked by name too. */
outcome cases_refuse_both_ways(const arguments *a, work *w);

/* Refuses a batch unless the arguments `a` take one. */
outcome rows_allow(const arguments *a, work *w);

/* The functions below make their input the `source`. `a` holds what applies to every row,
 * and `r` has to outlast the source. */

/* Adds a lone object to `a` instead. In a stream, an object that has the first line to itself is a
 * row at once, unless the reply `depends_on_count`, being another for one question than for two. */
outcome json_open(rows *source, arguments *a, reader *r, bool as_lines, bool depends_on_count,
                  work *w);

outcome table_open(rows *source, arguments *a, reader *r, work *w);
outcome cases_open(rows *source, arguments *a, reader *r, work *w);

/* The `next` of a source whose rows are in its `list`. */
outcome rows_next_listed(rows *source, row_place *out, work *w);

/* Takes over `items`, which a route has made. Each is the text of a row, and gives no parameter. */
void rows_take_list(rows *source, buffer items, size_t item_bytes);

/* Works out each formula that uses only plain numbers. Does no more if no range is left, and fails
 * if there is a source already. With SIZE_MAX for `most_rows`, the length of their values has no
 * limit either. */
outcome ranges_open(rows *source, arguments *a, size_t most_rows, work *w);

#endif
