/* Splits a table into rows and cells, with the quoting of RFC 4180 and any line ends. */
#ifndef QUESTION_INPUT_CSV_SYNTAX_H
#define QUESTION_INPUT_CSV_SYNTAX_H

#include "text/buffer.h"

/* A separator is one of these, a tab, a semicolon or a comma. */
enum { NO_SEPARATOR = '\0', RUNS_OF_SPACES = ' ' };

typedef enum { AT_SEPARATOR, AT_LINE_END, AT_TABLE_END } csv_end;

typedef struct {
    span text;        /* less the spaces and quotes around it */
    bool is_quoted;   /* and so "" in it stands for " */
    bool is_unclosed; /* its quote runs on into the rows after it */
    csv_end end;
} csv_cell;

/* Takes the next cell, and what ends it, off `text`. */
csv_cell csv_take_cell(span *text, char separator);

/* Its text, which may be added to `scratch`, and is never longer than it was written. */
span csv_cell_text(const csv_cell *cell, buffer *scratch);

typedef struct {
    span text;
    bool is_empty;  /* every cell is */
    bool has_ended; /* at a line break */
} csv_row;

csv_row csv_take_row(span *text, char separator);
size_t csv_count_cells(span row, char separator);

/* The separator that the first row of `text` shows. */
char csv_separator_of(span text);

/* Takes Excel's first line sep=; off `text`, if it is there, and returns its separator. */
char csv_take_declared_separator(span *text);

#endif
