/* Putting a route together, and turning it. */
#ifndef CORE_ROUTE_STEPS_H
#define CORE_ROUTE_STEPS_H

#include "core/gaussian.h"
#include "gridsolve/route.h"

/* Empties the route and makes room for `kinds` kinds of move. */
gs_status gs_steps_start(gs_route *route, size_t kinds);

/* Adds `move` to the route `times` times, or its opposite if that is negative. Opposites cancel. A
 * new kind of move needs room from gs_steps_start. */
void gs_steps_add(gs_route *route, const gaussian *move, const mpz_t times);

/* Completes a route after the last gs_steps_add: drops the steps that have cancelled, puts the most
 * used first, and counts `moves`. */
void gs_steps_finish(gs_route *route);

/* The quarter turns and the mirroring that folded a target. Folding lets the eight symmetric
 * targets share their tables, and get the same length even where it is not proved best. */
typedef struct {
    int turns;
    bool mirrored;
} symmetry;

/* Turns and mirrors `target` until 0 <= y <= x, and returns what it did. */
symmetry gs_symmetry_fold(gaussian *target);

/* Makes a route to the folded target lead to the original one. */
void gs_symmetry_unfold(gs_route *route, symmetry s);

#endif
