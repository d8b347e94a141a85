/* Splits a table into rows and cells, with the quoting of RFC 4180 and any line ends. */
#ifndef QUESTION_INPUT_CSV_SYNTAX_H
#define QUESTION_INPUT_CSV_SYNTAX_H

#include "text/buffer.h"

/* A separator is a tab, a semicolon, a comma, or one of these two. */
enum { NO_SEPARATOR = '\0', RUNS_OF_SPACES = ' ' };

typedef enum { AT_SEPARATOR, AT_LINE_END, AT_TABLE_END } csv_end;

typedef struct {
    span text;        /* less the spaces and quotes around it */
    span quoted;      /* all that stands between its quotes; the data is NULL if it has none */
    bool is_unclosed; /* its quote runs on into the rows after it */
    csv_end end;
} csv_cell;

/* Takes the next cell, and what ends it, off `text`. */
csv_cell csv_take_cell(span *text, char separator);

/* The cell's text with its quotes undone, which may be added to `scratch` and never grows. If it
 * `keeps_spaces`, those at the ends stay if they are within the quotes. */
span csv_cell_text(const csv_cell *cell, bool keeps_spaces, buffer *scratch);

typedef struct {
    span text;
    bool is_empty;  /* it has nothing but separators and spaces */
    bool has_ended; /* a line break ends it */
    bool is_ascii;  /* it is known to be ASCII with no zero byte */
} csv_row;

csv_row csv_take_row(span *text, char separator);
size_t csv_count_cells(span row, char separator);

/* The separator that the first row of `text` shows. It `is_sure` unless the text ends in that row.
 */
char csv_separator_of(span text, bool *is_sure);

/* Takes Excel's first line sep=; off `text`, if it is there, and returns its separator. */
char csv_take_declared_separator(span *text);

#endif
