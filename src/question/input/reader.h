/* The one reader of bytes, for a request's body and for standard input alike. It decodes them,
 * tells JSON from a table, and makes rows. A body is the case in which all the bytes have come. */
#ifndef QUESTION_INPUT_READER_H
#define QUESTION_INPUT_READER_H

#include "question/input/json_syntax.h"
#include "question/input/rows.h"
#include "text/unicode.h"

/* What a reader knows of its input. It leaves NO_LINE_YET for good, moves between FLOWING and
 * PAUSED as its writer does, and stops at ENDED or BROKEN. A body has ENDED from the start. */
typedef enum { NO_LINE_YET, FLOWING, PAUSED, ENDED, BROKEN } stream_state;

/* Appends the bytes that have come, for which it waits until `deadline` at most. Returns the new
 * state. With BROKEN it sets the work's problem. */
typedef stream_state supplier(buffer *bytes, microseconds deadline, void *data, work *w);

typedef enum { UNKNOWN_INPUT, TABLE_INPUT, JSON_INPUT, JSON_LINES_INPUT } input_kind;

/* What has to be seen of streamed JSON Lines before a reply can begin: whether a second line makes
 * it an array, or whether any line has an id for a header to name. */
typedef enum { AWAITS_NOTHING, AWAITS_SECOND_LINE, AWAITS_IDS } lookahead;

/* The caller sets what applies of the first group of members, and leaves the rest as zeros. */
typedef struct {
    supplier *supply; /* NULL if all the bytes are there, and only then are rows limited */
    void *supply_data;
    lookahead awaits;
    input_kind kind;       /* set only if a label says that the input is JSON */
    const char *parameter; /* the name for messages, if the bytes are a parameter's value */
    charset_name charset;  /* of a table's lines that are not UTF-8 */

    stream_state state;
    span unread;       /* whole lines that are not yet rows, in `text` or in the caller's bytes */
    buffer text;       /* the lines, if they had to be copied or converted */
    buffer partial;    /* the bytes after the last line break */
    const char *utf16; /* the name of its charset if the input is UTF-16, or NULL */
    json_progress json;
} reader;

void reader_free(reader *r);

/* Reads until `kind` is known. What is not JSON counts as a table, which may be blank. Without a
 * supplier, `bytes` are the whole input, and have to outlast the reader. */
outcome reader_begin(reader *r, span bytes, work *w);

/* After reader_begin, makes the input the `source` of rows, or adds a lone JSON object to `a`. */
outcome reader_open(reader *r, rows *source, arguments *a, work *w);

/* Gives more rows to a source that has run out. Call it only while the reader is not over. */
outcome reader_refill(reader *r, rows *source, work *w);

/* Appends `bytes` as UTF-8. They are the value of the parameter `name`, and may have been a file in
 * any encoding that a table can have. */
outcome reader_decode(buffer *out, span bytes, const char *name, work *w);

static inline bool reader_is_over(const reader *r) {
    return r->state == ENDED && r->unread.length == 0;
}

#endif
