#include "core/gaussian.h"

#include <assert.h>

void gs_gaussian_init(gaussian *z) {
    mpz_init(z->x);
    mpz_init(z->y);
}

void gs_gaussian_clear(gaussian *z) {
    mpz_clear(z->x);
    mpz_clear(z->y);
}

void gs_gaussian_set(gaussian *z, const gaussian *from) {
    mpz_set(z->x, from->x);
    mpz_set(z->y, from->y);
}

void gs_gaussian_set_si(gaussian *z, long x, long y) {
    mpz_set_si(z->x, x);
    mpz_set_si(z->y, y);
}

void gs_gaussian_conjugate(gaussian *z, const gaussian *from) {
    mpz_set(z->x, from->x);
    mpz_neg(z->y, from->y);
}

void gs_gaussian_sub(gaussian *difference, const gaussian *a, const gaussian *b) {
    mpz_sub(difference->x, a->x, b->x);
    mpz_sub(difference->y, a->y, b->y);
}

void gs_gaussian_add_times(gaussian *sum, const gaussian *z, const mpz_t times) {
    mpz_addmul(sum->x, z->x, times);
    mpz_addmul(sum->y, z->y, times);
}

void gs_gaussian_scale(gaussian *product, const gaussian *z, const mpz_t times) {
    mpz_mul(product->x, z->x, times);
    mpz_mul(product->y, z->y, times);
}

void gs_gaussian_mul(gaussian *product, const gaussian *a, const gaussian *b) {
    gaussian result;
    gs_gaussian_init(&result);
    mpz_mul(result.x, a->x, b->x);
    mpz_submul(result.x, a->y, b->y);
    mpz_mul(result.y, a->x, b->y);
    mpz_addmul(result.y, a->y, b->x);
    mpz_swap(product->x, result.x);
    mpz_swap(product->y, result.y);
    gs_gaussian_clear(&result);
}

void gs_gaussian_norm(mpz_t norm, const gaussian *z) {
    mpz_mul(norm, z->x, z->x);
    mpz_addmul(norm, z->y, z->y);
}

void gs_gaussian_turn(gaussian *z) {
    mpz_swap(z->x, z->y);
    mpz_neg(z->x, z->x);
}

void gs_gaussian_cross(mpz_t cross, const gaussian *a, const gaussian *b) {
    mpz_mul(cross, a->x, b->y);
    mpz_submul(cross, a->y, b->x);
}

void gs_divide_to_nearest(mpz_t value, const mpz_t divisor) {
    mpz_mul_2exp(value, value, 1);
    mpz_add(value, value, divisor);
    mpz_fdiv_q(value, value, divisor);
    mpz_fdiv_q_2exp(value, value, 1);
}

void gs_invert(mpz_t value, const mpz_t modulus) {
    int is_coprime = mpz_invert(value, value, modulus);
    assert(is_coprime);
}

void gs_gaussian_divide(gaussian *quotient, const gaussian *a, const gaussian *b) {
    gaussian conjugate;
    mpz_t norm;
    gs_gaussian_init(&conjugate);
    mpz_init(norm);
    gs_gaussian_conjugate(&conjugate, b);
    gs_gaussian_norm(norm, b);
    gs_gaussian_mul(quotient, a, &conjugate);
    gs_divide_to_nearest(quotient->x, norm);
    gs_divide_to_nearest(quotient->y, norm);
    gs_gaussian_clear(&conjugate);
    mpz_clear(norm);
}

/* Cornacchia: in Euclid's algorithm on p and a square root of -1 modulo p, the first two remainders
 * below sqrt(p) are x and y. A non-residue to the power (p - 1) / 4 is such a root. */
void gs_gaussian_split_prime(gaussian *z, const mpz_t prime) {
    unsigned long non_residue = 2;
    while (mpz_ui_kronecker(non_residue, prime) != -1)
        non_residue++;
    mpz_set_ui(z->x, non_residue);
    mpz_tdiv_q_2exp(z->y, prime, 2);
    mpz_powm(z->y, z->x, z->y, prime);

    mpz_t root;
    mpz_init(root);
    mpz_sqrt(root, prime);
    mpz_set(z->x, prime);
    while (mpz_cmp(z->x, root) > 0) {
        mpz_mod(z->x, z->x, z->y);
        mpz_swap(z->x, z->y);
    }
    gs_gaussian_norm(root, z);
    assert(mpz_cmp(root, prime) == 0);
    mpz_clear(root);
}

/* The generator is scale (1 + i)^twos, less the quarter turns in (1 + i)^2 = 2i. */
void gs_gaussian_generator(gaussian *z, const gs_piece *piece) {
    mpz_mul_2exp(z->x, piece->scale, piece->twos / 2);
    mpz_mul_ui(z->y, z->x, piece->twos % 2);
}

void gs_gaussian_generator_of_leaps(gaussian *z, const gs_leaps *piece) {
    const gs_leap *end = piece->leaps + piece->count;
    mpz_set_ui(z->x, 0);
    for (const gs_leap *leap = piece->leaps; leap < end; leap++) {
        mpz_gcd(z->x, z->x, leap->a);
        mpz_gcd(z->x, z->x, leap->b);
    }
    /* After the gcd's twos, the next bit is the parity of a number divided by the gcd. */
    mp_bitcnt_t twos = mpz_scan1(z->x, 0);
    bool keeps_colour = true;
    for (const gs_leap *leap = piece->leaps; leap < end; leap++)
        keeps_colour &= mpz_tstbit(leap->a, twos) == mpz_tstbit(leap->b, twos);
    mpz_mul_ui(z->y, z->x, keeps_colour);
}

/* The multiples of s have both coordinates divisible by s. Those of s (1 + i) also have (x + y) / s
 * even. */
bool gs_gaussian_generates(const gaussian *generator, const mpz_t x, const mpz_t y) {
    mpz_t period;
    mpz_init(period);
    mpz_add(period, generator->x, generator->y);
    bool generates = mpz_divisible_p(x, generator->x) && mpz_congruent_p(x, y, period);
    mpz_clear(period);
    return generates;
}
