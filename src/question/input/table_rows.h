/* A table as rows: finds its header, and matches its columns with the route's parameters. */
#ifndef QUESTION_INPUT_TABLE_ROWS_H
#define QUESTION_INPUT_TABLE_ROWS_H

#include "question/input/rows.h"

/* Rows that may stand before the first question: titles, and the header. */
enum { HEADER_ROWS = 10 };

/* Refuses what is not text, such as a workbook. */
outcome csv_check_text(span text, work *w);

/* Makes `text`, which is UTF-8 that has passed that check and has to outlast it, the `source`. `a`
 * holds what applies to every row. */
outcome csv_open(rows *source, arguments *a, span text, work *w);

/* Refuses a table of more than `most_rows`, or whose names alone would not fit in a reply. */
outcome csv_check_size(const rows *source, size_t most_rows, work *w);

#endif
