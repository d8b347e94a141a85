/* Splits a table into rows and cells, with the quoting of RFC 4180 and any line ends. */
#ifndef QUESTION_INPUT_CSV_SYNTAX_H
#define QUESTION_INPUT_CSV_SYNTAX_H

#include "text/buffer.h"

/* A separator is a tab, a semicolon, a comma, or one of these two. */
enum { NO_SEPARATOR = '\0', RUNS_OF_SPACES = ' ' };

typedef enum { AT_SEPARATOR, AT_LINE_END, AT_TABLE_END } csv_end;

typedef struct {
    span text;        /* less the spaces and quotes around it */
    bool is_quoted;   /* it was in quotes, so "" in it stands for " */
    bool is_unclosed; /* its quote runs on into the rows after it */
    csv_end end;
} csv_cell;

/* Takes the next cell, and what ends it, off `text`. */
csv_cell csv_take_cell(span *text, char separator);

/* The cell's text with its quotes undone, which may be added to `scratch` and never grows. */
span csv_cell_text(const csv_cell *cell, buffer *scratch);

typedef struct {
    span text;
    bool is_empty;  /* it has nothing but separators and spaces */
    bool has_ended; /* a line break ends it */
} csv_row;

csv_row csv_take_row(span *text, char separator);
size_t csv_count_cells(span row, char separator);

/* Takes the characters at the start of `text` that are above the quote in ASCII, as digits and
 * letters are, up to any `separator`. They need no trimming or undoing, and most cells have no
 * others. Returns false, and takes nothing, unless there are some and that separator or a line's
 * end follows. */
static inline bool csv_take_simple(span *taken, span *text, char separator) {
    const char *at = text->data, *end = at + text->length;
    while (at < end && (unsigned char)*at > '"' && *at != separator)
        at++;
    const char *last = at + 1 < end && at[0] == '\r' ? at + 1 : at;
    if (at == text->data || last == end ||
        (*last != '\n' && (*at != separator || separator == RUNS_OF_SPACES)))
        return false;
    *taken = span_between(text->data, at);
    *text = span_between(last + 1, end);
    return true;
}

/* The separator that the first row of `text` shows. */
char csv_separator_of(span text);

/* Takes Excel's first line sep=; off `text`, if it is there, and returns its separator. */
char csv_take_declared_separator(span *text);

#endif
