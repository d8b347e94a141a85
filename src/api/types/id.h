/* The user's own label for a question, which comes back with its answer. */
#ifndef API_TYPES_ID_H
#define API_TYPES_ID_H

#include "api/limits.h"
#include "api/types/parameter.h"

typedef struct {
    size_t length;
    char text[MAX_ID_BYTES];
} id;

extern const parameter ID_PARAMETER;

#endif
