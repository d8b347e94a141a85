/* Gaussian integers x + yi: cells and moves, with a multiplication that turns and stretches. In the
 * arithmetic here, a Gaussian output may be one of the inputs. */
#ifndef CORE_GAUSSIAN_H
#define CORE_GAUSSIAN_H

#include "gridsolve/leaps.h"
#include "gridsolve/piece.h"

typedef struct {
    mpz_t x, y;
} gaussian;

static inline bool gs_gaussian_is_zero(const gaussian *z) {
    return mpz_sgn(z->x) == 0 && mpz_sgn(z->y) == 0;
}

void gs_gaussian_init(gaussian *z);
void gs_gaussian_clear(gaussian *z);
void gs_gaussian_set(gaussian *z, const gaussian *from);
void gs_gaussian_set_si(gaussian *z, long x, long y);
void gs_gaussian_conjugate(gaussian *z, const gaussian *from);
void gs_gaussian_sub(gaussian *difference, const gaussian *a, const gaussian *b);
void gs_gaussian_add_times(gaussian *sum, const gaussian *z, const mpz_t times);
void gs_gaussian_scale(gaussian *product, const gaussian *z, const mpz_t times);
void gs_gaussian_mul(gaussian *product, const gaussian *a, const gaussian *b);
void gs_gaussian_norm(mpz_t norm, const gaussian *z);

/* Multiplies by i, a quarter turn counter-clockwise. */
void gs_gaussian_turn(gaussian *z);

/* Sets `cross` to a.x b.y - a.y b.x, which is positive if b lies counter-clockwise of a. */
void gs_gaussian_cross(mpz_t cross, const gaussian *a, const gaussian *b);

/* Divides `value` in place by a positive `divisor`, rounding to the nearest whole number. */
void gs_divide_to_nearest(mpz_t value, const mpz_t divisor);

/* Replaces `value` with its inverse modulo `modulus`. The two have to be coprime. */
void gs_invert(mpz_t value, const mpz_t modulus);

/* The Gaussian integer nearest to a / b, for b other than 0. */
void gs_gaussian_divide(gaussian *quotient, const gaussian *a, const gaussian *b);

/* A Gaussian prime whose norm is `prime`, which must be 1 mod 4. */
void gs_gaussian_split_prime(gaussian *z, const mpz_t prime);

/* Sets `z` to the generator of an N-mover that can move: the greatest common divisor of its moves,
 * whose multiples are the cells that it reaches. */
void gs_gaussian_generator(gaussian *z, const gs_piece *piece);

/* Sets `z` to the greatest common divisor of the moves of a piece with at least one leap. */
void gs_gaussian_generator_of_leaps(gaussian *z, const gs_leaps *piece);

/* Whether (x, y) is a multiple of a piece's generator, which is s or s (1 + i) for a whole s. */
bool gs_gaussian_generates(const gaussian *generator, const mpz_t x, const mpz_t y);

#endif
