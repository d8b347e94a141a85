/* Arithmetic modulo an odd 64-bit number, in Montgomery's form: x is held as x 2^64 mod n, so that
 * a product is reduced by two multiplications and no division. */
#ifndef CORE_MODULAR_H
#define CORE_MODULAR_H

#include <stdint.h>

__extension__ typedef unsigned __int128 double_word;

/* WORD_INVERSE is the inverse of an odd n modulo 2^64, as a constant expression. 3n xor 2 is right
 * to five bits, and each Newton step doubles that. */
#define NEWTON_STEP(n, x) ((x) * (2 - (n) * (x)))
#define WORD_INVERSE(n)                                                                            \
    NEWTON_STEP(n, NEWTON_STEP(n, NEWTON_STEP(n, NEWTON_STEP(n, (3 * (n)) ^ 2))))

typedef struct {
    uint64_t n;
    uint64_t inverse; /* of n, modulo 2^64 */
    uint64_t one;
} modulus;

static inline modulus modulus_of(uint64_t n) {
    return (modulus){n, WORD_INVERSE(n), -n % n};
}

/* Converts an ordinary number to Montgomery's form. */
static inline uint64_t mod_from(uint64_t x, modulus m) {
    return (uint64_t)((double_word)x * m.one % m.n);
}

static inline uint64_t mod_sub(uint64_t a, uint64_t b, modulus m) {
    uint64_t wrapped = a + m.n - b;
    return a < b ? wrapped : a - b;
}

static inline uint64_t mod_add(uint64_t a, uint64_t b, modulus m) {
    return mod_sub(a, m.n - b, m);
}

static inline uint64_t mod_mul(uint64_t a, uint64_t b, modulus m) {
    double_word product = (double_word)a * b;
    uint64_t quotient = (uint64_t)product * m.inverse;
    return mod_sub((uint64_t)(product >> 64), (uint64_t)((double_word)quotient * m.n >> 64), m);
}

/* Returns the greatest common divisor of `a` and the modulus, which is the same whether or not `a`
 * is in Montgomery's form. */
static inline uint64_t mod_gcd(uint64_t a, modulus m) {
    uint64_t odd = m.n;
    while (a) {
        a >>= __builtin_ctzll(a);
        uint64_t smaller = a < odd ? a : odd, larger = a < odd ? odd : a;
        a = larger - smaller;
        odd = smaller;
    }
    return odd;
}

#endif
