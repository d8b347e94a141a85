/* What a row was made from, which its result shows again as `input`. */
#ifndef QUESTION_INPUT_INPUTS_H
#define QUESTION_INPUT_INPUTS_H

#include "question/types/types.h"

/* A column of a table, or a parameter that is a range, and its text in the row at hand. */
typedef struct {
    const char *name;
    span text;
    bool is_parameter;
    bool keeps_spaces; /* at the ends of a cell that is in quotes */
    size_t slot;       /* the place of its parameter among the arguments, if it `is_parameter` */
    range *range;      /* whose values it spells, or NULL */
} input_cell;

typedef struct {
    input_cell *cells;
    size_t count;
    bool is_range; /* the texts are values that we have spelt, and not a user's cells */
} inputs;

#endif
