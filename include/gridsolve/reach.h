/* How many cells of the infinite board a piece reaches in a number of moves. */
#ifndef GRIDSOLVE_REACH_H
#define GRIDSOLVE_REACH_H

#include "gridsolve/leaps.h"

GS_BEGIN_DECLARATIONS

/* The limit on the number of moves times gs_leaps_longest of the piece. */
#define GS_MAX_REACH 4096

/* The search for one piece, kept so that a count for more moves goes on from an earlier one. */
typedef struct gs_reach gs_reach;

/* Returns NULL if memory runs out. The result keeps no pointer to `piece`. gs_reach_free accepts
 * NULL. */
gs_reach *gs_reach_new(const gs_leaps *piece);
void gs_reach_free(gs_reach *reach);

/* Returns the memory that `reach` holds now, which grows with the moves counted. */
size_t gs_reach_bytes(const gs_reach *reach);

/* Counts the cells whose distance from the origin is exactly `moves`, and those where it is at most
 * that. Returns GS_INVALID for a piece with a rider, or if `moves` times the piece's largest number
 * is above GS_MAX_REACH. */
gs_status gs_reach_count(unsigned long *exactly, unsigned long *within, gs_reach *reach,
                         unsigned long moves, const gs_context *context);

GS_END_DECLARATIONS

#endif
