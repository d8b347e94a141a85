/* Takes apart JSON that json_check has passed. */
#ifndef API_INPUT_JSON_READER_H
#define API_INPUT_JSON_READER_H

#include "api/input/rows.h"

/* Adds the members of one value to `a`, and returns its state. */
outcome json_read(arguments *a, span value, work *w);

/* Each of the values is a row. */
rows json_rows(span values);

#endif
