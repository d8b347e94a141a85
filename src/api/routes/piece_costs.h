/* What the N-mover's routes cost, by the size of N. */
#ifndef API_ROUTES_PIECE_COSTS_H
#define API_ROUTES_PIECE_COSTS_H

#include "gridsolve/route.h"

static inline size_t digits_of(const mpz_t n) {
    return mpz_sizeinbase(n, 10);
}

/* Beyond a word it is trial division, and a primality test that is cubic in the length. */
static inline size_t factoring_microseconds(const mpz_t n) {
    size_t words = mpz_size(n), bits = mpz_sizeinbase(n, 2);
    if (words > 1)
        return 250 + words * words * words / 4;
    return bits <= 32 ? 4 : bits <= 48 ? 25 : 100;
}

/* The tables grow with the square of a small N, and any larger N may reduce to the worst one. This
 * leaves the target out, so that a batch keeps the items of one piece together. */
static inline size_t routing_microseconds(const mpz_t n) {
    size_t norm = mpz_cmp_ui(n, GS_SHORTEST_UP_TO) < 0 ? mpz_get_ui(n) : GS_SHORTEST_UP_TO;
    return 2 * factoring_microseconds(n) + 20 + norm * norm / 25;
}

#endif
