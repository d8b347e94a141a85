#include "question/types/arithmetic.h"

#include "question/limits.h"
#include "question/types/literal.h"
#include "text/decimal.h"

#include <stdint.h>

enum {
    /* Each is a little past MAX_VALUE_DIGITS, which is then checked exactly. */
    MOST_BITS = 13300,
    MOST_FACTORIAL = 1500,
    MOST_FIBONACCI = 19200,
    /* For the gcds that keep a fraction in lowest terms. */
    WORDS_PER_MICROSECOND = 4,
    SQUARED_WORDS_PER_MICROSECOND = 400
};

static size_t bits_of(const mpq_t value) {
    size_t top = mpz_sizeinbase(mpq_numref(value), 2),
           bottom = mpz_sizeinbase(mpq_denref(value), 2);
    return top > bottom ? top : bottom;
}

/* Why the operation has no value, or NULL. */
static const char *fault_of(const mpq_t value, char operation, const mpq_t right) {
    if (!right)
        return decimal_is_whole(value) && mpq_sgn(value) >= 0
                   ? NULL
                   : "takes ! or fib of something that is not a whole number from 0";
    if (operation == '^' && !decimal_is_whole(right))
        return "has an exponent that is not a whole number, so it could not be exact";
    if ((operation == '/' && mpq_sgn(right) == 0) ||
        (operation == '^' && mpq_sgn(value) == 0 && mpq_sgn(right) < 0))
        return "divides by zero; give it another denominator";
    return NULL;
}

/* About how many bits the work is on; SIZE_MAX if the result is sure to be too long. */
static size_t foreseen_bits(const mpq_t value, char operation, const mpq_t right) {
    if (!right) {
        unsigned long most = operation == '!' ? MOST_FACTORIAL : MOST_FIBONACCI;
        bool fits = mpz_cmp_ui(mpq_numref(value), most) <= 0;
        return fits ? mpz_get_ui(mpq_numref(value)) * MOST_BITS / most : SIZE_MAX;
    }
    if (operation != '^' || bits_of(value) == 1)
        return bits_of(value) + bits_of(right);
    bool fits = mpz_cmpabs_ui(mpq_numref(right), MOST_BITS / (bits_of(value) - 1)) <= 0;
    return fits ? mpz_get_ui(mpq_numref(right)) * bits_of(value) : SIZE_MAX;
}

/* A power of 0, 1 or -1 may have any exponent, of which only the parity and being 0 matter. */
static void raise_to(mpq_t value, const mpz_t exponent) {
    unsigned long power = mpz_get_ui(exponent);
    if (bits_of(value) == 1 && mpz_sgn(exponent) != 0)
        power = mpz_odd_p(exponent) ? 1 : 2;
    mpz_pow_ui(mpq_numref(value), mpq_numref(value), power);
    mpz_pow_ui(mpq_denref(value), mpq_denref(value), power);
    if (mpz_sgn(exponent) < 0)
        mpq_inv(value, value);
}

static void compute(mpq_t value, char operation, const mpq_t right) {
    mpz_ptr whole = mpq_numref(value);
    if (!right)
        (operation == '!' ? mpz_fac_ui : mpz_fib_ui)(whole, mpz_get_ui(whole));
    else if (operation == '^')
        raise_to(value, mpq_numref(right));
    else if (operation == '+' || operation == '-')
        (operation == '+' ? mpq_add : mpq_sub)(value, value, right);
    else
        (operation == '*' ? mpq_mul : mpq_div)(value, value, right);
}

static outcome refuse_size(const char *name, span text, work *w) {
    return work_refuse(
        w, LIMIT_EXCEEDED, name,
        "each value in %s may have at most %d digits in its numerator and denominator; "
        "got %s",
        name, MAX_VALUE_DIGITS, excerpt_of(text).text);
}

outcome arithmetic_check_size(const mpq_t value, const char *name, span text, work *w) {
    bool is_long = has_more_digits(mpq_numref(value), MAX_VALUE_DIGITS) ||
                   has_more_digits(mpq_denref(value), MAX_VALUE_DIGITS);
    return is_long ? refuse_size(name, text, w) : DONE;
}

outcome arithmetic_apply(mpq_t value, char operation, const mpq_t right, const char *name,
                         span text, work *w) {
    const char *fault = fault_of(value, operation, right);
    if (fault)
        return work_refuse(w, INVALID_PARAMETER, name, "%s %s; got %s", name, fault,
                           excerpt_of(text).text);
    size_t bits = foreseen_bits(value, operation, right), words = bits / GMP_NUMB_BITS;
    if (bits == SIZE_MAX)
        return refuse_size(name, text, w);
    size_t microseconds =
        words / WORDS_PER_MICROSECOND + words * words / SQUARED_WORDS_PER_MICROSECOND;
    outcome allowed = microseconds > 0 ? work_spend(w, microseconds) : DONE;
    if (allowed != DONE)
        return allowed;
    compute(value, operation, right);
    return arithmetic_check_size(value, name, text, w);
}
