#include "svg/cells.h"

#include <math.h>

static void start_path(canvas *c, const grid *g) {
    canvas_draw(c, "<path transform=\"translate(%g %g) scale(%g)\" ", g->corner.x, g->corner.y,
                g->cell);
}

void grid_fill(canvas *c, const grid *g, const char *attributes,
               bool (*test)(const void *data, long column, long row), const void *data) {
    start_path(c, g);
    canvas_draw(c, "%s d=\"", attributes);
    for (long row = 0; row < g->rows; row++)
        for (long column = 0; column < g->columns; column++)
            if (test(data, column, row))
                canvas_draw(c, "M%ld %ldh1v1h-1z", column, g->rows - 1 - row);
    canvas_draw(c, "\"/>\n");
}

void grid_draw_lines(canvas *c, const grid *g, const char *colour) {
    start_path(c, g);
    canvas_draw(c, "stroke=\"%s\" stroke-width=\"%g\" d=\"", colour, fmin(0.09, 0.8 / g->cell));
    for (long column = 0; column <= g->columns; column++)
        canvas_draw(c, "M%ld 0v%ld", column, g->rows);
    for (long row = 0; row <= g->rows; row++)
        canvas_draw(c, "M0 %ldh%ld", row, g->columns);
    canvas_draw(c, "\"/>\n");
}
