/* The values that a parameter runs through: a range, or a formula in earlier parameters. */
#ifndef QUESTION_TYPES_RANGE_H
#define QUESTION_TYPES_RANGE_H

#include "question/types/types.h"

/* A number or a range that uses the names of other parameters, kept as it was written. */
typedef struct {
    entry entry;
    unsigned used; /* as in `named_values`; set by range_check_formula */
    problem fault; /* why it has no value, if the range `has_fault` */
    buffer text;   /* which `entry` points into */
} formula;

/* Numbers in even steps, written a..b or a..b:step. Value number k is
 * (first + k step) / denominator. */
struct range {
    mpz_t first, step, denominator;
    size_t count;  /* or SIZE_MAX if it is more */
    size_t digits; /* about how many characters it takes to spell a value */
    bool is_small; /* its values are whole, and they and the distances between them fit a long */
    mpq_t value;   /* the last one that was asked for */

    formula *formula; /* or NULL; if it has one, range_follow sets the members above */
    bool has_fault;   /* it then counts as one value, which cannot be asked for */
};

static inline bool is_range(const entry *e) {
    for (size_t i = 1; e->kind != ENTRY_OTHER && i < e->value.length; i++)
        if (e->value.data[i] == '.' && e->value.data[i - 1] == '.')
            return true;
    return false;
}

/* Whether the value has the name of one of the `rules`, which end with a NULL name. */
bool is_formula(const entry *e, const parameter *rules);

/* These set `result` only on success, for range_free. The first reads a range of the parameter
 * `rule`, and the second only keeps a formula. */
outcome range_new(range **result, const parameter *rule, const entry *e, work *w);
outcome range_of_formula(range **result, const entry *e, work *w);

void range_free(range *r);

/* Refuses a formula that no values could make sense of, and finds which of the `rules` it uses. */
outcome range_check_formula(range *r, const parameter *rule, const parameter *rules, work *w);

/* Works out the formula with these `names`. A number makes a range of one value, and a range that
 * ends below its start has none. */
outcome range_follow(range *r, const parameter *rule, named_values *names, work *w);

mpq_srcptr range_value(range *r, size_t number);

#endif
