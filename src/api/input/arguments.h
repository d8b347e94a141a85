/* The one validator: fields in, checked values out, however the question was asked. */
#ifndef API_INPUT_ARGUMENTS_H
#define API_INPUT_ARGUMENTS_H

#include "api/limits.h"
#include "api/problem.h"

enum { MAX_PARAMETERS = 7, FILE_LETTERS = 26 };

typedef enum {
    ANY_RATIONAL,
    ANY_INTEGER,
    INTEGER_FROM,   /* min <= value */
    INTEGER_WITHIN, /* min <= value <= max */
    INTEGER_CAPPED, /* the same, but a larger value is a sound question past our limit */
    SQUARE_NAME     /* like "d4"; held as (rank - 1) FILE_LETTERS + file */
} parameter_type;

/* A route's parameters are an array of these that ends with a NULL name. */
typedef struct {
    const char *name;
    parameter_type type;
    bool required;
    unsigned long min, max, fallback;
} parameter;

typedef struct {
    const parameter *parameters;
    size_t count;
    mpq_t values[MAX_PARAMETERS];
    bool named[MAX_PARAMETERS], id_named; /* even if null or empty */
    bool given[MAX_PARAMETERS];
    char id[MAX_ID_BYTES];
    size_t id_length;
} arguments;

void arguments_init(arguments *a, const parameter *parameters);
void arguments_clear(arguments *a);
void arguments_copy(arguments *a, const arguments *from);

/* These add to what `a` already has. `item` is any JSON value that json_check has passed; its `id`
 * is kept even if something else in it is wrong. */
bool arguments_read_form(arguments *a, problem *p, span form, buffer *scratch);
bool arguments_read_json(arguments *a, problem *p, span item, buffer *scratch);

/* Takes only the `id`, if there is a sound one. */
void arguments_read_json_id(arguments *a, span item, buffer *scratch);

/* Fills in the defaults, and fails if a required parameter is missing. */
bool arguments_complete(arguments *a, problem *p);

static inline mpz_srcptr argument_integer(const arguments *a, size_t index) {
    return mpq_numref(a->values[index]);
}

/* For a parameter with a `max`. */
static inline unsigned long argument_count(const arguments *a, size_t index) {
    return mpz_get_ui(argument_integer(a, index));
}

#endif
