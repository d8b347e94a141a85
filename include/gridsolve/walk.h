/* Walking along the square that is centred on the origin and passes through the start. */
#ifndef GRIDSOLVE_WALK_H
#define GRIDSOLVE_WALK_H

#include "gridsolve/status.h"

GS_BEGIN_DECLARATIONS

typedef struct {
    mpq_t x, y;   /* where the walk ends */
    mpq_t radius; /* half the square's side */
    mpz_t laps;   /* whole times round, in either direction */
    mpq_t rest;   /* the distance left after the laps, with the sign of the whole */
} gs_walk;

void gs_walk_init(gs_walk *walk);
void gs_walk_clear(gs_walk *walk);

/* Walks `distance` counter-clockwise from (x, y), or clockwise if it is negative. The arguments may
 * be any canonical rationals. A walk from the origin stays there, with no laps and no rest. */
void gs_walk_solve(gs_walk *walk, const mpq_t x, const mpq_t y, const mpq_t distance);

GS_END_DECLARATIONS

#endif
