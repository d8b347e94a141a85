#include "question/types/case.h"

#include "question/types/numbers.h"

/* Returns whether the sign that it takes, if any, is a minus. */
static bool take_sign(span *text) {
    return !span_skip(text, "+") && (span_skip(text, "-") || span_skip(text, "\u2212"));
}

/* Takes a decimal with no sign off `text`. It is empty if there is none. */
static span take_decimal(span *text) {
    span rest = *text;
    size_t digits = span_take_digits(&rest).length;
    if (span_skip(&rest, "."))
        digits += span_take_digits(&rest).length;
    if (digits == 0)
        return (span){text->data, 0};
    span power = rest;
    if (span_skip(&power, "e") || span_skip(&power, "E")) {
        (void)(span_skip(&power, "+") || span_skip(&power, "-"));
        rest = span_take_digits(&power).length > 0 ? power : rest;
    }
    span decimal = span_between(text->data, rest.data);
    *text = rest;
    return decimal;
}

static bool is_whole(span decimal) {
    return span_take_digits(&decimal).length > 0 && decimal.length == 0;
}

static bool evaluate(mpq_t value, span decimal, problem *p) {
    literal l;
    return literal_read_short(value, decimal, true) ||
           (literal_take(&l, &decimal) && literal_evaluate(value, &l, p, "case"));
}

/* Divides `n` by the denominator that follows it in `text`, if one does. */
static bool take_denominator(case_number *n, span *text, problem *p) {
    span rest = *text;
    if (!span_skip(&rest, "/"))
        return true;
    bool is_negative = take_sign(&rest);
    span after_digits = rest, digits = span_take_digits(&after_digits);
    /* A point with nothing after it may end a sentence. */
    if (digits.length == 0 || take_decimal(&rest).length > digits.length + 1)
        return true;
    *text = after_digits;
    mpq_t denominator;
    mpq_init(denominator);
    bool fits = evaluate(denominator, digits, p);
    n->has_slash = true;
    n->is_undefined = mpq_sgn(denominator) == 0;
    if (!n->is_undefined) {
        mpq_div(n->value, n->value, denominator);
        n->is_unreduced =
            is_negative || mpz_cmp(mpq_denref(n->value), mpq_numref(denominator)) != 0;
    }
    if (is_negative)
        mpq_neg(n->value, n->value);
    mpq_clear(denominator);
    return fits;
}

/* Takes the number at the start of `text`, or else the one byte that is there. */
static outcome take_number(puzzle_case *c, span *text, work *w) {
    span start = *text;
    bool is_negative = take_sign(text);
    span decimal = take_decimal(text);
    if (decimal.length == 0) {
        *text = span_after(start, 1);
        return OK;
    }
    if (c->count == MAX_CASE_NUMBERS)
        return work_refuse(w, LIMIT_EXCEEDED, "case",
                           "a case may have at most %d numbers; put each on a line of its own",
                           MAX_CASE_NUMBERS);
    case_number *n = &c->numbers[c->count];
    if (c->count++ == c->initialised)
        mpq_init(c->numbers[c->initialised++].value);
    n->has_point = memchr(decimal.data, '.', decimal.length) != NULL;
    n->has_slash = n->is_unreduced = n->is_undefined = false;
    if (!evaluate(n->value, decimal, &w->problem) ||
        (is_whole(decimal) && !take_denominator(n, text, &w->problem)))
        return FAILED;
    if (is_negative)
        mpq_neg(n->value, n->value);
    n->text = span_between(start.data, text->data);
    /* An exponent makes a long number of a short text. */
    return pace_allow_text(
        w, sizeof(mp_limb_t) * (mpz_size(mpq_numref(n->value)) + mpz_size(mpq_denref(n->value))));
}

static outcome read_case(void *value, const parameter *rule, const entry *e, work *w) {
    puzzle_case *c = value;
    if (e->kind == ENTRY_OTHER)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "case must be a line of text, like \"10 1/2\"; got %s",
                           excerpt_of(e->value).text);
    c->count = 0;
    c->text.budget = w->memory;
    buffer_restart(&c->text);
    span written = span_trim(e->value);
    buffer_append(&c->text, written.data, written.length);
    outcome read = work_after_writing(w, c->text.state);
    /* In a URL, the plus of 1e+5 has become a space. */
    const char *pluses = entry_part(e, written).pluses;
    for (size_t i = 2; read == OK && pluses && i < written.length; i++)
        if (pluses[i] == '+' && (written.data[i - 1] | 0x20) == 'e' &&
            (is_digit(written.data[i - 2]) || written.data[i - 2] == '.'))
            c->text.data[i] = '+';
    for (span rest = buffer_span(&c->text); read == OK && rest.length > 0;)
        read = take_number(c, &rest, w);
    return read;
}

static void clear(void *value) {
    puzzle_case *c = value;
    buffer_free(&c->text);
    for (size_t i = 0; i < c->initialised; i++)
        mpq_clear(c->numbers[i].value);
}

const parameter_type CASE = {.meaning =
                                 "a line with the numbers of a question and then of its answer",
                             .example = "10 1/2",
                             .is_line = true,
                             .size = sizeof(puzzle_case),
                             .read = read_case,
                             .clear = clear};
