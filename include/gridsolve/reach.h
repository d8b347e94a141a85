/* How many cells of the infinite board a piece reaches in a number of moves. */
#ifndef GRIDSOLVE_REACH_H
#define GRIDSOLVE_REACH_H

#include "gridsolve/leaps.h"

GS_BEGIN_DECLARATIONS

/* The most that a number of moves times the piece's largest number may be. */
#define GS_MAX_REACH 4096

/* Keeps the search, so that a larger number of moves goes on from a smaller one. */
typedef struct gs_reach gs_reach;

/* NULL if memory runs out. It does not keep `piece`. gs_reach_free takes NULL. */
gs_reach *gs_reach_new(const gs_leaps *piece);
void gs_reach_free(gs_reach *reach);

/* The memory that it holds now. */
size_t gs_reach_bytes(const gs_reach *reach);

/* Counts the cells that take `moves` at the fewest, and those that take at most that. GS_INVALID
 * for a piece with a rider, or past GS_MAX_REACH. */
gs_status gs_reach_count(unsigned long *exactly, unsigned long *within, gs_reach *reach,
                         unsigned long moves, const gs_context *context);

GS_END_DECLARATIONS

#endif
