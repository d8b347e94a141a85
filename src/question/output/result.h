/* What is said about one question, in any format. */
#ifndef QUESTION_OUTPUT_RESULT_H
#define QUESTION_OUTPUT_RESULT_H

#include "question/output/record.h"

/* A column of a table, or a parameter that is a range, and its text in the row at hand. */
typedef struct {
    const char *name;
    span text;
    bool is_parameter;
} input_cell;

typedef struct {
    input_cell *cells;
    size_t count;
    bool is_range; /* and so the texts are ours, and not a user's */
} inputs;

typedef struct {
    span id;
    const inputs *input;
    const record *answer;
    const problem *problem; /* or NULL if there is an answer */
} result;

#endif
