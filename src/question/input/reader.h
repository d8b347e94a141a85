/* The one reader of bytes, for a request's body and for standard input alike. It decodes them,
 * tells JSON from a table, and makes rows. A body is the case in which all the bytes have come. */
#ifndef QUESTION_INPUT_READER_H
#define QUESTION_INPUT_READER_H

#include "question/input/json_syntax.h"
#include "question/input/rows.h"
#include "system/clock.h"
#include "text/unicode.h"

/* Appends the bytes that have come, for which it waits until `deadline` at most. */
typedef enum { SUPPLIED, SUPPLY_PAUSED, SUPPLY_ENDED, SUPPLY_FAILED } supply_status;
typedef supply_status supplier(buffer *bytes, microseconds deadline, void *data, work *w);

typedef enum { UNKNOWN_INPUT, TABLE_INPUT, JSON_INPUT, JSON_LINES_INPUT } input_kind;

/* Start from all zeros, and set what applies of the first group. */
typedef struct {
    supplier *supply; /* NULL if all the bytes are there; only then are there limits */
    void *supply_data;
    input_kind kind;       /* if a label says that it is JSON */
    const char *parameter; /* if the bytes are its value */
    charset_name charset;  /* of a table */
    /* How a batch of JSON Lines is written depends on whether a second line comes, or on its ids.
     */
    bool awaits_second_line, awaits_ids;

    span unread; /* whole lines that are not yet rows, in `text` or in the caller's bytes */
    buffer text, partial; /* the second holds the bytes after the last line break */
    const char *utf16;    /* its charset, or NULL */
    bool has_begun, has_paused, has_ended;
    json_progress json;
} reader;

void reader_free(reader *r);

/* Reads until `kind` is known. `bytes` are all there are, unless there is a supplier, and have to
 * outlast the reader. What is not JSON counts as a table, which may be blank. */
outcome reader_begin(reader *r, span bytes, work *w);

/* Then this sets `source`, or adds a lone JSON object to `a`. */
outcome reader_open(reader *r, rows *source, arguments *a, work *w);

/* When the source has run out of rows: gives it more, unless `reader_is_over`. */
outcome reader_refill(reader *r, rows *source, work *w);

/* Appends the value of the parameter `name`, which may have been a file in any encoding that a
 * table can have. */
outcome reader_decode(buffer *out, span bytes, const char *name, work *w);

static inline bool reader_is_over(const reader *r) {
    return r->has_ended && r->unread.length == 0;
}

#endif
