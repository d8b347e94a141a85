/* What the two halves of reading a table share: table_header.c finds its columns, and table_rows.c
 * reads the rows under them. */
#ifndef QUESTION_INPUT_TABLE_H
#define QUESTION_INPUT_TABLE_H

#include "question/input/csv_syntax.h"
#include "question/input/rows.h"

/* A source that has no columns yet, of the rows in `unread`. */
rows table_rows(reader *r, span unread, char separator);

/* Fills the source's `input` from a row. Returns what is wrong with its shape, or NULL. */
const char *table_split_row(rows *source, span text);

/* Checks a table that has all come, and sets `count`. Fails if it has too many rows for a batch, or
 * if the names in all of them would not fit in a reply. */
outcome table_count_rows(rows *source, work *w);

#endif
