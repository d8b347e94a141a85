/* An integer of any size that stays a machine word for as long as it fits one. A call to GMP costs
 * some fifty instructions even for small numbers, so a formula of many short steps is written with
 * these. It is still stated once, and is exact at every size. */
#ifndef CORE_INTEGER_H
#define CORE_INTEGER_H

#include <gmp.h>
#include <limits.h>
#include <stdbool.h>

/* Starts as zeros, which is 0. It must not be copied once it has been written to. */
typedef struct {
    long word;
    mpz_srcptr large; /* the value in place of `word`, or NULL */
    bool has_storage;
    mpz_t storage;
} integer;

/* An integer that borrows `value`. */
static inline integer integer_of(const mpz_t value) {
    bool fits = mpz_size(value) <= 1 && mpz_getlimbn(value, 0) <= LONG_MAX;
    return (integer){mpz_sgn(value) * (long)(fits ? mpz_getlimbn(value, 0) : 0),
                     .large = fits ? NULL : value};
}

static inline void integer_clear(integer *z) {
    if (z->has_storage)
        mpz_clear(z->storage);
}

static inline int integer_sign(const integer *z) {
    return z->large ? mpz_sgn(z->large) : (z->word > 0) - (z->word < 0);
}

static inline void integer_get(mpz_t value, const integer *z) {
    if (z->large)
        mpz_set(value, z->large);
    else
        mpz_set_si(value, z->word);
}

/* Sets `z` by one of GMP's operations, for when words are not enough. */
void gs_integer_operate(integer *z, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                        const integer *a, const integer *b);

/* Defines integer_add, integer_sub and integer_mul, whose result `z` may be one of the operands. */
#define INTEGER_OPERATION(name)                                                                    \
    static inline void integer_##name(integer *z, const integer *a, const integer *b) {            \
        long word = 0;                                                                             \
        if (a->large || b->large || __builtin_##name##_overflow(a->word, b->word, &word)) {        \
            gs_integer_operate(z, mpz_##name, a, b);                                               \
        } else {                                                                                   \
            z->word = word;                                                                        \
            z->large = NULL;                                                                       \
        }                                                                                          \
    }
INTEGER_OPERATION(add)
INTEGER_OPERATION(sub)
INTEGER_OPERATION(mul)

#endif
