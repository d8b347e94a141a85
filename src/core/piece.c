/* The moves of the N-mover are the Gaussian integers of norm N. A quarter turn of a move is a move,
 * so the reachable cells are closed under multiplication by i: they are an ideal, the multiples of
 * the moves' greatest common divisor g, and one cell in |g|^2 belongs to it.
 *
 * A prime 3 mod 4 has to divide N an even number of times, or there is no move; half of them go
 * into every move. Each 2 puts 1 + i into every move. A prime 1 mod 4 offers a choice of two
 * conjugates, so it adds nothing to g. Hence |g|^2 is N without its primes 1 mod 4.
 *
 * The cost is that of factoring N, which stops as soon as it shows that there is no move. */
#include "gridsolve/piece.h"

#include "core/factors.h"
#include "core/gaussian.h"

#include <stdlib.h>

void gs_piece_init(gs_piece *piece) {
    *piece = (gs_piece){.can_move = false};
    mpz_inits(piece->n, piece->scale, NULL);
}

static void forget_primes(gs_piece *piece) {
    while (piece->split_count > 0)
        mpz_clear(piece->split[--piece->split_count].prime);
}

void gs_piece_clear(gs_piece *piece) {
    forget_primes(piece);
    free(piece->split);
    mpz_clears(piece->n, piece->scale, NULL);
}

static gs_status sort_primes(gs_piece *piece, gs_reason *found) {
    gs_prime_power *split = realloc(piece->split, (found->factor_count + 1) * sizeof *split);
    if (!split)
        return GS_NO_MEMORY;
    piece->split = split;
    for (size_t i = 0; i < found->factor_count; i++) {
        gs_prime_power *factor = &found->factors[i];
        if (gs_is_three_mod_four(factor->prime)) {
            mpz_pow_ui(factor->prime, factor->prime, factor->exponent / 2);
            mpz_mul(piece->scale, piece->scale, factor->prime);
        } else if (mpz_odd_p(factor->prime)) {
            mpz_init_set(split[piece->split_count].prime, factor->prime);
            split[piece->split_count++].exponent = factor->exponent;
        }
    }
    return GS_OK;
}

gs_status gs_piece_set(gs_piece *piece, const mpz_t n, const gs_context *context) {
    if (mpz_sgn(n) <= 0)
        return GS_INVALID;
    gs_reason found;
    gs_reason_init(&found);
    gs_status status = gs_factors_find(&found, n, false, context);
    forget_primes(piece);
    mpz_set(piece->n, n);
    mpz_set_ui(piece->scale, 1);
    piece->twos = mpz_scan1(n, 0);
    piece->can_move = found.ground == GS_BY_FACTORS;
    if (status == GS_OK && piece->can_move)
        status = sort_primes(piece, &found);
    gs_reason_clear(&found);
    return status;
}

void gs_piece_share(mpq_t share, const gs_piece *piece) {
    mpq_set_ui(share, piece->can_move, 1);
    if (piece->can_move) {
        mpz_mul(mpq_denref(share), piece->scale, piece->scale);
        mpz_mul_2exp(mpq_denref(share), mpq_denref(share), piece->twos);
    }
}

bool gs_piece_reaches(const gs_piece *piece, const mpz_t x, const mpz_t y) {
    if (!piece->can_move)
        return false;
    gaussian g;
    gs_gaussian_init(&g);
    gs_gaussian_generator(&g, piece);
    bool reaches = gs_gaussian_generates(&g, x, y);
    gs_gaussian_clear(&g);
    return reaches;
}
