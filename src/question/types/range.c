#include "question/types/range.h"

#include "question/types/expression.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

enum { FIRST, LAST, STEP, PARTS };

static outcome refuse(const char *name, const field *f, work *w, const char *rule) {
    return work_refuse(w, INVALID_PARAMETER, name, "the range of %s %s; got \"%s\"", name, rule,
                       excerpt_of(span_trim(f->value)).text);
}

static outcome read_parts(mpq_t parts[PARTS], const char *name, const field *f, work *w) {
    const char *dots = span_find(f->value, "..");
    assert(dots);
    span rest = span_between(dots + 2, f->value.data + f->value.length);
    bool has_step = span_find(rest, ":") != NULL;
    if (span_starts(rest, "."))
        return refuse(
            name, f, w,
            "has three dots, of which either end could own one; write two, and 0.5 for .5");
    span texts[PARTS] = {span_between(f->value.data, dots), span_cut(&rest, ':')};
    texts[STEP] = rest;
    mpq_set_ui(parts[STEP], 1, 1);
    for (size_t i = 0; i < (has_step ? PARTS : STEP); i++) {
        field part = field_part(f, texts[i]);
        if (span_trim(part.value).length == 0 || is_range(&part))
            return refuse(name, f, w, "must be like 1..10, or 0..1:0.25 with a step");
        outcome read = expression_read(parts[i], name, &part, w);
        if (read != DONE)
            return read;
    }
    if (mpq_sgn(parts[STEP]) <= 0)
        return refuse(name, f, w, "needs a step above 0");
    return mpq_cmp(parts[LAST], parts[FIRST]) < 0
               ? refuse(name, f, w, "must not end below its start")
               : DONE;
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
}

outcome range_new(range **result, const char *name, const field *f, work *w) {
    mpq_t parts[PARTS];
    mpq_inits(parts[FIRST], parts[LAST], parts[STEP], NULL);
    outcome read = read_parts(parts, name, f, w);
    range *r = read == DONE ? malloc(sizeof *r) : NULL;
    if (r)
        set_range(*result = r, parts);
    mpq_clears(parts[FIRST], parts[LAST], parts[STEP], NULL);
    return read == DONE && !r ? work_after(w, GS_NO_MEMORY) : read;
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
    mpz_set(mpq_numref(r->value), r->first);
    mpz_addmul_ui(mpq_numref(r->value), r->step, number);
    mpz_set(mpq_denref(r->value), r->denominator);
    if (mpz_cmp_ui(r->denominator, 1) != 0)
        mpq_canonicalize(r->value);
    return r->value;
}
