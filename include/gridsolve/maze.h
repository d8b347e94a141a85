/* A real board, with edges and blocked cells. search.h finds the fewest moves of a piece on it. */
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
    /* A search sets these: the most moves to any cell, and the number of cells reached. */
    int32_t farthest, reached;
} gs_maze;

void gs_maze_init(gs_maze *maze);
void gs_maze_clear(gs_maze *maze);

/* Gives the maze this size, with every cell GS_UNREACHED. Returns GS_INVALID unless that is from 1
 * to GS_MAX_MAZE_CELLS cells. */
gs_status gs_maze_set(gs_maze *maze, size_t width, size_t height);

static inline bool gs_maze_holds(const gs_maze *maze, gs_cell cell) {
    return cell.x >= 0 && cell.x < maze->width && cell.y >= 0 && cell.y < maze->height;
}

/* Points at the value of `cell`, which has to be on the board. Write GS_BLOCKED there to block
 * the cell. */
static inline int32_t *gs_maze_at(const gs_maze *maze, gs_cell cell) {
    return &maze->cells[cell.y * maze->width + cell.x];
}

GS_END_DECLARATIONS

#endif
