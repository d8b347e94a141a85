/* Standard input as a question's source of rows, which are taken as they come. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "cli/lines.h"
#include "question/question.h"

/* Start with only the first two set. */
typedef struct {
    question *question;
    terminal *terminal;
    lines lines;
    span unchecked;     /* JSON Lines that are not yet rows */
    size_t line_number; /* of the first of those */
} stream;

/* Reads until it is known what the input is. Sets the question's source, or adds a single JSON
 * object to its arguments, or with blank input does neither. */
outcome stream_open(stream *s);

/* When the source has run out of rows: gives it more, unless `stream_is_over`. */
outcome stream_refill(stream *s);
bool stream_is_over(const stream *s);

#endif
