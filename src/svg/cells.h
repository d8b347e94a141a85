/* Boards that are small enough to draw cell by cell. */
#ifndef SVG_CELLS_H
#define SVG_CELLS_H

#include "svg/canvas.h"
#include "text/square_name.h"

enum { COORDINATE_ROOM = 18 };

typedef struct {
    point corner; /* upper left */
    point cell;   /* its width and height */
    long columns, rows;
    bool counts_from_top; /* in the labels, if those are numbers */
} grid;

/* Of a cell, counted from the lower left. */
point grid_centre(const grid *g, long column, long row);

/* Fills each cell for which `test` holds, counted from the lower left, as one subpath. */
void grid_fill(canvas *c, const grid *g, const char *attributes,
               bool (*test)(const void *data, long column, long row), const void *data);

void grid_draw_lines(canvas *c, const grid *g, const char *colour);

/* Below `bottom` and to the left, in COORDINATE_ROOM: files and ranks if `named`, else numbers from
 * 0. Where not every number fits, they come at round intervals. Files are left out past
 * FILE_LETTERS.
 */
void grid_label_edges(canvas *c, const grid *g, double bottom, bool named);

#endif
