/* Shortest routes at any distance for a piece that is one long factor times a small N-mover. */
#ifndef CORE_ROUTE_HALFWAY_H
#define CORE_ROUTE_HALFWAY_H

#include "core/route/compass.h"
#include "gridsolve/route.h"

/* A peeled piece is one whose moves are z or conj(z) times those of a small inner N-mover. */
typedef struct peeled peeled;

/* Makes the peeled piece of z and the `inner_norm`-mover, and sets `piece` only on success. z has
 * to be coprime to its conjugate and to `inner_norm`, which is at most GS_SHORTEST_UP_TO and has
 * only primes 1 mod 4. */
gs_status gs_peeled_new(peeled **piece, const gaussian *z, unsigned long inner_norm);

/* gs_peeled_free and gs_peeled_bytes accept NULL. */
void gs_peeled_free(peeled *piece);
size_t gs_peeled_bytes(const peeled *piece);

/* Finds a shortest route to `target`, which must not be the origin. `c` has to hold all the piece's
 * moves. */
gs_status gs_halfway_route(gs_route *route, peeled *piece, const compass *c, const gaussian *target,
                           const gs_context *context);

#endif
