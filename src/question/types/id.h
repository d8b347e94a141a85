/* The user's own label for a question, which comes back with its answer. */
#ifndef QUESTION_TYPES_ID_H
#define QUESTION_TYPES_ID_H

#include "question/limits.h"
#include "question/types/parameter.h"

typedef struct {
    size_t length;
    char text[MAX_ID_BYTES];
} id;

extern const parameter ID_PARAMETER;

#endif
