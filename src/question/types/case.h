/* The type of a case: a line of text whose numbers are a puzzle's question and then an answer. */
#ifndef QUESTION_TYPES_CASE_H
#define QUESTION_TYPES_CASE_H

#include "question/types/types.h"

typedef struct {
    span text;
    mpq_t value;
    bool has_point, has_slash;
    bool is_unreduced; /* a fraction that is not written in lowest terms */
    bool is_undefined; /* a fraction over 0, which has no value */
} case_number;

typedef struct {
    buffer text;
    size_t count, initialised;
    case_number numbers[MAX_CASE_NUMBERS];
} puzzle_case;

extern const parameter_type CASE;

#endif
