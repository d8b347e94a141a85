/* Takes apart JSON that json_check has passed. */
#ifndef QUESTION_INPUT_JSON_ROWS_H
#define QUESTION_INPUT_JSON_ROWS_H

#include "question/input/rows.h"

/* Adds the members of one value to `a`, and returns its state. */
outcome json_read(arguments *a, span value, work *w);

/* Each of the values is a row. */
rows json_rows(span values);

#endif
