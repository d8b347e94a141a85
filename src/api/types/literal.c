#include "api/types/literal.h"

#include "api/advice.h"
#include "api/limits.h"

#include <limits.h>

/* [sign] whole [. decimals] [e exponent] */
typedef struct {
    bool negative;
    span whole, decimals;
    long exponent; /* stops growing once it is past the limit */
} literal;

/* Returns whether it was a minus. */
static bool take_sign(span *text) {
    return !span_skip(text, "+") && (span_skip(text, "-") || span_skip(text, "\u2212"));
}

static bool take_literal(literal *out, span *text, bool space_is_plus) {
    *out = (literal){.negative = take_sign(text)};
    out->whole = span_take_digits(text);
    if (span_skip(text, "."))
        out->decimals = span_take_digits(text);
    if (out->whole.length + out->decimals.length == 0)
        return false;
    if (!span_skip(text, "e") && !span_skip(text, "E"))
        return true;

    bool negative = !(space_is_plus && span_skip(text, " ")) && take_sign(text);
    span digits = span_take_digits(text);
    out->exponent = (long)span_count(digits, MAX_EXPONENT + 1);
    if (negative)
        out->exponent = -out->exponent;
    return digits.length > 0;
}

void literal_append_digits(mpz_t value, span digits) {
    for (size_t i = 0; i < digits.length;) {
        unsigned long chunk = 0, scale = 1;
        for (; i < digits.length && scale <= ULONG_MAX / 10; i++, scale *= 10)
            chunk = 10 * chunk + (unsigned long)(digits.data[i] - '0');
        mpz_mul_ui(value, value, scale);
        mpz_add_ui(value, value, chunk);
    }
}

/* Sets `digits` to the literal without its point, and returns the power of ten that is left. */
static long evaluate(mpz_t digits, const literal *l) {
    mpz_set_ui(digits, 0);
    literal_append_digits(digits, l->whole);
    literal_append_digits(digits, l->decimals);
    if (l->negative)
        mpz_neg(digits, digits);
    return l->exponent - (long)l->decimals.length;
}

static void scale_by_ten(mpq_t value, long exponent) {
    mpz_ptr side = exponent > 0 ? mpq_numref(value) : mpq_denref(value);
    mpz_t power;
    mpz_init(power);
    mpz_ui_pow_ui(power, 10, (unsigned long)(exponent > 0 ? exponent : -exponent));
    mpz_mul(side, side, power);
    mpz_clear(power);
}

static bool is_exponent_too_large(const literal *l) {
    return l->exponent > MAX_EXPONENT || l->exponent < -MAX_EXPONENT;
}

bool literal_read(mpq_t value, problem *p, const char *name, const field *f) {
    span text = span_trim(f->value), rest = text;
    bool space_is_plus = f->kind == FIELD_URL_TEXT;
    literal top, bottom = {.negative = false};
    bool sound = take_literal(&top, &rest, space_is_plus);
    bool fraction = sound && span_skip(&rest, "/");
    if (fraction)
        sound = take_literal(&bottom, &rest, space_is_plus);
    if (!sound || rest.length > 0)
        return problem_set(p, INVALID_PARAMETER, name, "%s is not a number: %s; got \"%s\"", name,
                           advice_on_number(text), excerpt_of(text).text);

    size_t digits =
        top.whole.length + top.decimals.length + bottom.whole.length + bottom.decimals.length;
    if (digits > MAX_DIGITS)
        return problem_set(p, LIMIT_EXCEEDED, name, "%s may have at most %d digits; got %zu", name,
                           MAX_DIGITS, digits);
    if (is_exponent_too_large(&top) || is_exponent_too_large(&bottom))
        return problem_set(p, LIMIT_EXCEEDED, name,
                           "the exponent of %s must be between -%d and %d; got %s", name,
                           MAX_EXPONENT, MAX_EXPONENT, excerpt_of(text).text);

    long exponent = evaluate(mpq_numref(value), &top);
    mpz_set_ui(mpq_denref(value), 1);
    if (fraction)
        exponent -= evaluate(mpq_denref(value), &bottom);
    if (mpz_sgn(mpq_denref(value)) == 0)
        return problem_set(p, INVALID_PARAMETER, name,
                           "%s divides by zero; give it another denominator; got %s", name,
                           excerpt_of(text).text);
    if (exponent != 0)
        scale_by_ten(value, exponent);
    if (fraction || exponent < 0)
        mpq_canonicalize(value);
    return true;
}
