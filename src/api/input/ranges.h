/* The rows that ranges stand for: every combination, the last parameter changing fastest. */
#ifndef API_INPUT_RANGES_H
#define API_INPUT_RANGES_H

#include "api/input/rows.h"

/* If `a` has ranges, makes them the `source`, of which there can be only one. With SIZE_MAX
 * for `most_rows`, their size has no limit. */
outcome ranges_open(rows *source, const arguments *a, size_t most_rows, work *w);

#endif
