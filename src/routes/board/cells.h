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
    bool has_numbers;
    bool looks_like_matrix; /* lines of 0 and 1, which pair up into cells that repeat */
    uint32_t mark;          /* or 0 */
    char spelt_mark[sizeof "\U0010FFFF"];
} written_cells;

/* Exactly one cell, at least one, and any number of them, which cannot be a mark. */
extern const parameter_type ONE_CELL, SOME_CELLS, ANY_CELLS;

#endif
