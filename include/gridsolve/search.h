/* Repeated searches of one maze, with a rule for diagonal steps. Each run costs only as much as the
 * cells that it reaches. */
#ifndef GRIDSOLVE_SEARCH_H
#define GRIDSOLVE_SEARCH_H

#include "gridsolve/maze.h"

GS_BEGIN_DECLARATIONS

/* A diagonal step passes between two cells, and this rule says how many of them have to be free. It
 * applies only to the leap (1, 1), and to each step of that leap's ride. */
typedef enum { GS_ANY_DIAGONAL, GS_ONE_FREE, GS_BOTH_FREE } gs_diagonals;

/* What to search for. Only `piece` is required, and a member that is left out sets no limit. */
typedef struct {
    const gs_leaps *piece;
    gs_diagonals diagonals;
    const gs_cell *starts; /* a cell may be listed more than once */
    size_t start_count;
    unsigned long most_moves; /* the search ends after this many moves, if that is above 0 */
    const gs_cell *goal;      /* it also ends with the move that reaches this; may be NULL */
    bool is_limited;          /* makes a `most_moves` of 0 a limit too, so that nothing moves */
} gs_search_plan;

typedef struct gs_search gs_search;

/* Makes a search of `maze`, which takes 4 to 4.5 bytes a cell. Returns NULL if memory runs out or
 * the maze is not set. The maze has to keep its size and outlast the search. gs_search_free accepts
 * NULL. */
gs_search *gs_search_new(gs_maze *maze);
void gs_search_free(gs_search *search);

/* Undoes this search's last run. Then writes the fewest moves from the plan's starts into each cell
 * reached, and sets the maze's `reached` and `farthest`. A leaper jumps over anything, and a rider
 * stops before the first blocked cell on which it would land. No cell may still hold a distance
 * from any other search. Nothing that `plan` points to is kept. Returns GS_INVALID if the plan has
 * no piece, a start is missing or blocked, a start or the goal is off the board, or the maze has
 * changed its size. */
gs_status gs_search_run(gs_search *search, const gs_search_plan *plan, const gs_context *context);

/* Writes the k + 1 cells of a shortest path from a start to `goal`, which the last run reached in k
 * moves. Returns GS_INVALID if that run did not reach it. */
gs_status gs_search_path(gs_cell *path, const gs_search *search, gs_cell goal,
                         const gs_context *context);

/* Makes the cells that the last run reached GS_UNREACHED again, even if that run failed. A cell
 * that has since been blocked stays so. */
void gs_search_undo(gs_search *search);

GS_END_DECLARATIONS

#endif
