/* The types of numbers, and ranges of them. */
#include "question/types/numbers.h"

#include "text/decimal.h"

#include <assert.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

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

enum { FIRST, LAST, STEP, PARTS };

static outcome refuse_range(const char *name, const entry *e, work *w, const char *rule) {
    return work_refuse(w, INVALID_PARAMETER, name, "the range of %s %s; got \"%s\"", name, rule,
                       excerpt_of_value(e).text);
}

static long open_brackets(span text) {
    long count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += (text.data[i] == '(') - (text.data[i] == ')');
    return count;
}

static outcome read_parts(mpq_t parts[PARTS], const parameter *rule, const entry *e, work *w) {
    const char *name = rule->name;
    const char *dots = span_find(e->value, "..");
    assert(dots);
    span rest = span_between(dots + 2, e->value.data + e->value.length);
    bool has_step = span_find(rest, ":") != NULL;
    if (span_starts(rest, "."))
        return refuse_range(
            name, e, w,
            "has three dots, of which either end could own one; write two, and 0.5 for .5");
    if (open_brackets(span_between(e->value.data, dots)) > 0 && span_find(rest, ")"))
        return refuse_range(name, e, w,
                            "has to be the whole value, like 1..5, and cannot stand inside an "
                            "expression; to apply one to several numbers, send a batch");
    span texts[PARTS] = {span_between(e->value.data, dots), span_cut(&rest, ':')};
    texts[STEP] = rest;
    mpq_set_ui(parts[STEP], 1, 1);
    for (size_t i = 0; i < (has_step ? PARTS : STEP); i++) {
        entry part = entry_part(e, texts[i]);
        if (span_trim(part.value).length == 0 || is_range(&part))
            return refuse_range(name, e, w, "must be like 1..10, or 0..1:0.25 with a step");
        outcome read = expression_read(parts[i], rule, &part, w);
        if (read != OK)
            return read;
    }
    if (mpq_sgn(parts[STEP]) <= 0)
        return refuse_range(name, e, w, "needs a step above 0");
    return mpq_cmp(parts[LAST], parts[FIRST]) < 0
               ? refuse_range(name, e, w, "must not end below its start")
               : OK;
}

static void set_numerator(mpz_t numerator, const mpq_t value, const mpz_t denominator) {
    mpz_divexact(numerator, denominator, mpq_denref(value));
    mpz_mul(numerator, numerator, mpq_numref(value));
}

static void set_range(range *r, mpq_t parts[PARTS]) {
    mpz_inits(r->first, r->step, r->denominator, NULL);
    mpq_init(r->value);
    mpz_lcm(r->denominator, mpq_denref(parts[FIRST]), mpq_denref(parts[STEP]));
    set_numerator(r->first, parts[FIRST], r->denominator);
    set_numerator(r->step, parts[STEP], r->denominator);

    mpz_ptr steps = mpq_numref(parts[LAST]);
    mpq_sub(parts[LAST], parts[LAST], parts[FIRST]);
    mpq_div(parts[LAST], parts[LAST], parts[STEP]);
    mpz_fdiv_q(steps, steps, mpq_denref(parts[LAST]));
    r->count = mpz_cmp_ui(steps, SIZE_MAX) < 0 ? mpz_get_ui(steps) + 1 : SIZE_MAX;
    mpz_mul(steps, steps, r->step);
    r->is_small = mpz_cmp_ui(r->denominator, 1) == 0 &&
                  mpz_cmpabs_ui(r->first, LONG_MAX / 2) <= 0 &&
                  mpz_cmp_ui(steps, LONG_MAX / 2) <= 0;
}

outcome range_new(range **result, const parameter *rule, const entry *e, work *w) {
    mpq_t parts[PARTS];
    mpq_inits(parts[FIRST], parts[LAST], parts[STEP], NULL);
    outcome read = read_parts(parts, rule, e, w);
    range *r = read == OK ? malloc(sizeof *r) : NULL;
    if (r)
        set_range(*result = r, parts);
    mpq_clears(parts[FIRST], parts[LAST], parts[STEP], NULL);
    return read == OK && !r ? work_after(w, GS_NO_MEMORY) : read;
}

void range_free(range *r) {
    if (!r)
        return;
    mpz_clears(r->first, r->step, r->denominator, NULL);
    mpq_clear(r->value);
    free(r);
}

/* A decimal can have a place for each bit of its denominator. */
size_t range_digits(const range *r) {
    mpz_srcptr longer = mpz_cmpabs(r->first, r->step) > 0 ? r->first : r->step;
    return mpz_sizeinbase(longer, 10) + mpz_sizeinbase(r->denominator, 2);
}

mpq_srcptr range_value(range *r, size_t number) {
    if (r->is_small) {
        mpq_set_si(r->value, mpz_get_si(r->first) + (long)(mpz_get_ui(r->step) * number), 1);
        return r->value;
    }
    mpz_set(mpq_numref(r->value), r->first);
    mpz_addmul_ui(mpq_numref(r->value), r->step, number);
    mpz_set(mpq_denref(r->value), r->denominator);
    if (mpz_cmp_ui(r->denominator, 1) != 0)
        mpq_canonicalize(r->value);
    return r->value;
}
