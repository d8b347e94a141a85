/* The inside of a gs_search, and the single step on a maze, which maze.c and paths.c share. */
#ifndef CORE_STEPPING_H
#define CORE_STEPPING_H

#include "gridsolve/search.h"

#include "core/small_piece.h"

enum { STEPS_PER_POLL = 1 << 16 };

typedef struct {
    int32_t x, y;
    int32_t free_sides; /* how many of the two cells that it passes between have to be free */
} direction;

struct gs_search {
    gs_maze *maze;
    /* The moves that fit on the board, those of the leapers first. */
    direction directions[MAX_SMALL_MOVES];
    size_t count, first_rider;
    /* The indexes of the cells reached, in the order of reaching them, with room for one more. */
    int32_t *queue;
    size_t reached;
    int32_t width, height; /* of the maze when the search was made */
    size_t undoings;       /* so far, by which a gs_paths can tell that its run is gone */
};

/* Whether the maze still has the size that the search was made for. */
static inline bool fits_its_maze(const gs_search *s) {
    return s->width == s->maze->width && s->height == s->maze->height;
}

/* Moves `at` one step, and returns the maze's value there. A step off the board, or against the
 * rule for diagonals, returns GS_BLOCKED. */
static inline int32_t step(const gs_maze *maze, gs_cell *at, direction d) {
    gs_cell from = *at;
    *at = (gs_cell){from.x + d.x, from.y + d.y};
    if (!gs_maze_holds(maze, *at))
        return GS_BLOCKED;
    if (d.free_sides > 0 &&
        d.free_sides > (*gs_maze_at(maze, (gs_cell){at->x, from.y}) != GS_BLOCKED) +
                           (*gs_maze_at(maze, (gs_cell){from.x, at->y}) != GS_BLOCKED))
        return GS_BLOCKED;
    return *gs_maze_at(maze, *at);
}

/* Polls the context and resets `steps` once they reach STEPS_PER_POLL. Work is counted in steps and
 * not in cells, since one cell of a rider can take thousands. */
static inline bool must_stop(size_t *steps, const gs_context *context) {
    if (*steps < STEPS_PER_POLL)
        return false;
    *steps = 0;
    return gs_should_stop(context);
}

#endif
