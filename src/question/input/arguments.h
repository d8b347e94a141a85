/* The one validator. It matches names and values with a route's parameters and has their types
 * read them, however the question was asked. */
#ifndef QUESTION_INPUT_ARGUMENTS_H
#define QUESTION_INPUT_ARGUMENTS_H

#include "question/types/range.h"

enum { MAX_PARAMETERS = 16 };

typedef struct {
    const parameter *rule;
    bool named;        /* its name has come, if only with a null or blank value */
    bool is_empty;     /* it came as blank text, and not from a table's cell */
    bool is_column;    /* each row of a table gives it */
    bool given;        /* the user gave it a value, which is then no default */
    const void *value; /* NULL if absent; else `storage`, or borrowed from the shared arguments */
    void *storage;
    size_t serial; /* a key for caches, which differs for each value that is read; or 0 */
    range *range;  /* or NULL; each row then has one of its values */
} argument;

/* Some of the slots, as a bit for each. With these a row touches only the slots that it fills. */
typedef unsigned slot_set;

typedef struct {
    argument slots[MAX_PARAMETERS]; /* the route's own parameters, `id`, and the common ones */
    size_t own, count, values_read;
    /* Mirrors the slots that are required or have a default, and have no `value` yet. While it is
     * empty, arguments_complete need not look at any slot. */
    slot_set lacking;
    /* Mirrors the slots that have been written since arguments_restart, which resets only these. */
    slot_set changed;
    outcome state;      /* the first outcome that was not OK */
    bool takes_batches; /* whether the request may have rows or ranges */
    bool in_item;       /* whether the entries now come from JSON */
} arguments;

/* Makes a slot for each of the route's `own` parameters, for `id`, and for those of its format. */
void arguments_init(arguments *a, const parameter *own, const parameter *common);
void arguments_clear(arguments *a);

/* Makes the slots of `model`, but with no values. */
void arguments_init_like(arguments *a, const arguments *model);

/* Hands the values of `from` over to `to`, which has none, and leaves `from` with empty slots. */
void arguments_move(arguments *to, arguments *from);

/* Starts a row from the values of `shared`, which it borrows. */
void arguments_restart(arguments *a, const arguments *shared);

/* Reads one entry into its slot. A fault stays in `state`, and after it only an `id` is read. */
void arguments_add(arguments *a, const entry *e, work *w);

/* The same for an entry whose slot is known, and whose name is not looked at. */
void arguments_fill(arguments *a, size_t index, const entry *e, work *w);

/* Makes the one value of a slot's range the slot's own, as if that number had been given. */
outcome arguments_drop_range(arguments *a, size_t index, work *w);

/* Fails if a required parameter has no value, no range and no column. */
outcome arguments_require(const arguments *a, work *w);

/* Gives its default to each slot that has no value and no range. Returns the state. */
outcome arguments_add_defaults(arguments *a, work *w);

/* Fails if a required parameter is missing, and otherwise adds the defaults. Returns the state. */
outcome arguments_complete(arguments *a, work *w);

/* The place of the slot with that name, or `count` if there is none. */
size_t arguments_place_of(const arguments *a, span name);

/* The slot of one of the route's own parameters or of `id`, or NULL. */
argument *arguments_find(arguments *a, span name);

/* Whether `name` is any parameter of the route or of its format. */
bool arguments_have(const arguments *a, span name);

/* Lists the required parameters that have not been named, in order, and returns how many. */
size_t arguments_left(const parameter *left[MAX_PARAMETERS], const arguments *a);

/* These refuse a parameter that is given twice, or as a range where none can stand. */
outcome argument_refuse_twice(const parameter *rule, work *w);
outcome argument_refuse_range(const parameter *rule, work *w);

/* The question's `id`, which is empty if it has none. */
span arguments_id(const arguments *a);

/* The first two parameters of a check. */
enum { THE_CASE, THE_ANSWER };

static inline bool arguments_take_cases(const arguments *a) {
    return a->slots[THE_CASE].rule->type->is_case;
}

/* The first parameter by which a check is asked by name, or NULL. */
const argument *arguments_by_name(const arguments *a);

static inline bool argument_is_supplied(const argument *slot) {
    return slot && (slot->given || slot->is_column);
}

static inline bool argument_is_given(const arguments *a, size_t index) {
    return a->slots[index].given;
}

/* A pointer to whatever the parameter's type reads, or NULL. */
static inline const void *argument_value(const arguments *a, size_t index) {
    return a->slots[index].value;
}

/* The value of the parameter `rule`, or NULL if it is absent or is not one of this route's. */
const void *argument_value_of(const arguments *a, const parameter *rule);

static inline mpz_srcptr argument_integer(const arguments *a, size_t index) {
    mpq_srcptr value = argument_value(a, index);
    return value ? mpq_numref(value) : NULL;
}

/* The value of a count that has a `max`, or 0 if it is absent. */
static inline unsigned long argument_count(const arguments *a, size_t index) {
    return argument_value(a, index) ? mpz_get_ui(argument_integer(a, index)) : 0;
}

#endif
