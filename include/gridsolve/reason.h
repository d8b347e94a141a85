/* The share of the infinite board that an N-mover reaches, with the reason for it. This can need
 * less factoring than listing the moves. */
#ifndef GRIDSOLVE_REASON_H
#define GRIDSOLVE_REASON_H

#include "gridsolve/moves.h"

GS_BEGIN_DECLARATIONS

/* If an N above 2^64 has a move (a, b) whose smaller number is from 1 to this, its share is known
 * with no factoring beyond trial division. */
#define GS_SETTLING_MOVE 1000

typedef enum {
    GS_BY_FACTORS,   /* N is factored completely, and the piece can move */
    GS_BY_MOVE,      /* `move` shows that what is unfactored has only primes 1 mod 4 */
    GS_BY_ODD_POWER, /* no move: one of `factors` is 3 mod 4 and has an odd exponent */
    GS_BY_REMAINDER  /* no move: N without its twos is 3 mod 4 */
} gs_ground;

/* An N-mover's share and the evidence for it, read-only to callers. n is `unfactored` times the
 * product of `factors`. */
typedef struct {
    mpz_t n;
    mpq_t share;
    gs_ground ground;
    gs_prime_power *factors; /* rising, each with its whole exponent; owned by the reason */
    size_t factor_count, capacity;
    mpz_t unfactored;
    gs_pair move;
} gs_reason;

void gs_reason_init(gs_reason *reason);
void gs_reason_clear(gs_reason *reason);

/* Finds the share of the n-mover, factoring only as far as that needs. Returns GS_INVALID unless
 * n >= 1. For n below 2^64 the context is not used. Above that, primes are tested by Baillie-PSW,
 * which is not a proof. */
gs_status gs_reason_set(gs_reason *reason, const mpz_t n, const gs_context *context);

GS_END_DECLARATIONS

#endif
