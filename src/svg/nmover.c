/* Draws the cells around an N-mover, with its moves, what it reaches and any route. A route whose
 * target is too far for a board is drawn alone, to scale. */
#include "svg/pictures.h"

#include "gridsolve/moves.h"
#include "svg/cells.h"
#include "svg/trail.h"
#include "text/decimal.h"

#include <math.h>
#include <stdlib.h>

enum {
    SMALLEST_RADIUS = 4,
    RADIUS_WITHOUT_MOVES = 10,
    FARTHEST_DRAWN = 5000 /* cells; beyond this a route's coordinates are no use to a renderer */
};

/* In pixels. */
static const int MARK_CELL = 20; /* the side of a cell that suits a mark at its own size */

#define SQUARE(fill) "<path d=\"M-7-7H7V7H-7z\" fill=\"" fill "\" stroke=\"" MUTED "\"/>"
#define PIECE_MARK                                                                                 \
    "<path d=\"M0-8 8 0 0 8-8 0z\" fill=\"" GOLD "\" stroke=\"" INK "\" stroke-width=\"2\"/>"
#define MOVE_MARK "<circle r=\"5\" fill=\"" INK "\"/>"
#define CROSS_MARK                                                                                 \
    "<path d=\"M-6-6 6 6M6-6-6 6\" stroke=\"" ORANGE                                               \
    "\" stroke-width=\"3\" stroke-linecap=\"round\"/>"

typedef struct {
    const nmover_scene *scene;
    canvas canvas;
    mpz_t extent; /* the largest coordinate of the route, or of an unreachable target */
    long radius;  /* 0 if there is no board */
    unsigned long moves_shown;
    bool route_shown;
} drawing;

static bool has_route(const nmover_scene *s) {
    return s->route && s->route->reachable;
}

static bool has_target_within(const nmover_scene *s, long radius) {
    return s->route && mpz_cmpabs_ui(s->x, (unsigned long)radius) <= 0 &&
           mpz_cmpabs_ui(s->y, (unsigned long)radius) <= 0;
}

static long choose_radius(const drawing *d) {
    const nmover_scene *s = d->scene;
    bool target_fits = has_target_within(s, MAX_PICTURE_RADIUS);
    if (s->radius > 0 || (has_route(s) && !target_fits))
        return s->radius;
    double radius = RADIUS_WITHOUT_MOVES;
    if (s->piece->can_move &&
        mpz_cmp_si(s->piece->n, 2L * MAX_PICTURE_RADIUS * MAX_PICTURE_RADIUS) <= 0)
        radius = fmax(SMALLEST_RADIUS, sqrt(mpz_get_d(s->piece->n)) + 2);
    if (target_fits)
        radius = mpz_fits_sint_p(d->extent) ? fmax(radius, mpz_get_d(d->extent) + 1) : INFINITY;
    return (long)fmin(radius, MAX_PICTURE_RADIUS);
}

static bool is_reachable(const void *data, long column, long row) {
    const drawing *d = data;
    /* The board is symmetric, so the signs can go. */
    mp_limb_t across = (mp_limb_t)labs(column - d->radius), up = (mp_limb_t)labs(row - d->radius);
    mpz_t x, y;
    return gs_piece_reaches(d->scene->piece, mpz_roinit_n(x, &across, 1), mpz_roinit_n(y, &up, 1));
}

static void draw_piece(canvas *c, point at, double scale) {
    canvas_mark(c, "piece", at, scale, PIECE_MARK);
    canvas_take(c, (box){at, 14 * scale, 14 * scale});
}

static void draw_board(drawing *d) {
    const nmover_scene *s = d->scene;
    canvas *c = &d->canvas;
    long radius = d->radius, side = 2 * radius + 1;
    double cell = (double)PLOT_SIZE / (double)side;
    grid g = {.corner = {MARGIN, MARGIN}, .cell = {cell, cell}, .columns = side, .rows = side};
    grid_fill(c, &g, "class=\"reachable\" fill=\"" PALE_BLUE "\"", is_reachable, d);
    grid_draw_lines(c, &g, CELL_EDGE);

    mp_limb_t one_limb = 1;
    mpz_t one;
    projection view = {
        {CANVAS_WIDTH / 2.0, CANVAS_WIDTH / 2.0}, cell, mpz_roinit_n(one, &one_limb, 1)};
    double scale = fmax(0.45, fmin(cell / MARK_CELL, 1.5));
    for (long x = -radius; x <= radius; x++) {
        for (long y = -radius; y <= radius; y++) {
            if (mpz_cmp_si(s->piece->n, x * x + y * y) != 0)
                continue;
            point at = {view.origin.x + cell * (double)x, view.origin.y - cell * (double)y};
            canvas_mark(c, "move", at, scale, MOVE_MARK);
            d->moves_shown++;
        }
    }
    draw_piece(c, view.origin, scale);
    d->route_shown = has_route(s) && mpz_cmp_ui(d->extent, FARTHEST_DRAWN) <= 0;
    if (d->route_shown)
        trail_draw(c, s->route, &view);
    else if (has_route(s) && has_target_within(s, radius))
        canvas_mark(c, "target", project(&view, s->x, s->y), fmax(scale, 1.2), RING);
    else if (has_target_within(s, radius))
        canvas_mark(c, "target", project(&view, s->x, s->y), fmax(scale, 0.7), CROSS_MARK);
}

static void draw_route_alone(drawing *d) {
    canvas *c = &d->canvas;
    projection view = trail_view(d->scene->route, d->extent);
    canvas_draw(c, "<path d=\"M%d %.1fh%dM%.1f %dv%d\" stroke=\"" RULE "\"/>\n", MARGIN,
                view.origin.y, PLOT_SIZE, view.origin.x, MARGIN, PLOT_SIZE);
    draw_piece(c, view.origin, 0.8);
    trail_draw(c, d->scene->route, &view);
    d->route_shown = true;
}

static void say_share(canvas *c, const gs_piece *piece) {
    mpq_t share;
    mpq_init(share);
    gs_piece_share(share, piece);
    canvas_say_integer(c, "The ", piece->n);
    canvas_say(c, "-mover ");
    if (!piece->can_move) {
        canvas_say(c, "has no move, so its share of the board is 0");
    } else if (decimal_is_whole(share)) {
        canvas_say(c, "reaches every cell: its share is 1");
    } else if (mpz_cmp_ui(mpq_denref(share), 9999999999) <= 0) {
        canvas_say_integer(c, "reaches 1/", mpq_denref(share));
        canvas_say(c, " of the board");
    } else {
        canvas_say_integer(c, "reaches 1 cell in ", mpq_denref(share));
    }
    mpq_clear(share);
}

static void say_target(canvas *c, const nmover_scene *s) {
    canvas_say_integer(c, " to (", s->x);
    canvas_say_integer(c, ", ", s->y);
    canvas_say(c, ")");
}

static void say_route(canvas *c, const nmover_scene *s) {
    const gs_route *route = s->route;
    if (!route->reachable) {
        canvas_say(c, "There is no route");
        say_target(c, s);
        return;
    }
    canvas_say_integer(c, "", route->moves);
    canvas_say(c, mpz_cmp_ui(route->moves, 1) == 0 ? " move" : " moves");
    say_target(c, s);
    if (mpz_cmp(route->moves, route->lower_bound) == 0)
        canvas_say(c, ", the fewest");
    else
        canvas_say_integer(c, "; the fewest is at least ", route->lower_bound);
}

static void say_what_is_hidden(drawing *d) {
    const nmover_scene *s = d->scene;
    canvas *c = &d->canvas;
    if (d->radius == 0) {
        canvas_say(c, "The route is to scale; its cells are too many to draw.");
        return;
    }
    mpz_t move_count, pair_count;
    mpz_inits(move_count, pair_count, NULL);
    gs_moves_count(move_count, pair_count, s->piece);
    canvas_say_count(c, "Shown: ", (unsigned long)d->radius);
    canvas_say(c, d->radius == 1 ? " cell each way." : " cells each way.");
    if (mpz_cmp_ui(move_count, d->moves_shown) > 0) {
        canvas_say_integer(c, d->moves_shown ? " Some of its " : " Its ", move_count);
        canvas_say(c, " moves land past the edge.");
    }
    if (mpz_cmp_si(d->extent, d->radius) > 0)
        canvas_say(c, d->route_shown ? " The route goes past the edge."
                      : has_route(s) ? " The route is too long to draw."
                                     : " The target is past the edge.");
    mpz_clears(move_count, pair_count, NULL);
}

static void write_caption(drawing *d) {
    const nmover_scene *s = d->scene;
    canvas *c = &d->canvas;
    say_share(c, s->piece);
    canvas_caption(c);
    if (s->route) {
        buffer_add(&c->title, ". ");
        say_route(c, s);
        canvas_caption(c);
        trail_say(c, s->route);
    }
    say_what_is_hidden(d);
    canvas_note(c);

    canvas_legend(c, PIECE_MARK, "piece");
    if (d->radius > 0) {
        canvas_legend(c, MOVE_MARK, "one move");
        canvas_legend(c, SQUARE(PALE_BLUE), "reachable");
        canvas_legend(c, SQUARE(LIGHT_SQUARE), "unreachable");
    }
    if (d->route_shown) {
        canvas_legend(c, TRAIL_MARK,
                      trail_numbers_moves(s->route) ? "numbered moves" : "numbered straight runs");
        canvas_legend(c, RING, "target");
    } else if (has_target_within(s, d->radius)) {
        canvas_legend(c, has_route(s) ? RING : CROSS_MARK, "target");
    }
}

void svg_nmover(const picture *out, const nmover_scene *s) {
    drawing d = {.scene = s};
    canvas_begin(&d.canvas, out);
    mpz_init(d.extent);
    if (has_route(s))
        trail_extent(d.extent, s->route);
    else if (s->route)
        mpz_abs(d.extent, mpz_cmpabs(s->x, s->y) > 0 ? s->x : s->y);
    d.radius = choose_radius(&d);

    canvas_draw(&d.canvas,
                "<rect class=\"board\" data-radius=\"%ld\" x=\"%d\" y=\"%d\" width=\"%d\" "
                "height=\"%d\" fill=\"" LIGHT_SQUARE "\" stroke=\"" MUTED "\"/>\n",
                d.radius, MARGIN, MARGIN, PLOT_SIZE, PLOT_SIZE);
    if (d.radius > 0)
        draw_board(&d);
    else
        draw_route_alone(&d);
    canvas_end_plot(&d.canvas, MARGIN + PLOT_SIZE);
    write_caption(&d);
    mpz_clear(d.extent);
    canvas_end(&d.canvas);
}
