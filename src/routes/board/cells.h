/* Cells of a board, each a name like c4 or two numbers like 2,3. */
#ifndef ROUTES_BOARD_CELLS_H
#define ROUTES_BOARD_CELLS_H

#include "gridsolve/maze.h"
#include "question/types/parameter.h"

/* Exactly one, at least one, and any number. The value is a buffer of gs_cell, in which a
 * coordinate that is off every board is GS_MAX_MAZE_CELLS or more. */
extern const parameter_type ONE_CELL, SOME_CELLS, ANY_CELLS;

typedef struct {
    const gs_cell *start, *end;
} cell_list;

/* `value` may be NULL. */
cell_list cells_of(const buffer *value);

#endif
