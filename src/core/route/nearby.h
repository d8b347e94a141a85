/* The fewest moves to cells near the origin, by breadth-first search. */
#ifndef CORE_ROUTE_NEARBY_H
#define CORE_ROUTE_NEARBY_H

#include "core/small_piece.h"

/* The boards searched so far; NULL to begin with. */
typedef struct nearby nearby;

void gs_nearby_free(nearby *boards);
size_t gs_nearby_bytes(const nearby *boards);

/* Adds to `times` how often a shortest route to `target` plays each move. Time and memory grow
 * with the square of the distance. */
gs_status gs_nearby_route(long *times, nearby **boards, const small_piece *piece, cell target,
                          const gs_context *context);

#endif
