/* The one validator: entries in, checked values out, however the question was asked. */
#ifndef QUESTION_INPUT_ARGUMENTS_H
#define QUESTION_INPUT_ARGUMENTS_H

#include "question/types/types.h"

enum { MAX_PARAMETERS = 16 };

typedef struct {
    const parameter *rule;
    bool named;        /* even if null or blank */
    bool is_empty;     /* text with nothing in it, other than a table's cell */
    bool is_column;    /* of a table, whose rows each give it */
    bool given;        /* by the user, and not as a default */
    const void *value; /* NULL if absent; else `storage`, or borrowed from the shared arguments */
    void *storage;
    range *range; /* or NULL; each row then has one of its values */
} argument;

typedef struct {
    argument slots[MAX_PARAMETERS]; /* the route's own parameters, `id`, and the common ones */
    size_t own, count;
    outcome state;      /* the first that was not DONE */
    bool takes_batches; /* and so ranges */
    bool in_item;       /* whether the entries now come from JSON */
} arguments;

/* `common` are those of the route's format. */
void arguments_init(arguments *a, const parameter *own, const parameter *common);
void arguments_init_like(arguments *a, const arguments *model);
void arguments_clear(arguments *a);

/* Starts again from the values of `shared`, which has to outlast them, or from none if NULL. */
void arguments_restart(arguments *a, const arguments *shared);

/* A fault sticks in `state`. After one, only an `id` is still read, to go with the problem. */
void arguments_add(arguments *a, const entry *e, work *w);

/* Fails if a required parameter has no value, no range and no column. */
outcome arguments_require(const arguments *a, work *w);

/* Fills in the defaults, and fails if a required parameter is missing. Returns the state. */
outcome arguments_complete(arguments *a, work *w);

/* The slot of one of the route's own parameters or of `id`, or NULL. */
argument *arguments_find(arguments *a, span name);

/* Lists the required parameters that have not been named, in order, and returns how many. */
size_t arguments_left(const parameter *left[MAX_PARAMETERS], const arguments *a);

/* Each returns FAILED. */
outcome argument_refuse_twice(const parameter *rule, work *w);
outcome argument_refuse_range(const parameter *rule, work *w);

/* Empty if there is none. */
span arguments_id(const arguments *a);

static inline bool argument_is_given(const arguments *a, size_t index) {
    return a->slots[index].given;
}

/* A pointer to whatever the parameter's type reads, or NULL. */
static inline const void *argument_value(const arguments *a, size_t index) {
    return a->slots[index].value;
}

/* The same by its rule, which the route need not have. */
const void *argument_value_of(const arguments *a, const parameter *rule);

static inline mpz_srcptr argument_integer(const arguments *a, size_t index) {
    mpq_srcptr value = argument_value(a, index);
    return value ? mpq_numref(value) : NULL;
}

/* For a count with a `max`. 0 if absent. */
static inline unsigned long argument_count(const arguments *a, size_t index) {
    return argument_value(a, index) ? mpz_get_ui(argument_integer(a, index)) : 0;
}

#endif
