/* Exact numbers as text. Rounding is half away from zero, and never gives a negative zero. */
#ifndef TEXT_DECIMAL_H
#define TEXT_DECIMAL_H

#include "text/buffer.h"

#include <gmp.h>

static inline bool decimal_is_whole(const mpq_t value) {
    return mpz_size(mpq_denref(value)) == 1 && mpz_getlimbn(mpq_denref(value), 0) == 1;
}

/* Writes up to 20 digits with no terminator, and returns their end. */
char *decimal_put_word(char *out, unsigned long value);

void decimal_word(buffer *out, unsigned long value);
void decimal_integer(buffer *out, const mpz_t value);

/* Appends `value` as "p/q", or as "p" if q is 1. */
void decimal_fraction(buffer *out, const mpq_t value);

/* Appends `value` rounded to exactly `places` decimals. */
void decimal_rounded(buffer *out, const mpq_t value, size_t places);

/* Whether rounding to `places` decimals, which may be negative, would change nothing. */
bool decimal_fits_places(const mpq_t value, long places);

/* Appends 100 part / whole, rounded to exactly `places` decimals. */
void decimal_percent(buffer *out, const mpz_t part, const mpz_t whole, size_t places);

/* Appends `value` as a decimal if that ends, and otherwise as a fraction. */
void decimal_exact(buffer *out, const mpq_t value);

/* Appends `value` as a decimal: in full if that ends, and otherwise with at least 17 significant
 * digits and 4 decimals. */
void decimal_ample(buffer *out, const mpq_t value);

/* Appends `value` rounded to `digits` significant digits, without trailing zeros. A very large or
 * small value gets an exponent. */
void decimal_significant(buffer *out, const mpq_t value, size_t digits);

/* Appends `value` for a label: exactly if that is about as short, and otherwise to `digits`
 * significant digits, after an "almost equal" sign if any are lost. */
void decimal_about(buffer *out, const mpq_t value, size_t digits);

/* decimal_brief and decimal_brief_integer append a label of about a dozen characters, as
 * decimal_about does with BRIEF_DIGITS. */
enum { BRIEF_DIGITS = 4 };
void decimal_brief(buffer *out, const mpq_t value);
void decimal_brief_integer(buffer *out, const mpz_t value);

#endif
