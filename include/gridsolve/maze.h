/* A real board, with edges and blocked cells, and the fewest moves of a piece on it. */
#ifndef GRIDSOLVE_MAZE_H
#define GRIDSOLVE_MAZE_H

#include "gridsolve/leaps.h"

#include <stdint.h>

GS_BEGIN_DECLARATIONS

#define GS_MAX_MAZE_CELLS 4000000

/* What a cell holds in place of a number of moves. */
enum { GS_UNREACHED = -1, GS_BLOCKED = -2 };

/* A cell of a maze, counted from (0, 0) at the lower left. */
typedef struct {
    int32_t x, y;
} gs_cell;

typedef struct {
    int32_t width, height;
    int32_t *cells; /* row by row from the bottom; owned by the maze */
    /* A search sets these: the most moves to any cell, the number of cells reached, and the number
     * that are not blocked. */
    int32_t farthest, reached, total;
} gs_maze;

void gs_maze_init(gs_maze *maze);
void gs_maze_clear(gs_maze *maze);

/* Gives the maze this size, with every cell GS_UNREACHED. Returns GS_INVALID unless that is from 1
 * to GS_MAX_MAZE_CELLS cells. */
gs_status gs_maze_set(gs_maze *maze, size_t width, size_t height);

static inline bool gs_maze_holds(const gs_maze *maze, gs_cell cell) {
    return cell.x >= 0 && cell.x < maze->width && cell.y >= 0 && cell.y < maze->height;
}

/* Points at the value of `cell`, which has to be on the board. Before gs_maze_search, write
 * GS_BLOCKED there to block the cell, or 0 to make it a start. */
static inline int32_t *gs_maze_at(const gs_maze *maze, gs_cell cell) {
    return &maze->cells[cell.y * maze->width + cell.x];
}

/* Writes into each cell the fewest moves from any start, which is a cell that holds 0. The
 * distances of an earlier search are dropped. A leaper jumps over anything, and a rider stops
 * before the first blocked cell on which it would land. The search ends after `most_moves`, which
 * is ULONG_MAX for no limit, or with the move that reaches `goal`, which may be NULL. Returns
 * GS_INVALID if the maze is not set or the goal is off the board. */
gs_status gs_maze_search(gs_maze *maze, const gs_leaps *piece, unsigned long most_moves,
                         const gs_cell *goal, const gs_context *context);

/* Writes the k + 1 cells of a shortest path, from a start to `goal`. gs_maze_search has to have
 * reached the goal in k moves, with the same `piece`. Otherwise `path` means nothing. */
void gs_maze_path(gs_cell *path, const gs_maze *maze, const gs_leaps *piece, gs_cell goal);

GS_END_DECLARATIONS

#endif
