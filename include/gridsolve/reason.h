/* An N-mover's share, and why it is what it is. This can need less factoring than its moves. */
#ifndef GRIDSOLVE_REASON_H
#define GRIDSOLVE_REASON_H

#include "gridsolve/moves.h"

GS_BEGIN_DECLARATIONS

/* A move (a, b) with b up to this settles the share of an N above 2^64 with no more factoring. */
#define GS_SETTLING_MOVE 1000

typedef enum {
    GS_BY_FACTORS,   /* N is factored completely, and the piece can move */
    GS_BY_MOVE,      /* `move` shows that what is unfactored has only primes 1 mod 4 */
    GS_BY_ODD_POWER, /* no move: one of `factors` is 3 mod 4 and has an odd exponent */
    GS_BY_REMAINDER  /* no move: N without its twos is 3 mod 4 */
} gs_ground;

/* Read-only to callers. n is `unfactored` times the product of `factors`. */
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

/* Factors n only as far as its share needs. GS_INVALID unless n >= 1. Below 2^64 the context is
 * not used. Above, primality is Baillie-PSW and not a proof. */
gs_status gs_reason_set(gs_reason *reason, const mpz_t n, const gs_context *context);

GS_END_DECLARATIONS

#endif
