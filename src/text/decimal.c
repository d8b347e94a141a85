/* To round a value, this file scales it by a power of ten, doubles it and divides as integers: the
 * last bit then says whether to round up. Values that fit a machine word skip GMP's arithmetic. */
#include "text/decimal.h"

#include <stdlib.h>

enum {
    AMPLE_DIGITS = 17,
    AMPLE_PLACES = 4,
    SMALLEST_PLAIN_EXPONENT = -6,
    BRIEF_SLACK = 6 /* the characters that a rounded number needs besides its digits */
};

char *decimal_put_word(char *out, unsigned long value) {
    char *end = out + 1;
    for (unsigned long tenth = value / 10, power = 1; power <= tenth; power *= 10)
        end++;
    for (char *digit = end; digit > out; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

void decimal_word(buffer *out, unsigned long value) {
    char *room = buffer_room(out, sizeof "18446744073709551615");
    if (room)
        out->length += (size_t)(decimal_put_word(room, value) - room);
}

void decimal_integer(buffer *out, const mpz_t value) {
    if (mpz_size(value) <= 1) {
        if (mpz_sgn(value) < 0)
            buffer_add(out, "-");
        decimal_word(out, mpz_getlimbn(value, 0));
        return;
    }
    char *room = buffer_room(out, mpz_sizeinbase(value, 10) + 1);
    if (room)
        out->length += strlen(mpz_get_str(room, 10, value));
}

void decimal_fraction(buffer *out, const mpq_t value) {
    decimal_integer(out, mpq_numref(value));
    if (!decimal_is_whole(value)) {
        buffer_add(out, "/");
        decimal_integer(out, mpq_denref(value));
    }
}

/* Sets `twice` to 2 |top / bottom| 10^shift, rounded down, if words are enough to find that. */
static bool twice_shifted(unsigned long *twice, const mpz_t top, const mpz_t bottom, long shift) {
    bool small = mpz_size(top) <= 1 && mpz_size(bottom) == 1 && shift >= 0 &&
                 !__builtin_mul_overflow(mpz_getlimbn(top, 0), 2, twice);
    for (long i = 0; small && i < shift; i++)
        small = !__builtin_mul_overflow(*twice, 10, twice);
    if (small)
        *twice /= mpz_getlimbn(bottom, 0);
    return small;
}

/* Sets `whole` to the whole part of |top / bottom| 10^shift, and returns whether the rest is a half
 * or more. */
static bool shifted(mpz_t whole, const mpz_t top, const mpz_t bottom, long shift) {
    unsigned long twice = 0;
    if (twice_shifted(&twice, top, bottom, shift)) {
        mpz_set_ui(whole, twice / 2);
        return twice % 2;
    }

    mpz_t power;
    mpz_init(power);
    mpz_ui_pow_ui(power, 10, (unsigned long)labs(shift));
    mpz_abs(whole, top);
    mpz_mul_2exp(whole, whole, 1);
    if (shift < 0)
        mpz_tdiv_q(whole, whole, power);
    else
        mpz_mul(whole, whole, power);
    mpz_tdiv_q(whole, whole, bottom);
    bool half = mpz_odd_p(whole);
    mpz_tdiv_q_2exp(whole, whole, 1);
    mpz_clear(power);
    return half;
}

/* Rounds top / bottom 10^shift to a whole number, and puts a point before its last `places`. */
static void write_shifted(buffer *out, const mpz_t top, const mpz_t bottom, long shift,
                          size_t places) {
    mpz_t large, small;
    mpz_init(large);
    mpz_srcptr units = large;
    mp_limb_t word = 0;
    if (twice_shifted(&word, top, bottom, shift)) {
        word = word / 2 + word % 2;
        units = mpz_roinit_n(small, &word, 1);
    } else if (shifted(large, top, bottom, shift)) {
        mpz_add_ui(large, large, 1);
    }
    if (mpz_sgn(top) < 0 && mpz_sgn(units) > 0)
        buffer_add(out, "-");
    size_t start = out->length;
    decimal_integer(out, units);
    mpz_clear(large);

    size_t count = out->length - start, zeros = count > places ? 0 : places + 1 - count;
    if (places == 0 || !buffer_room(out, zeros + 1))
        return;
    char *digits = out->data + start, *point = digits + zeros + count - places;
    memmove(digits + zeros, digits, count);
    memset(digits, '0', zeros);
    memmove(point + 1, point, places);
    *point = '.';
    out->length += zeros + 1;
}

void decimal_rounded(buffer *out, const mpq_t value, size_t places) {
    write_shifted(out, mpq_numref(value), mpq_denref(value), (long)places, places);
}

void decimal_percent(buffer *out, const mpz_t part, const mpz_t whole, size_t places) {
    write_shifted(out, part, whole, (long)places + 2, places);
}

/* Whether `bottom` has no prime factors but its `twos` and some fives, which this counts. */
static bool has_only_fives_left(size_t *fives, const mpz_t bottom, size_t twos) {
    if (mpz_size(bottom) == 1) {
        mp_limb_t word = mpz_getlimbn(bottom, 0) >> twos;
        for (*fives = 0; word % 5 == 0; word /= 5)
            ++*fives;
        return word == 1;
    }
    mpz_t rest, five;
    mp_limb_t five_limb = 5;
    mpz_init(rest);
    *fives = mpz_remove(rest, bottom, mpz_roinit_n(five, &five_limb, 1));
    bool is_power_of_two = mpz_sizeinbase(rest, 2) == twos + 1;
    mpz_clear(rest);
    return is_power_of_two;
}

/* Writes the decimal if it ends, which is when the denominator has only twos and fives. */
static bool write_if_finite(buffer *out, const mpq_t value) {
    if (decimal_is_whole(value)) {
        decimal_integer(out, mpq_numref(value));
        return true;
    }
    size_t twos = mpz_scan1(mpq_denref(value), 0), fives = 0;
    bool finite = has_only_fives_left(&fives, mpq_denref(value), twos);
    if (finite)
        decimal_rounded(out, value, twos > fives ? twos : fives);
    return finite;
}

void decimal_exact(buffer *out, const mpq_t value) {
    if (!write_if_finite(out, value))
        decimal_fraction(out, value);
}

/* Returns floor(log10 |value|), for a value other than 0. GMP's counts of digits may be one too
 * high, so this starts low and counts up. */
static long exponent_of(const mpq_t value) {
    long exponent = (long)mpz_sizeinbase(mpq_numref(value), 10) -
                    (long)mpz_sizeinbase(mpq_denref(value), 10) - 2;
    mpz_t leading;
    mpz_init(leading);
    shifted(leading, mpq_numref(value), mpq_denref(value), -exponent);
    for (unsigned long rest = mpz_get_ui(leading); rest >= 10; rest /= 10)
        exponent++;
    mpz_clear(leading);
    return exponent;
}

void decimal_ample(buffer *out, const mpq_t value) {
    if (write_if_finite(out, value))
        return;
    long places = AMPLE_DIGITS - 1 - exponent_of(value);
    decimal_rounded(out, value, places > AMPLE_PLACES ? (size_t)places : AMPLE_PLACES);
}

static void drop_trailing_zeros(buffer *out, size_t places) {
    if (out->state != BUFFER_OK || places == 0)
        return;
    while (out->data[out->length - 1] == '0')
        out->length--;
    if (out->data[out->length - 1] == '.')
        out->length--;
}

void decimal_significant(buffer *out, const mpq_t value, size_t digits) {
    if (decimal_is_whole(value) && mpz_sizeinbase(mpq_numref(value), 10) <= digits) {
        decimal_integer(out, mpq_numref(value));
        return;
    }
    long exponent = exponent_of(value), shift = (long)digits - 1 - exponent;
    bool plain = exponent >= SMALLEST_PLAIN_EXPONENT && shift >= 0;
    size_t places = plain ? (size_t)shift : digits - 1;
    write_shifted(out, mpq_numref(value), mpq_denref(value), shift, places);
    drop_trailing_zeros(out, places);
    if (plain || out->state != BUFFER_OK)
        return;
    /* 9.99... may have been rounded up to 10. */
    if (out->data[out->length - 1] == '0') {
        out->length--;
        exponent++;
    }
    buffer_printf(out, "e%ld", exponent);
}

bool decimal_fits_places(const mpq_t value, long places) {
    mpz_t power;
    mpz_init(power);
    mpz_ui_pow_ui(power, 10, (unsigned long)labs(places));
    bool fits = places < 0 ? decimal_is_whole(value) && mpz_divisible_p(mpq_numref(value), power)
                           : mpz_divisible_p(power, mpq_denref(value));
    mpz_clear(power);
    return fits;
}

void decimal_about(buffer *out, const mpq_t value, size_t digits) {
    size_t start = out->length;
    if (mpz_size(mpq_numref(value)) <= 1 && mpz_size(mpq_denref(value)) <= 1) {
        decimal_exact(out, value);
        if (out->length - start <= digits + BRIEF_SLACK)
            return;
        out->length = start;
    }
    if (!decimal_fits_places(value, (long)digits - 1 - exponent_of(value)))
        buffer_add(out, "\u2248");
    decimal_significant(out, value, digits);
}

void decimal_brief(buffer *out, const mpq_t value) {
    decimal_about(out, value, BRIEF_DIGITS);
}

void decimal_brief_integer(buffer *out, const mpz_t value) {
    mpq_t rational;
    mpq_init(rational);
    mpq_set_z(rational, value);
    decimal_brief(out, rational);
    mpq_clear(rational);
}
