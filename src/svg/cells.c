#include "svg/cells.h"

#include <math.h>

/* In pixels. */
static const int SMALLEST_TYPE = 9, LARGEST_TYPE = 12, NUMBER_ROOM = 32;

point grid_centre(const grid *g, long column, long row) {
    return (point){g->corner.x + g->cell.x * ((double)column + 0.5),
                   g->corner.y + g->cell.y * ((double)(g->rows - row) - 0.5)};
}

static void start_path(canvas *c, const grid *g) {
    canvas_draw(c, "<path transform=\"translate(%g %g) scale(%g", g->corner.x, g->corner.y,
                g->cell.x);
    if (g->cell.y != g->cell.x)
        canvas_draw(c, " %g", g->cell.y);
    canvas_draw(c, ")\" ");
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
    canvas_draw(c, "stroke=\"%s\" stroke-width=\"%g\" d=\"", colour, fmin(0.09, 0.8 / g->cell.x));
    for (long column = 0; column <= g->columns; column++)
        canvas_draw(c, "M%ld 0v%ld", column, g->rows);
    for (long row = 0; row <= g->rows; row++)
        canvas_draw(c, "M0 %ldh%ld", row, g->columns);
    canvas_draw(c, "\"/>\n");
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static long round_interval(double least) {
    long interval = 1;
    for (int i = 0; (double)interval < least; i++)
        interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

void grid_label_edges(canvas *c, const grid *g, double bottom, bool named) {
    double size = fmax(SMALLEST_TYPE, fmin(LARGEST_TYPE, g->cell.y / 1.3));
    long interval = named ? 1 : round_interval(NUMBER_ROOM / g->cell.x);
    for (long column = 0; column < g->columns && (!named || g->columns <= FILE_LETTERS);
         column += interval) {
        if (named)
            buffer_append(&c->text, square_name_of(column, 0).text, 1);
        else
            canvas_say_count(c, "", (unsigned long)column);
        canvas_label(c, (point){grid_centre(g, column, 0).x, bottom + 10},
                     named ? fmin(size, g->cell.x / 1.5) : size, PLOT_SIZE, MUTED, NULL);
    }
    bool all_fit = named && g->cell.y >= 1.25 * size;
    interval = all_fit ? 1 : round_interval((named ? 2 * size : NUMBER_ROOM) / g->cell.y);
    for (long row = 0; row < g->rows; row++) {
        long number = named ? row + 1 : g->counts_from_top ? g->rows - 1 - row : row;
        if (number != named && number % interval != 0)
            continue;
        canvas_say_count(c, "", (unsigned long)number);
        double left = g->corner.x - fmax(12, 6 + 3 * (double)c->text.length);
        canvas_label(c, (point){left, bottom - g->cell.y * ((double)row + 0.5)}, size, PLOT_SIZE,
                     MUTED, NULL);
    }
}
