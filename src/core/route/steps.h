/* Putting a route together. */
#ifndef CORE_ROUTE_STEPS_H
#define CORE_ROUTE_STEPS_H

#include "core/gaussian.h"
#include "gridsolve/route.h"

/* Empties the route and makes room for `kinds` kinds of move. */
gs_status gs_steps_start(gs_route *route, size_t kinds);

/* Plays `move` another `times` times; a negative number plays its opposite. Opposites cancel. */
void gs_steps_add(gs_route *route, const gaussian *move, const mpz_t times);

/* Drops what has cancelled, orders the steps and counts `moves`. */
void gs_steps_finish(gs_route *route);

#endif
