/* The N-mover: a piece whose every jump is sqrt(N) long. */
#ifndef GRIDSOLVE_PIECE_H
#define GRIDSOLVE_PIECE_H

#include "gridsolve/status.h"

#include <stddef.h>

GS_BEGIN_DECLARATIONS

typedef struct {
    mpz_t prime;
    unsigned long exponent;
} gs_prime_power;

/* An N-mover with its factors, read-only to callers. If it can move, n = 2^twos * scale^2 * the
 * product of `split`. If it cannot, factoring stopped early and only `n` and `can_move` mean
 * anything. */
typedef struct {
    mpz_t n;
    bool can_move;
    unsigned long twos;
    mpz_t scale;           /* made of the primes that are 3 mod 4 */
    gs_prime_power *split; /* the primes that are 1 mod 4, rising; owned by the piece */
    size_t split_count;
} gs_piece;

void gs_piece_init(gs_piece *piece);
void gs_piece_clear(gs_piece *piece);

/* Makes `piece` the n-mover, factoring only as far as that needs. Returns GS_INVALID unless n >= 1.
 * For n below 2^64 the context is not used. Above that, primes are tested by Baillie-PSW, which is
 * not a proof. */
gs_status gs_piece_set(gs_piece *piece, const mpz_t n, const gs_context *context);

/* The share of the infinite board that the piece can reach: 0, or 1 over a whole number. */
void gs_piece_share(mpq_t share, const gs_piece *piece);

/* Whether the piece can get from the origin to (x, y). A piece with no move reaches nothing, not
 * even the origin. */
bool gs_piece_reaches(const gs_piece *piece, const mpz_t x, const mpz_t y);

GS_END_DECLARATIONS

#endif
