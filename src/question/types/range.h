/* Numbers in even steps, written a..b or a..b:step. */
#ifndef QUESTION_TYPES_RANGE_H
#define QUESTION_TYPES_RANGE_H

#include "question/types/field.h"
#include "question/work.h"

/* Value number k is (first + k step) / denominator. */
typedef struct {
    mpz_t first, step, denominator;
    size_t count; /* or SIZE_MAX if it is more */
    mpq_t value;  /* the last one that was asked for */
} range;

static inline bool is_range(const field *f) {
    for (size_t i = 1; f->kind != FIELD_OTHER && i < f->value.length; i++)
        if (f->value.data[i] == '.' && f->value.data[i - 1] == '.')
            return true;
    return false;
}

/* Sets `result` only on success. `name` is for the problem. */
outcome range_new(range **result, const char *name, const field *f, work *w);

/* Takes NULL. */
void range_free(range *r);

/* About how many characters it takes to spell one of its values. */
size_t range_digits(const range *r);

mpq_srcptr range_value(range *r, size_t number);

#endif
