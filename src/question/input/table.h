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

#endif
