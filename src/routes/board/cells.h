/* The types of `from`, `to` and `blocked`: cells as they were written, before there is a board. */
#ifndef ROUTES_BOARD_CELLS_H
#define ROUTES_BOARD_CELLS_H

#include "question/types/types.h"

/* A coordinate that is off every board is GS_MAX_MAZE_CELLS or more. */
typedef struct {
    int32_t first, second;
    bool is_name; /* and so x and y, whatever the coordinates are */
} written_cell;

/* Cells, each a name like c4 or two numbers like 2,3; or else a mark. */
typedef struct {
    buffer list; /* of written_cell */
    buffer mark; /* one character, or else empty */
    bool has_numbers;
} written_cells;

/* Exactly one cell, at least one, and any number of them, which cannot be a mark. */
extern const parameter_type ONE_CELL, SOME_CELLS, ANY_CELLS;

#endif
