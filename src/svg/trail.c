/* A route says only how often each kind of move is played. To draw it, this file chooses an order
 * for the moves and walks from stop to stop. */
#include "svg/trail.h"

#include <math.h>

enum { MAX_STOPS = 99, LISTED_STEPS = 3, NUMBER_SIZE = 11, PADDING = 24 };

_Static_assert(GS_MAX_STEPS <= MAX_STOPS, "each kind of move needs a stop");

point project(const projection *view, const mpz_t x, const mpz_t y) {
    return (point){view->origin.x + view->pixels * ratio_of(x, view->cells),
                   view->origin.y - view->pixels * ratio_of(y, view->cells)};
}

bool trail_numbers_moves(const gs_route *route) {
    return mpz_cmp_ui(route->moves, MAX_STOPS) <= 0;
}

/* Chooses which kind to play as the route's `count`th move. Of the kinds that are behind their
 * share, it takes the one that ends nearest to an even pace along the straight line. `played`
 * counts each kind so far. */
static size_t next_kind(const gs_route *route, const size_t *played, size_t count) {
    mpz_srcptr unit = route->steps->dx;
    unit = mpz_cmpabs(unit, route->steps->dy) > 0 ? unit : route->steps->dy;
    point off = {0, 0}, moves[GS_MAX_STEPS];
    double behind[GS_MAX_STEPS], nearest = INFINITY;
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        moves[i] = (point){ratio_of(step->dx, unit), ratio_of(step->dy, unit)};
        behind[i] =
            (double)count * mpz_get_d(step->times) / mpz_get_d(route->moves) - (double)played[i];
        off = (point){off.x - behind[i] * moves[i].x, off.y - behind[i] * moves[i].y};
    }
    size_t best = 0;
    for (size_t i = 0; i < route->step_count; i++) {
        double distance = hypot(off.x + moves[i].x, off.y + moves[i].y);
        if (behind[i] > 0 && distance < nearest - 1e-9) {
            nearest = distance;
            best = i;
        }
    }
    return best;
}

/* A walker goes from one numbered stop to the next: by one move, or on a long route by all the
 * moves of one kind. */
typedef struct {
    mpz_t x, y;
    size_t count, played[GS_MAX_STEPS];
} walker;

static void start_walker(walker *w) {
    *w = (walker){.count = 0};
    mpz_inits(w->x, w->y, NULL);
}

/* Moves the walker to the next stop. If there is none, it clears the walker and returns false. */
static bool walk_on(walker *w, const gs_route *route) {
    bool by_moves = trail_numbers_moves(route);
    if (w->count == (by_moves ? mpz_get_ui(route->moves) : route->step_count)) {
        mpz_clears(w->x, w->y, NULL);
        return false;
    }
    size_t kind = by_moves ? next_kind(route, w->played, w->count + 1) : w->count;
    const gs_step *step = &route->steps[kind];
    if (by_moves) {
        mpz_add(w->x, w->x, step->dx);
        mpz_add(w->y, w->y, step->dy);
    } else {
        mpz_addmul(w->x, step->times, step->dx);
        mpz_addmul(w->y, step->times, step->dy);
    }
    w->played[kind]++;
    w->count++;
    return true;
}

void trail_extent(mpz_t extent, const gs_route *route) {
    walker w;
    mpz_set_ui(extent, 0);
    for (start_walker(&w); walk_on(&w, route);) {
        mpz_srcptr larger = mpz_cmpabs(w.x, w.y) > 0 ? w.x : w.y;
        if (mpz_cmpabs(larger, extent) > 0)
            mpz_abs(extent, larger);
    }
}

/* Fills `stops` with the origin and then each numbered stop. Returns the number of stops, not
 * counting the origin. */
static size_t find_stops(point stops[MAX_STOPS + 1], const gs_route *route,
                         const projection *view) {
    walker w;
    size_t count = 0;
    stops[0] = view->origin;
    for (start_walker(&w); walk_on(&w, route);)
        stops[++count] = project(view, w.x, w.y);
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
    /* The stops are labelled backwards, so that the last number is kept where they crowd. */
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
        canvas_say_integer(c,
                           i == 0                       ? ""
                           : trail_numbers_moves(route) ? " + "
                                                        : ", then ",
                           step->times);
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
