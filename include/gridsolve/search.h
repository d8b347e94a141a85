/* Searches of a maze with a rule for diagonal steps, of which many can share one maze. Each costs
 * only as much as the cells that it reaches. */
#ifndef GRIDSOLVE_SEARCH_H
#define GRIDSOLVE_SEARCH_H

#include "gridsolve/maze.h"

GS_BEGIN_DECLARATIONS

/* A step to a cell that touches by a corner passes between two others. This says how many of those
 * have to be free. It holds for the leap (1, 1) and each step of its ride, and for no other. */
typedef enum { GS_ANY_DIAGONAL, GS_ONE_FREE, GS_BOTH_FREE } gs_diagonals;

typedef struct {
    const gs_leaps *piece;
    gs_diagonals diagonals;
    const gs_cell *starts; /* which may repeat */
    size_t start_count;
    /* The search ends after this many, or with the move that reaches `goal`, which may be NULL. */
    unsigned long most_moves;
    const gs_cell *goal;
} gs_search_plan;

typedef struct gs_search gs_search;

/* NULL if memory runs out, or the maze is not set. It has to keep its size and outlast the search,
 * which takes 4 bytes for each cell. gs_search_free takes NULL. */
gs_search *gs_search_new(gs_maze *maze);
void gs_search_free(gs_search *search);

/* Every cell has to be GS_BLOCKED or GS_UNREACHED. Writes the fewest moves into those that it
 * reaches, and sets the maze's `reached` and `farthest`, but not its `total`. It keeps nothing that
 * `plan` points to. GS_INVALID if a start is blocked, or a start or the goal is off the board. */
gs_status gs_search_run(gs_search *search, const gs_search_plan *plan, const gs_context *context);

/* After a run has reached `goal` in k moves: writes the k + 1 cells of a shortest path, from a
 * start to the goal. GS_INVALID if it has not. */
gs_status gs_search_path(gs_cell *path, const gs_search *search, gs_cell goal,
                         const gs_context *context);

/* Makes the cells that the last run reached GS_UNREACHED again, even if that run failed. */
void gs_search_undo(gs_search *search);

GS_END_DECLARATIONS

#endif
