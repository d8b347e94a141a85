/* Boards that are small enough to draw cell by cell. */
#ifndef SVG_CELLS_H
#define SVG_CELLS_H

#include "svg/canvas.h"
#include "text/square_name.h"

/* In pixels. */
static const int COORDINATE_ROOM = 18;

typedef struct {
    point corner; /* upper left */
    point cell;   /* the width and height of one cell */
    long columns, rows;
    bool counts_from_top; /* whether numeric labels count rows from the top */
} grid;

/* Returns the centre on the canvas of a cell, which is counted from the lower left. */
point grid_centre(const grid *g, long column, long row);

/* Draws one path with `attributes`, which has a square subpath for each cell that passes `test`.
 * Cells are counted from the lower left. */
void grid_fill(canvas *c, const grid *g, const char *attributes,
               bool (*test)(const void *data, long column, long row), const void *data);

void grid_draw_lines(canvas *c, const grid *g, const char *colour);

/* Labels the columns below `bottom` and the rows to the left of the grid, within COORDINATE_ROOM.
 * The labels are files and ranks if `named`, else numbers from 0. Where not every number fits, they
 * come at round intervals. A grid wider than FILE_LETTERS gets no file letters. */
void grid_label_edges(canvas *c, const grid *g, double bottom, bool named);

#endif
