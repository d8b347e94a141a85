/* All the shortest paths to a cell of a maze: how many there are, and each in turn. */
#ifndef GRIDSOLVE_PATHS_H
#define GRIDSOLVE_PATHS_H

#include "gridsolve/search.h"

GS_BEGIN_DECLARATIONS

/* A path is the cells on which the piece stops, so two moves that join the same two cells are one.
 */
typedef struct gs_paths gs_paths;

/* NULL if memory runs out. `search` and its maze must stay as a run left them until gs_paths_free,
 * which takes NULL. */
gs_paths *gs_paths_new(const gs_search *search);
void gs_paths_free(gs_paths *paths);

/* The memory that it holds, or is about to take. A context is polled before each rise, and may ask
 * this then. */
size_t gs_paths_bytes(const gs_paths *paths);

/* Counts the shortest paths from all starts to `goal`: 1 if that is a start, and 0 if the run has
 * not reached it. GS_INVALID if it is off the board, or if this has been called before. */
gs_status gs_paths_count(mpz_t count, gs_paths *paths, gs_cell goal, const gs_context *context);

/* Then this gives them in dictionary order, in which a cell comes first if it is further left, or
 * else lower. It points `path` at the k + 1 cells of the next, which last until the next call, or
 * sets it to NULL after the last. GS_INVALID before a count, or after a failure. */
gs_status gs_paths_next(const gs_cell **path, gs_paths *paths, const gs_context *context);

GS_END_DECLARATIONS

#endif
