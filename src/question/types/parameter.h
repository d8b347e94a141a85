/* What a route takes. Each file in this folder reads one type of value. */
#ifndef QUESTION_TYPES_PARAMETER_H
#define QUESTION_TYPES_PARAMETER_H

#include "question/types/field.h"
#include "question/work.h"

typedef struct parameter parameter;

typedef struct {
    const char *meaning, *example;
    bool is_number;   /* and so may be a range */
    bool takes_blank; /* for other types, a blank value is an absent one */

    /* A value is `size` bytes, which start as zeros. `init` and `clear` may be NULL. A batch reads
     * row after row into the same value. */
    size_t size;
    void (*init)(void *value);
    outcome (*read)(void *value, const parameter *rule, const field *f, work *w);
    void (*clear)(void *value);
} parameter_type;

/* A route's parameters are an array of these that ends with a NULL name. */
struct parameter {
    const char *name;
    const parameter_type *type;
    bool required;
    const char *fallback;   /* the default, as a user would write it */
    unsigned long min, max; /* of a count */
    const char *choices;    /* of a choice, with commas */
};

#endif
