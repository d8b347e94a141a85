/* Shortest routes at any distance, for a compass of short moves. */
#ifndef CORE_ROUTE_SHORTEST_H
#define CORE_ROUTE_SHORTEST_H

#include "core/route/compass.h"
#include "gridsolve/route.h"

enum { BOTH_FREE, U_FREE, V_FREE, RELAXATIONS };

typedef struct relaxation relaxation;
typedef struct nearby nearby;

/* The tables that the routes of one compass share, each made on first need. Start from all zeros,
 * and never use them with another compass. */
typedef struct {
    small_piece piece;
    relaxation *relaxations[MAX_SMALL_MOVES][RELAXATIONS]; /* by the move u */
    nearby *boards;                                        /* the boards searched so far */
} shortest_tables;

void gs_shortest_clear(shortest_tables *tables);
size_t gs_shortest_bytes(const shortest_tables *tables);

/* Finds a shortest route to `target`, which must not be the origin. `c` has to be complete. */
gs_status gs_shortest_route(gs_route *route, shortest_tables *tables, const compass *c,
                            const gaussian *target, const gs_context *context);

#endif
