/* A piece whose moves are z or conj(z) times those of a small inner N-mover. */
#ifndef CORE_ROUTE_PEELED_H
#define CORE_ROUTE_PEELED_H

#include "core/route/section.h"
#include "core/route/shortest.h"

/* The moves fall into two families: the multiples of factors[0] = z, and of its conjugate. */
typedef struct {
    gaussian factors[2];
    mpz_t norm; /* of z */

    compass inner_compass;
    shortest_tables inner_tables;

    /* A family needs at least h(t) moves to reach t: the largest t x side / scale. */
    gaussian sides[2][MAX_SIDES];
    size_t side_count;
    mpz_t scale;
} peeled;

/* Sets `piece` only on success. z has to be coprime to its conjugate and to `inner_norm`, which is
 * at most GS_SHORTEST_UP_TO and has only primes 1 mod 4. */
gs_status gs_peeled_new(peeled **piece, const gaussian *z, unsigned long inner_norm);

/* Takes NULL. */
void gs_peeled_free(peeled *piece);

/* A shortest route of the inner piece. This folds `target`. */
gs_status gs_peeled_inner_route(gs_route *route, peeled *piece, gaussian *target,
                                const gs_context *context);

/* The inner moves u and v that flank a cell, and what is left of it modulo those two. */
typedef struct {
    unsigned long u, along_u, along_v;
} cell_class;

/* Adds to `moves` the fewest that the inner piece needs for `target`, which is not the origin, if
 * u and v may be played a negative number of times. */
gs_status gs_peeled_relax(mpz_t moves, cell_class *class, peeled *piece, const gaussian *target,
                          const gs_context *context);

#endif
