/* Turns bytes into lines of text, for a request's body, a file and standard input alike. The text
 * is UTF-8, unless it starts with UTF-16's byte-order mark or its sender names a charset. */
#ifndef QUESTION_INPUT_READER_H
#define QUESTION_INPUT_READER_H

#include "question/pace.h"
#include "text/unicode.h"

/* Waits for input, and appends at most `most` bytes of it. Returns OK, DONE at its end, or FAILED.
 */
typedef outcome supplier(buffer *bytes, size_t most, void *data, work *w);

/* The caller sets what applies of the first group of members, and leaves the rest as zeros. */
typedef struct {
    supplier *supply; /* NULL if all the bytes are there from the start */
    void *supply_data;
    const char *parameter; /* the name for messages, if the bytes are a parameter's value */

    span lines;     /* the whole lines that are held, which reader_check has yet to pass */
    bool has_ended; /* no line will follow them */

    bool has_mark; /* the input began with a byte-order mark */
    decoder decoder;
    buffer bytes; /* that have come, and are not yet text */
    buffer text;  /* the lines, unless they are the caller's bytes, and the start of the next */
    size_t dropped_lines;
    char last_dropped; /* so that a CR LF which is dropped in two steps counts once */
} reader;

void reader_free(reader *r);

/* Reads at least the first line. Without a supplier, `bytes` are the whole input, and have to
 * outlast the reader. */
outcome reader_begin(reader *r, span bytes, work *w);

/* Converts a whole input from `charset`, unless a byte-order mark has said what it is. */
outcome reader_use_charset(reader *r, span charset, work *w);

/* Drops the lines before `unread`, which has to reach to the end of `lines`, and waits until it can
 * add to it or the input has ended. */
outcome reader_more(reader *r, span *unread, work *w);

/* Sets `line` to the first that is not blank from `*place` bytes into `lines`, and moves `place` to
 * its end. It drops nothing, and the line is empty at the end of the input. */
outcome reader_peek(span *line, reader *r, size_t *place, work *w);

/* Refuses a `part` of the lines, with the number of the line at fault, unless it is text. */
outcome reader_check(const reader *r, span part, work *w);

/* Appends `bytes` as UTF-8. They are the value of the parameter `name`, and may have been a file.
 */
outcome reader_decode(buffer *out, span bytes, const char *name, work *w);

#endif
