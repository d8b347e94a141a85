/* Putting a route together, and turning it. */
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

/* The eight symmetric targets share their tables, and get the same length even where it is not
 * proved best. A target is turned to within 45 degrees of the x axis, and mirrored above it. */
typedef struct {
    int turns;
    bool mirrored;
} symmetry;

symmetry gs_symmetry_fold(gaussian *target);

/* Makes a route to the folded target lead to the original one. */
void gs_symmetry_unfold(gs_route *route, symmetry s);

#endif
