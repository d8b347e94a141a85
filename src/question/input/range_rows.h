/* The rows that ranges stand for: every combination, the last parameter changing fastest. */
#ifndef QUESTION_INPUT_RANGE_ROWS_H
#define QUESTION_INPUT_RANGE_ROWS_H

#include "question/input/rows.h"

/* If `a` has ranges, makes them the `source`, of which there can be only one. With SIZE_MAX
 * for `most_rows`, their size has no limit. */
outcome ranges_open(rows *source, const arguments *a, size_t most_rows, work *w);

#endif
