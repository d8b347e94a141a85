/* A number as it is written in digits, such as 12, 0.5 or 1e3, and its exact value. */
#include "question/types/numbers.h"

#include <limits.h>
#include <stdint.h>

enum {
    WORD_DIGITS = 20,
    SHORT_CHARACTERS = 18,
    /* A spreadsheet writes an exponent from this many digits on, and keeps at least that many. */
    LONG_NUMBER_DIGITS = 12,
    FEWEST_KEPT_DIGITS = 3
};

bool literal_take(numeral *l, span *text) {
    if (!numeral_take(l, text, WITH_UNDERSCORES))
        return false;
    if (!span_starts_any_case(*text, span_of("e")) || span_has_any(l->text, "eE"))
        return true;
    /* The exponent lacks its digits. */
    *text = span_after(*text, 1);
    numeral_take_sign(text, PLAIN_SPELLING);
    return false;
}

void literal_append_digits(mpz_t value, span digits) {
    for (size_t i = 0; i < digits.length;) {
        unsigned long chunk = 0, scale = 1;
        for (; i < digits.length && scale <= ULONG_MAX / 10; i++) {
            if (digits.data[i] != '_') {
                chunk = 10 * chunk + (unsigned long)(digits.data[i] - '0');
                scale *= 10;
            }
        }
        mpz_mul_ui(value, value, scale);
        mpz_add_ui(value, value, chunk);
    }
}

static size_t count_digits(span digits) {
    size_t count = 0;
    for (size_t i = 0; i < digits.length; i++)
        count += digits.data[i] != '_';
    return count;
}

static bool looks_rounded(const numeral *l) {
    long decimals = (long)count_digits(l->decimals);
    if (!l->decimals.data || l->exponent <= decimals)
        return false;
    /* Both count from the first digit that is not 0, and the second up to the last such. */
    long digits = 0, significant = 0;
    for (const char *c = l->whole.data; c < l->decimals.data + l->decimals.length; c++) {
        digits += is_digit(*c) && (digits > 0 || *c != '0');
        significant = is_digit(*c) && *c != '0' ? digits : significant;
    }
    return significant >= FEWEST_KEPT_DIGITS &&
           digits - decimals + l->exponent >= LONG_NUMBER_DIGITS;
}

bool literal_looks_rounded(span number) {
    numeral l;
    span_skip_all(&number, " \t+-");
    return literal_take(&l, &number) && span_trim(number).length == 0 && looks_rounded(&l);
}

bool literal_evaluate(mpq_t value, const numeral *l, problem *p, const char *name) {
    size_t decimals = count_digits(l->decimals), digits = count_digits(l->whole) + decimals;
    if (digits > MAX_DIGITS)
        return problem_set(p, LIMIT_EXCEEDED, name, "%s may have at most %d digits; got %zu", name,
                           MAX_DIGITS, digits);
    if (l->exponent > MAX_EXPONENT || l->exponent < -MAX_EXPONENT)
        return problem_set(p, LIMIT_EXCEEDED, name,
                           "the exponent of %s must be between -%d and %d; got %s", name,
                           MAX_EXPONENT, MAX_EXPONENT, excerpt_of(l->text).text);

    mpq_set_ui(value, 0, 1);
    literal_append_digits(mpq_numref(value), l->whole);
    literal_append_digits(mpq_numref(value), l->decimals);
    long exponent = l->exponent - (long)decimals;
    if (exponent == 0)
        return true;
    mpz_ui_pow_ui(mpq_denref(value), 10, (unsigned long)(exponent > 0 ? exponent : -exponent));
    if (exponent > 0) {
        mpz_mul(mpq_numref(value), mpq_numref(value), mpq_denref(value));
        mpz_set_ui(mpq_denref(value), 1);
    } else {
        mpq_canonicalize(value);
    }
    return true;
}

/* Takes the digits from `at` on, and writes them after those that `value` has. */
static const char *take_word_digits(unsigned long *value, const char *at, const char *end) {
    for (unsigned digit; at < end && (digit = (unsigned char)*at - (unsigned)'0') <= 9; at++)
        *value = 10 * *value + digit;
    return at;
}

bool literal_read_short(mpq_t value, span text, bool may_have_point) {
    bool is_negative = span_skip(&text, "-");
    if (text.length == 0 || text.length > SHORT_CHARACTERS)
        return false;
    unsigned long top = 0, bottom = 1;
    const char *end = text.data + text.length, *point = take_word_digits(&top, text.data, end);
    if (point < end) {
        if (!may_have_point || *point != '.' || text.length == 1 ||
            take_word_digits(&top, point + 1, end) < end)
            return false;
        /* Each decimal divides by 2 and by 5, which may cancel. */
        while (++point < end) {
            if (top % 2 == 0)
                top /= 2;
            else
                bottom *= 2;
            if (top % 5 == 0)
                top /= 5;
            else
                bottom *= 5;
        }
    }
    mpq_set_si(value, is_negative ? -(long)top : (long)top, bottom);
    return true;
}

bool has_more_digits(const mpz_t value, size_t most) {
    if (mpz_size(value) * WORD_DIGITS <= most)
        return false;
    size_t digits = mpz_sizeinbase(value, 10); /* which may be one too many */
    if (digits != most + 1)
        return digits > most;
    mpz_t limit;
    mpz_init(limit);
    mpz_ui_pow_ui(limit, 10, most);
    bool has_more = mpz_cmpabs(value, limit) >= 0;
    mpz_clear(limit);
    return has_more;
}
