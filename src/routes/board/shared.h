/* What the routes about a real board share: their first parameters, and the search. */
#ifndef ROUTES_BOARD_SHARED_H
#define ROUTES_BOARD_SHARED_H

#include "gridsolve/maze.h"
#include "routes/board/map.h"
#include "routes/pictures.h"
#include "text/square_name.h"

/* Cells, each a name like c4 or two numbers like 2,3. */

/* Exactly one, at least one, and any number. The value is a buffer of gs_cell, in which a
 * coordinate that is off every board is GS_MAX_MAZE_CELLS or more. */
extern const parameter_type ONE_CELL, SOME_CELLS, ANY_CELLS;

typedef struct {
    const gs_cell *start, *end;
} cell_list;

/* `value` may be NULL. */
cell_list cells_of(const buffer *value);

/* A route's parameters start with these. */
enum { THE_PIECE, FROM, WIDTH, HEIGHT, THE_MAP, BLOCKED, BOARD_PARAMETER_COUNT };

#define BOARD_PARAMETERS(type_of_from)                                                             \
    [THE_PIECE] = PIECE_PARAMETER, [FROM] = {"from", type_of_from, .required = true},              \
    [WIDTH] = {"width", &COUNT, .min = 1, .fallback = "8"},                                        \
    [HEIGHT] = {"height", &COUNT, .min = 1, .fallback = "8"},                                      \
    [THE_MAP] = {.name = "map", .type = &MAP}, [BLOCKED] = {.name = "blocked", .type = &ANY_CELLS}

/* Checks the size of the board, and that every cell given lies on it. */
bool board_check(const arguments *a, problem *p);

estimate board_estimate(const arguments *a);

typedef struct {
    const gs_cell *target; /* or NULL */
    bool ends_at_target;
    mpz_srcptr most_moves; /* or NULL */
} board_limits;

/* Sets up the initialised `maze`, and searches it. It makes that check itself too. */
outcome board_search(gs_maze *maze, question *q, board_limits limits);

/* Sets `path` to the cells of a shortest path, for the caller to free, or to NULL if there is none.
 */
outcome board_path(gs_cell **path, const gs_maze *maze, question *q, gs_cell target);

#endif
