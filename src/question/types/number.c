/* The types of numbers. */
#include "question/types/numbers.h"

#include "text/decimal.h"

#include <limits.h>

static void init(void *value) {
    mpq_init(value);
}

static void clear(void *value) {
    mpq_clear(value);
}

static excerpt excerpt_of_value(const entry *e) {
    return excerpt_of(span_trim(e->value));
}

static outcome check_integer(const mpq_t value, const parameter *rule, const entry *e, work *w) {
    const char *name = rule->name;
    mpz_srcptr integer = mpq_numref(value);
    if (!decimal_is_whole(value))
        return work_refuse(w, INVALID_PARAMETER, name, "%s must be a whole number; got %s", name,
                           excerpt_of_value(e).text);
    /* The bounds are words, so a longer value is beyond either. */
    unsigned long size = mpz_size(integer) > 1 ? ULONG_MAX : mpz_getlimbn(integer, 0);
    bool below = rule->type != &INTEGER && (mpz_sgn(integer) < 0 || size < rule->min);
    bool above = rule->max > 0 && mpz_sgn(integer) > 0 && size > rule->max;
    if (below && rule->max == 0)
        return work_refuse(w, INVALID_PARAMETER, name, "%s must be at least %lu; got %s", name,
                           rule->min, excerpt_of_value(e).text);
    if (below || above)
        return work_refuse(
            w, above && rule->type == &CAPPED_COUNT ? LIMIT_EXCEEDED : INVALID_PARAMETER, name,
            "%s must be between %lu and %lu; got %s", name, rule->min, rule->max,
            excerpt_of_value(e).text);
    if (size == ULONG_MAX && has_more_digits(integer, MAX_DIGITS))
        return work_refuse(w, LIMIT_EXCEEDED, name,
                           "%s may have at most %d digits when written out; got %s", name,
                           MAX_DIGITS, excerpt_of_value(e).text);
    return OK;
}

outcome number_check(const mpq_t value, const parameter *rule, span text, work *w) {
    if (!rule->type->is_whole)
        return OK;
    if (span_find(text, ".") && literal_looks_rounded(text))
        return work_refuse(w, INVALID_PARAMETER, rule->name, "%s is %s, and " DOUBT_OF_ROUNDING,
                           rule->name, excerpt_of(text).text);
    return check_integer(value, rule, &(entry){.value = text}, w);
}

static outcome refuse_other(const char *name, span text, work *w) {
    return work_refuse(w, INVALID_PARAMETER, name, "%s must be a number, not %s; got %s", name,
                       text.data[0] == '['
                           ? "an array, unless of one number (a batch is an array of objects)"
                       : text.data[0] == '{' ? "an object (in pandas, use orient=\"records\")"
                                             : "a boolean",
                       excerpt_of(text).text);
}

static outcome read_rational(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->kind == ENTRY_OTHER)
        return refuse_other(rule->name, span_trim(e->value), w);
    if (!e->number)
        return expression_read(value, rule, e, w);
    mpq_set(value, e->number);
    return expression_check_size(value, rule->name, e->value, w);
}

static outcome read_integer(void *value, const parameter *rule, const entry *e, work *w) {
    outcome read = read_rational(value, rule, e, w);
    return read == OK ? check_integer(value, rule, e, w) : read;
}

#define NUMBER_TYPE(whole)                                                                         \
    {                                                                                              \
        .meaning = (whole) ? "a whole number" : "a number", .example = "5", .is_number = true,     \
        .is_whole = (whole), .size = sizeof(mpq_t), .init = init,                                  \
        .read = (whole) ? read_integer : read_rational, .clear = clear                             \
    }

const parameter_type RATIONAL = NUMBER_TYPE(false), INTEGER = NUMBER_TYPE(true),
                     COUNT = NUMBER_TYPE(true), CAPPED_COUNT = NUMBER_TYPE(true);
