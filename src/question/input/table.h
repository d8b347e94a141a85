/* What the readers of rows of text share: table_header.c finds a table's columns, table_rows.c
 * reads the rows under them, and case_rows.c uses both for a check. */
#ifndef QUESTION_INPUT_TABLE_H
#define QUESTION_INPUT_TABLE_H

#include "question/input/csv_syntax.h"
#include "question/input/rows.h"

/* Takes the next row that is not empty, and waits until all of it has come. `take` finds where a
 * row ends, and is inlined along with this. */
static inline outcome table_next_row(rows *source, row_place *out,
                                     csv_row (*take)(span *text, char separator), work *w) {
    reader *r = source->reader;
    while (source->unread.length > 0 || !r->has_ended) {
        span rest = source->unread;
        csv_row row = take(&rest, source->table.separator);
        bool is_whole = row.has_ended || r->has_ended;
        outcome read = row.is_ascii ? OK : reader_check(r, row.text, w);
        if (read == OK && !is_whole)
            read = reader_more(r, &source->unread, w);
        if (read != OK)
            return read;
        if (!is_whole)
            continue;
        source->unread = rest;
        if (!row.is_empty) {
            *out = (row_place){row.text, source->taken++};
            return OK;
        }
    }
    return DONE;
}

/* A source that has no columns yet, of the rows in `unread`. */
rows table_rows(reader *r, span unread, char separator);

/* The `read` and `gives` of that source. */
void table_read_row(rows *source, row_place r, arguments *a, work *w);
bool table_gives(const rows *source, const char *name);

/* Fills the source's `input` from a row. Returns what is wrong with its shape, or NULL. */
const char *table_split_row(rows *source, span text);

/* Finds whether `row` is a question that needs no header. */
typedef outcome question_test(bool *is_question, const arguments *a, span row, work *w);

/* Makes `source` a table if a header with the `needed` column stands above the first question, and
 * otherwise leaves it as it is. The rows are not counted. */
outcome table_open_with_column(rows *source, arguments *a, reader *r, const argument *needed,
                               question_test *test, work *w);

#endif
