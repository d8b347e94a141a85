/* Exact numbers as text. Rounding is half away from zero, and never gives a negative zero. */
#ifndef TEXT_DECIMAL_H
#define TEXT_DECIMAL_H

#include "text/buffer.h"

#include <gmp.h>

static inline bool decimal_is_whole(const mpq_t value) {
    return mpz_cmp_ui(mpq_denref(value), 1) == 0;
}

/* Writes up to 20 digits with no terminator, and returns their end. */
char *decimal_put_word(char *out, unsigned long value);

void decimal_word(buffer *out, unsigned long value);
void decimal_integer(buffer *out, const mpz_t value);

/* "p/q", or "p" if q is 1. */
void decimal_fraction(buffer *out, const mpq_t value);

/* Exactly `places` decimals. */
void decimal_rounded(buffer *out, const mpq_t value, size_t places);

/* Whether rounding to `places` decimals, which may be negative, would change nothing. */
bool decimal_fits_places(const mpq_t value, long places);

/* 100 part / whole, with exactly `places` decimals. */
void decimal_percent(buffer *out, const mpz_t part, const mpz_t whole, size_t places);

/* The whole decimal if it ends, else the fraction. */
void decimal_exact(buffer *out, const mpq_t value);

/* The whole decimal if it ends, else at least 17 significant digits and 4 decimals. */
void decimal_ample(buffer *out, const mpq_t value);

/* `digits` significant digits without trailing zeros, and an exponent if very large or small. */
void decimal_significant(buffer *out, const mpq_t value, size_t digits);

/* For a label: exact if that is about as short, else rounded to `digits` and marked as such. */
void decimal_about(buffer *out, const mpq_t value, size_t digits);

/* The same in about a dozen characters. */
enum { BRIEF_DIGITS = 4 };
void decimal_brief(buffer *out, const mpq_t value);
void decimal_brief_integer(buffer *out, const mpz_t value);

#endif
