/* A route as a line with numbered stops. */
#ifndef SVG_TRAIL_H
#define SVG_TRAIL_H

#include "gridsolve/route.h"
#include "svg/canvas.h"

#define TRAIL_MARK                                                                                 \
    "<path d=\"M-7 0H7\" stroke=\"" ORANGE                                                         \
    "\" stroke-width=\"2.5\"/><circle r=\"4\" fill=\"" ORANGE "\"/>"

/* A projection puts the cell (x, y) on the canvas at origin + (x, -y) * pixels / cells. */
typedef struct {
    point origin;
    double pixels;
    mpz_srcptr cells;
} projection;

point project(const projection *view, const mpz_t x, const mpz_t y);

/* Sets `extent` to the largest coordinate of any stop on the route, without its sign. */
void trail_extent(mpz_t extent, const gs_route *route);

/* Returns the view that fits the whole route into the plot. `extent` comes from trail_extent, and
 * has to be above 0 and to outlast the view. */
projection trail_view(const gs_route *route, const mpz_t extent);

/* Whether the route is short enough for every move to get a numbered stop, in an order that keeps
 * near the straight line. If not, each kind of move is drawn as one run with one stop. */
bool trail_numbers_moves(const gs_route *route);

void trail_draw(canvas *c, const gs_route *route, const projection *view);

/* Appends the route's first few steps to `c->text`, in words. */
void trail_say(canvas *c, const gs_route *route);

#endif
