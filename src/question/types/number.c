#include "question/types/number.h"

#include "question/limits.h"
#include "question/types/arithmetic.h"
#include "question/types/expression.h"
#include "question/types/literal.h"
#include "text/decimal.h"

static void init(void *value) {
    mpq_init(value);
}

static void clear(void *value) {
    mpq_clear(value);
}

static outcome check_integer(const mpq_t value, const parameter *rule, span text, work *w) {
    const char *name = rule->name;
    mpz_srcptr integer = mpq_numref(value);
    if (!decimal_is_whole(value))
        return work_refuse(w, INVALID_PARAMETER, name, "%s must be a whole number; got %s", name,
                           excerpt_of(text).text);
    bool below = rule->type != &INTEGER && mpz_cmp_ui(integer, rule->min) < 0;
    bool above = rule->max > 0 && mpz_cmp_ui(integer, rule->max) > 0;
    if (below && rule->max == 0)
        return work_refuse(w, INVALID_PARAMETER, name, "%s must be at least %lu; got %s", name,
                           rule->min, excerpt_of(text).text);
    if (below || above)
        return work_refuse(
            w, above && rule->type == &CAPPED_COUNT ? LIMIT_EXCEEDED : INVALID_PARAMETER, name,
            "%s must be between %lu and %lu; got %s", name, rule->min, rule->max,
            excerpt_of(text).text);
    if (has_more_digits(integer, MAX_DIGITS))
        return work_refuse(w, LIMIT_EXCEEDED, name,
                           "%s may have at most %d digits when written out; got %s", name,
                           MAX_DIGITS, excerpt_of(text).text);
    return DONE;
}

static outcome read_rational(void *value, const parameter *rule, const field *f, work *w) {
    span text = span_trim(f->value);
    if (f->kind == FIELD_OTHER)
        return work_refuse(
            w, INVALID_PARAMETER, rule->name, "%s must be a number, not %s; got %s", rule->name,
            text.data[0] == '[' ? "an array, unless of one number (a batch is an array of objects)"
            : text.data[0] == '{' ? "an object (in pandas, use orient=\"records\")"
                                  : "a boolean",
            excerpt_of(text).text);
    if (!f->number)
        return expression_read(value, rule->name, f, w);
    mpq_set(value, f->number);
    return arithmetic_check_size(value, rule->name, text, w);
}

static outcome read_integer(void *value, const parameter *rule, const field *f, work *w) {
    outcome read = read_rational(value, rule, f, w);
    return read == DONE ? check_integer(value, rule, span_trim(f->value), w) : read;
}

#define NUMBER_TYPE(reader, words)                                                                 \
    {                                                                                              \
        .meaning = (words), .example = "5", .is_number = true, .size = sizeof(mpq_t),              \
        .init = init, .read = (reader), .clear = clear                                             \
    }

const parameter_type RATIONAL = NUMBER_TYPE(read_rational, "a number"),
                     INTEGER = NUMBER_TYPE(read_integer, "a whole number"),
                     COUNT = NUMBER_TYPE(read_integer, "a whole number"),
                     CAPPED_COUNT = NUMBER_TYPE(read_integer, "a whole number");
