/* A corner c lies along x c lines away. The sum of the squares of those numbers is a quadratic form
 * in `along`, which is within a constant of the figure's squared width in lines. Lagrange's
 * reduction, which is Euclid's algorithm on two vectors, finds the vector that makes it least. */
#include "core/route/basis.h"

enum { ALONG, MIXED, ACROSS };

void gs_basis_init(basis *b) {
    gs_gaussian_init(&b->along);
    gs_gaussian_init(&b->across);
    gs_gaussian_set_si(&b->along, 1, 0);
    gs_gaussian_set_si(&b->across, 0, 1);
    mpz_inits(b->gram[ALONG], b->gram[MIXED], b->gram[ACROSS], NULL);
}

void gs_basis_clear(basis *b) {
    gs_gaussian_clear(&b->along);
    gs_gaussian_clear(&b->across);
    mpz_clears(b->gram[ALONG], b->gram[MIXED], b->gram[ACROSS], NULL);
}

/* One unit of width in every direction keeps the form above 0 for a figure that is a segment. */
void gs_basis_start_figure(basis *b) {
    gs_gaussian_norm(b->gram[ALONG], &b->along);
    gs_gaussian_norm(b->gram[ACROSS], &b->across);
    mpz_mul(b->gram[MIXED], b->along.x, b->across.x);
    mpz_addmul(b->gram[MIXED], b->along.y, b->across.y);
}

void gs_basis_add_corner(basis *b, const gaussian *corner) {
    mpz_t first, second;
    mpz_inits(first, second, NULL);
    gs_gaussian_cross(first, &b->along, corner);
    gs_gaussian_cross(second, &b->across, corner);
    mpz_addmul(b->gram[ALONG], first, first);
    mpz_addmul(b->gram[MIXED], first, second);
    mpz_addmul(b->gram[ACROSS], second, second);
    mpz_clears(first, second, NULL);
}

static void swap_vectors(basis *b) {
    mpz_swap(b->along.x, b->across.x);
    mpz_swap(b->along.y, b->across.y);
    mpz_neg(b->across.x, b->across.x);
    mpz_neg(b->across.y, b->across.y);
    mpz_swap(b->gram[ALONG], b->gram[ACROSS]);
    mpz_neg(b->gram[MIXED], b->gram[MIXED]);
}

void gs_basis_reduce(basis *b) {
    mpz_t times;
    mpz_init(times);
    do {
        if (mpz_cmp(b->gram[ACROSS], b->gram[ALONG]) < 0)
            swap_vectors(b);
        mpz_neg(times, b->gram[MIXED]);
        gs_divide_to_nearest(times, b->gram[ALONG]);
        gs_gaussian_add_times(&b->across, &b->along, times);
        mpz_addmul(b->gram[ACROSS], b->gram[MIXED], times);
        mpz_addmul(b->gram[MIXED], b->gram[ALONG], times);
        mpz_addmul(b->gram[ACROSS], b->gram[MIXED], times);
    } while (mpz_cmp(b->gram[ACROSS], b->gram[ALONG]) < 0);
    mpz_clear(times);
}
