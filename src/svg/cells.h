/* Boards that are small enough to draw cell by cell. */
#ifndef SVG_CELLS_H
#define SVG_CELLS_H

#include "svg/canvas.h"

typedef struct {
    point corner; /* upper left */
    double cell;  /* its side */
    long columns, rows;
} grid;

/* Fills each cell for which `test` holds, counted from the lower left, as one subpath. */
void grid_fill(canvas *c, const grid *g, const char *attributes,
               bool (*test)(const void *data, long column, long row), const void *data);

void grid_draw_lines(canvas *c, const grid *g, const char *colour);

#endif
