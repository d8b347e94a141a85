/* A route as a line with numbered stops. */
#ifndef SVG_TRAIL_H
#define SVG_TRAIL_H

#include "gridsolve/route.h"
#include "svg/canvas.h"

#define TRAIL_MARK                                                                                 \
    "<path d=\"M-7 0H7\" stroke=\"" ORANGE                                                         \
    "\" stroke-width=\"2.5\"/><circle r=\"4\" fill=\"" ORANGE "\"/>"

/* Cells go on the canvas at origin + (x, -y) pixels / cells. */
typedef struct {
    point origin;
    double pixels;
    mpz_srcptr cells;
} projection;

point project(const projection *view, const mpz_t x, const mpz_t y);

/* The largest coordinate on the route, without its sign. */
void trail_extent(mpz_t extent, const gs_route *route);

/* The view that fits the route, whose `extent` is above 0, into the plot. */
projection trail_view(const gs_route *route, const mpz_t extent);

/* Whether each move gets a number; the moves are then ordered to keep near the straight line.
 * Otherwise each kind of move does. */
bool trail_numbers_moves(const gs_route *route);

void trail_draw(canvas *c, const gs_route *route, const projection *view);

/* Lists the steps in words. */
void trail_say(canvas *c, const gs_route *route);

#endif
