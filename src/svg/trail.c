#include "svg/trail.h"

#include <math.h>

enum { MAX_STOPS = 99, LISTED_STEPS = 3, NUMBER_SIZE = 11, PADDING = 24 };

_Static_assert(GS_MAX_STEPS <= MAX_STOPS, "each kind of move needs a stop");

point project(const projection *view, const mpz_t x, const mpz_t y) {
    return (point){view->origin.x + view->pixels * ratio_of(x, view->cells),
                   view->origin.y - view->pixels * ratio_of(y, view->cells)};
}

void trail_extent(mpz_t extent, const gs_route *route) {
    mpz_t x, y;
    mpz_inits(x, y, NULL);
    mpz_set_ui(extent, 0);
    for (size_t i = 0; i < route->step_count; i++) {
        mpz_addmul(x, route->steps[i].times, route->steps[i].dx);
        mpz_addmul(y, route->steps[i].times, route->steps[i].dy);
        mpz_srcptr larger = mpz_cmpabs(x, y) > 0 ? x : y;
        if (mpz_cmpabs(larger, extent) > 0)
            mpz_abs(extent, larger);
    }
    mpz_clears(x, y, NULL);
}

bool trail_numbers_moves(const gs_route *route) {
    return mpz_cmp_ui(route->moves, MAX_STOPS) <= 0;
}

/* The origin, then each numbered stop. Returns how many of those there are. */
static size_t find_stops(point stops[MAX_STOPS + 1], const gs_route *route,
                         const projection *view) {
    mpz_t x, y, stride;
    mpz_inits(x, y, stride, NULL);
    size_t count = 0;
    stops[0] = view->origin;
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        unsigned long parts = trail_numbers_moves(route) ? mpz_get_ui(step->times) : 1;
        mpz_divexact_ui(stride, step->times, parts);
        for (; parts > 0; parts--) {
            mpz_addmul(x, stride, step->dx);
            mpz_addmul(y, stride, step->dy);
            stops[++count] = project(view, x, y);
        }
    }
    mpz_clears(x, y, stride, NULL);
    return count;
}

projection trail_view(const gs_route *route, const mpz_t extent) {
    projection view = {{0, 0}, 1, extent};
    point stops[MAX_STOPS + 1], low = {0, 0}, high = {0, 0};
    for (size_t i = find_stops(stops, route, &view); i > 0; i--) {
        low = (point){fmin(low.x, stops[i].x), fmin(low.y, stops[i].y)};
        high = (point){fmax(high.x, stops[i].x), fmax(high.y, stops[i].y)};
    }
    view.pixels = (PLOT_SIZE - 2 * PADDING) / fmax(high.x - low.x, high.y - low.y);
    view.origin = (point){(CANVAS_WIDTH - view.pixels * (low.x + high.x)) / 2,
                          (CANVAS_WIDTH - view.pixels * (low.y + high.y)) / 2};
    return view;
}

static bool is_on_plot(point p) {
    return fmin(p.x, p.y) > MARGIN && fmax(p.x, p.y) < MARGIN + PLOT_SIZE;
}

void trail_draw(canvas *c, const gs_route *route, const projection *view) {
    point stops[MAX_STOPS + 1];
    size_t count = find_stops(stops, route, view);
    canvas_clip(c, (point){MARGIN, MARGIN}, PLOT_SIZE, PLOT_SIZE);
    canvas_draw(c, "<polyline class=\"route\" fill=\"none\" stroke=\"" ORANGE
                   "\" stroke-width=\"2.5\" stroke-linejoin=\"round\" points=\"");
    for (size_t i = 0; i <= count; i++)
        canvas_draw(c, "%.1f,%.1f ", stops[i].x, stops[i].y);
    canvas_draw(c, "\"/></svg>\n");
    if (is_on_plot(stops[count]))
        canvas_mark(c, "target", stops[count], 1.9, RING);
    /* Backwards, so that the last number is the one kept where stops crowd. */
    for (size_t i = count; i > 0; i--) {
        if (is_on_plot(stops[i])) {
            canvas_say_count(c, "", i);
            canvas_label(c, stops[i], NUMBER_SIZE, PLOT_SIZE, PAPER, ORANGE);
        }
    }
}

void trail_say(canvas *c, const gs_route *route) {
    for (size_t i = 0; i < route->step_count && i < LISTED_STEPS; i++) {
        const gs_step *step = &route->steps[i];
        canvas_say_integer(c, i > 0 ? ", then " : "", step->times);
        canvas_say_integer(c, "\u00D7(", step->dx);
        canvas_say_integer(c, ",", step->dy);
        canvas_say(c, ")");
    }
    if (route->step_count > LISTED_STEPS) {
        canvas_say_count(c, ", and so on, with ", route->step_count);
        canvas_say(c, " kinds of move in all");
    }
    if (route->step_count > 0)
        canvas_say(c, ". ");
}
