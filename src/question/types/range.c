#include "question/types/range.h"

#include "question/types/numbers.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { FIRST, LAST, STEP, PARTS };
enum { FORMULA_MICROSECONDS = 2 };

static outcome refuse_range(const char *name, const entry *e, work *w, const char *rule) {
    return work_refuse(w, INVALID_PARAMETER, name, "the range of %s %s; got \"%s\"", name, rule,
                       excerpt_of(span_trim(e->value)).text);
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
    for (size_t i = 0; i < (has_step ? PARTS : STEP); i++) {
        entry part = entry_part(e, texts[i]);
        if (span_trim(part.value).length == 0 || is_range(&part))
            return refuse_range(name, e, w, "must be like 1..10, or 0..1:0.25 with a step");
        outcome read = expression_read(parts[i], rule, &part, w);
        if (read != OK)
            return read;
    }
    return OK;
}

static outcome read_number_or_parts(mpq_t parts[PARTS], const parameter *rule, const entry *e,
                                    work *w) {
    mpq_set_ui(parts[STEP], 1, 1);
    if (is_range(e))
        return read_parts(parts, rule, e, w);
    outcome read = expression_read(parts[FIRST], rule, e, w);
    mpq_set(parts[LAST], parts[FIRST]);
    return read;
}

static void set_numerator(mpz_t numerator, const mpq_t value, const mpz_t denominator) {
    mpz_divexact(numerator, denominator, mpq_denref(value));
    mpz_mul(numerator, numerator, mpq_numref(value));
}

static void set_range(range *r, mpq_t parts[PARTS]) {
    mpz_lcm(r->denominator, mpq_denref(parts[FIRST]), mpq_denref(parts[STEP]));
    set_numerator(r->first, parts[FIRST], r->denominator);
    set_numerator(r->step, parts[STEP], r->denominator);

    mpz_ptr steps = mpq_numref(parts[LAST]);
    mpq_sub(parts[LAST], parts[LAST], parts[FIRST]);
    mpq_div(parts[LAST], parts[LAST], parts[STEP]);
    mpz_fdiv_q(steps, steps, mpq_denref(parts[LAST]));
    r->count = mpz_sgn(steps) < 0                ? 0
               : mpz_cmp_ui(steps, SIZE_MAX) < 0 ? mpz_get_ui(steps) + 1
                                                 : SIZE_MAX;
    mpz_mul(steps, steps, r->step);
    r->is_small = mpz_cmp_ui(r->denominator, 1) == 0 &&
                  mpz_cmpabs_ui(r->first, LONG_MAX / 2) <= 0 &&
                  mpz_cmp_ui(steps, LONG_MAX / 2) <= 0;
    /* A decimal can have a place for each bit of its denominator. */
    mpz_srcptr longer = mpz_cmpabs(r->first, r->step) > 0 ? r->first : r->step;
    r->digits = mpz_sizeinbase(longer, 10) + mpz_sizeinbase(r->denominator, 2);
}

static outcome read_range(range *r, const parameter *rule, const entry *e, work *w) {
    mpq_t parts[PARTS];
    mpq_inits(parts[FIRST], parts[LAST], parts[STEP], NULL);
    outcome read = read_number_or_parts(parts, rule, e, w);
    if (read == OK && !has_unknown_names(e)) {
        if (mpq_sgn(parts[STEP]) > 0)
            set_range(r, parts);
        else
            read = refuse_range(rule->name, e, w, "needs a step above 0");
    }
    mpq_clears(parts[FIRST], parts[LAST], parts[STEP], NULL);
    return read;
}

/* NULL if memory runs out. */
static range *allocate(void) {
    range *r = calloc(1, sizeof *r);
    if (r) {
        mpz_inits(r->first, r->step, r->denominator, NULL);
        mpq_init(r->value);
    }
    return r;
}

void range_free(range *r) {
    if (!r)
        return;
    mpz_clears(r->first, r->step, r->denominator, NULL);
    mpq_clear(r->value);
    if (r->formula)
        buffer_free(&r->formula->text);
    free(r->formula);
    free(r);
}

static outcome hand_over(range **result, range *r, outcome made) {
    if (made == OK)
        *result = r;
    else
        range_free(r);
    return made;
}

outcome range_new(range **result, const parameter *rule, const entry *e, work *w) {
    range *r = allocate();
    if (!r)
        return work_after(w, GS_NO_MEMORY);
    outcome read = read_range(r, rule, e, w);
    if (read == OK && r->count == 0)
        read = refuse_range(rule->name, e, w, "must not end below its start");
    return hand_over(result, r, read);
}

bool is_formula(const entry *e, const parameter *rules) {
    for (span rest = e->value; e->kind != ENTRY_OTHER && rest.length > 0;) {
        if (expression_take_name(&rest, rules))
            return true;
        if (span_take_letters(&rest).length == 0)
            rest = span_after(rest, 1);
    }
    return false;
}

outcome range_of_formula(range **result, const entry *e, work *w) {
    range *r = allocate();
    formula *f = r ? r->formula = calloc(1, sizeof *f) : NULL;
    if (!f)
        return hand_over(result, r, work_after(w, GS_NO_MEMORY));
    size_t length = e->value.length;
    f->text.budget = w->memory;
    buffer_append(&f->text, e->value.data, length);
    buffer_append(&f->text, e->pluses ? e->pluses : e->value.data, length);
    if (f->text.state == BUFFER_OK)
        f->entry = (entry){.value = {f->text.data, length},
                           .kind = e->kind,
                           .pluses = e->pluses ? f->text.data + length : NULL};
    return hand_over(result, r, work_after_writing(w, f->text.state));
}

outcome range_follow(range *r, const parameter *rule, named_values *names, work *w) {
    entry e = r->formula->entry;
    e.names = names;
    pace_count(w, FORMULA_MICROSECONDS);
    outcome allowed = pace_allow_text(w, e.value.length);
    return allowed == OK ? read_range(r, rule, &e, w) : allowed;
}

outcome range_check_formula(range *r, const parameter *rule, const parameter *rules, work *w) {
    named_values names = {.rules = rules};
    outcome checked = range_follow(r, rule, &names, w);
    r->formula->used = names.used;
    return checked;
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
