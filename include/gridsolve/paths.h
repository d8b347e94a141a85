/* All the shortest paths to a cell of a maze: how many there are, and each in turn. */
#ifndef GRIDSOLVE_PATHS_H
#define GRIDSOLVE_PATHS_H

#include "gridsolve/search.h"

GS_BEGIN_DECLARATIONS

/* Counts and lists the shortest paths to one goal. A path is the cells on which the piece stops, so
 * two moves that join the same two cells count as one. */
typedef struct gs_paths gs_paths;

/* Returns NULL if memory runs out. `search` and its maze must stay as gs_search_run left them until
 * gs_paths_free, which accepts NULL. */
gs_paths *gs_paths_new(const gs_search *search);
void gs_paths_free(gs_paths *paths);

/* Returns the memory that `paths` holds or is about to take. The context is polled before each
 * allocation, so its `stop` can call this and refuse. */
size_t gs_paths_bytes(const gs_paths *paths);

/* Counts the shortest paths from all starts to `goal`: 1 if that is a start, and 0 if the search
 * has not reached it. Returns GS_INVALID if the goal is off the board, or if `paths` has been used
 * for a count before. */
gs_status gs_paths_count(mpz_t count, gs_paths *paths, gs_cell goal, const gs_context *context);

/* Points `path` at the k + 1 cells of the next shortest path of k moves, or sets it to NULL after
 * the last. The cells last until the next call. Paths come in dictionary order, in which a cell
 * comes first if it is further left, or else lower. Returns GS_INVALID before gs_paths_count,
 * after a failure, or once the search has been undone or run again. */
gs_status gs_paths_next(const gs_cell **path, gs_paths *paths, const gs_context *context);

GS_END_DECLARATIONS

#endif
