/* Draws a walk along its square. The square is always drawn the same size, so points and lengths
 * here are measured in radii. */
#include "svg/pictures.h"

#include "svg/canvas.h"
#include "text/decimal.h"

#include <math.h>

enum { LONGEST_ROUNDED = 15, MOST_DIGITS = 10 };

/* In pixels. */
static const int CENTRE_X = 200, CENTRE_Y = 178, HALF_SIDE = 112, AXIS = 160;

#define START_MARK "<circle r=\"6\" fill=\"" PAPER "\" stroke=\"" BLUE "\" stroke-width=\"3\"/>"
#define END_MARK "<path d=\"M0-7 7 0 0 7-7 0z\" fill=\"" ORANGE "\" stroke=\"" PAPER "\"/>"
#define ARROW "<path d=\"M7 0-5 6-2 0-5-6z\" fill=\"" BLUE "\"/>"
#define LINE(colour) "<path d=\"M-7 0H7\" stroke=\"" colour "\" stroke-width=\"4\"/>"

static double in_radii(const mpq_t value, const mpq_t radius) {
    if (mpq_sgn(radius) == 0)
        return 0;
    mpq_t quotient;
    mpq_init(quotient);
    mpq_div(quotient, value, radius);
    double result = mpq_get_d(quotient);
    mpq_clear(quotient);
    return result;
}

static point on_canvas(point p) {
    return (point){CENTRE_X + HALF_SIDE * p.x, CENTRE_Y - HALF_SIDE * p.y};
}

/* Returns how far round the square `p` lies. Positions run counter-clockwise from 0 at the lower
 * right corner, 2 to a side. */
static double position_of(point p) {
    if (fabs(p.x) >= fabs(p.y))
        return p.x > 0 ? 1 + p.y : 5 - p.y;
    return p.y > 0 ? 3 - p.x : 7 + p.x;
}

static point point_at(double position) {
    double side = floor(position / 2);
    point p = {1, position - 2 * side - 1};
    for (long turns = (long)side & 3; turns > 0; turns--)
        p = (point){-p.y, p.x};
    return on_canvas(p);
}

static void draw_axes(canvas *c) {
    canvas_draw(c,
                "<path class=\"axes\" data-x=\"%d\" data-y=\"%d\" data-radius=\"%d\" "
                "d=\"M%d %dh%dm-6-4 6 4-6 4M%d %dv%dm-4 6 4-6 4 6\" fill=\"none\" stroke=\"" MUTED
                "\"/>\n",
                CENTRE_X, CENTRE_Y, HALF_SIDE, CENTRE_X - AXIS, CENTRE_Y, 2 * AXIS, CENTRE_X,
                CENTRE_Y + AXIS, -2 * AXIS);
    canvas_say(c, "x");
    canvas_label(c, (point){CENTRE_X + AXIS + 11, CENTRE_Y}, 12, PLOT_SIZE, MUTED, NULL);
    canvas_say(c, "y");
    canvas_label(c, (point){CENTRE_X + 14, CENTRE_Y - AXIS + 2}, 12, PLOT_SIZE, MUTED, NULL);
}

static void draw_arrow(canvas *c, double position, bool clockwise) {
    point at = point_at(position);
    canvas_draw(c, "<g transform=\"translate(%.1f %.1f) rotate(%g) scale(1.4)\">" ARROW "</g>\n",
                at.x, at.y, (clockwise ? 90 : -90) - 90 * floor(position / 2));
    canvas_take(c, (box){at, 16, 16});
}

/* Draws the path one side of the square at a time, with an arrow on each stretch that has room. */
static void draw_path(canvas *c, double from, double length) {
    double low = fmin(from, from + length), high = fmax(from, from + length);
    for (int side = (int)floor(low / 2); 2 * side < high; side++) {
        double first = fmax(low, 2 * side), last = fmin(high, 2 * side + 2);
        point a = point_at(first), b = point_at(last);
        canvas_draw(c,
                    "<path class=\"path\" d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"" BLUE
                    "\" stroke-width=\"4\" stroke-linecap=\"round\"/>\n",
                    a.x, a.y, b.x, b.y);
        if ((last - first) * HALF_SIDE > 34)
            draw_arrow(c, (first + last) / 2, length < 0);
    }
}

static void say_laps(canvas *c, const gs_walk *walk) {
    canvas_say_integer(c, "", walk->laps);
    canvas_say(c, mpz_cmp_ui(walk->laps, 1) == 0 ? " whole lap" : " whole laps");
}

/* Draws the number of laps and a turning arrow in the middle, which shows the direction even when
 * the path is too short to. */
static void draw_direction(canvas *c, const walk_scene *s) {
    canvas_draw(
        c,
        "<g transform=\"translate(%d %d) scale(%d 1)\"><path d=\"M18.4 18.4A26 26 0 1 0-18.4 "
        "18.4\" fill=\"none\" stroke=\"" BLUE "\" stroke-width=\"2\"/><g "
        "transform=\"translate(-17 20) rotate(42)\">" ARROW "</g></g>\n",
        CENTRE_X, CENTRE_Y, mpq_sgn(s->distance));
    if (mpz_sgn(s->walk->laps) > 0) {
        say_laps(c, s->walk);
        canvas_label(c, (point){CENTRE_X, CENTRE_Y + 44}, 13, PLOT_SIZE, BLUE, PAPER);
    }
}

static void write_point(buffer *out, const mpq_t x, const mpq_t y, size_t digits) {
    buffer_add(out, "(");
    decimal_about(out, x, digits);
    buffer_add(out, ", ");
    decimal_about(out, y, digits);
    buffer_add(out, ")");
}

/* Returns the fewest digits, from BRIEF_DIGITS up, with which a start and an end that differ look
 * different, or 0 if MOST_DIGITS are not enough. */
static size_t digits_to_tell_apart(canvas *c, const walk_scene *s) {
    bool is_alike = !mpq_equal(s->x, s->walk->x) || !mpq_equal(s->y, s->walk->y);
    size_t digits = BRIEF_DIGITS, first = c->text.length;
    for (; is_alike && digits <= MOST_DIGITS; digits += is_alike) {
        write_point(&c->text, s->x, s->y, digits);
        size_t second = c->text.length;
        write_point(&c->text, s->walk->x, s->walk->y, digits);
        span both = span_after(buffer_span(&c->text), first);
        is_alike = span_equals((span){both.data, second - first}, span_after(both, second - first));
        c->text.length = first;
    }
    return is_alike ? 0 : digits;
}

static void say_start(canvas *c, const walk_scene *s) {
    size_t digits = digits_to_tell_apart(c, s);
    write_point(&c->text, s->x, s->y, digits > 0 ? digits : BRIEF_DIGITS);
}

static bool say_rounded(canvas *c, const char *words, const mpq_t value, size_t places) {
    canvas_say(c, words);
    size_t start = c->text.length;
    canvas_say(c, decimal_fits_places(value, (long)places) ? "" : "\u2248");
    decimal_rounded(&c->text, value, places);
    return c->text.length - start <= LONGEST_ROUNDED;
}

static void say_shift(canvas *c, const walk_scene *s) {
    mpq_t dx, dy;
    mpq_inits(dx, dy, NULL);
    mpq_sub(dx, s->walk->x, s->x);
    mpq_sub(dy, s->walk->y, s->y);
    canvas_say(c, "start + ");
    write_point(&c->text, dx, dy, BRIEF_DIGITS);
    mpq_clears(dx, dy, NULL);
}

static void say_end(canvas *c, const walk_scene *s) {
    size_t start = c->text.length, digits = digits_to_tell_apart(c, s);
    if (s->rounded && say_rounded(c, "(", s->walk->x, s->digits) &&
        say_rounded(c, ", ", s->walk->y, s->digits)) {
        canvas_say(c, ")");
        return;
    }
    c->text.length = start;
    if (digits > 0)
        write_point(&c->text, s->walk->x, s->walk->y, digits);
    else
        say_shift(c, s);
}

static point outwards(point p) {
    return (point){fabs(p.x) > 0.9 ? copysign(1, p.x) : 0, -p.y};
}

static void draw_ends(canvas *c, const walk_scene *s, point start, point end) {
    canvas_mark(c, "start", on_canvas(start), 1.25, START_MARK);
    canvas_mark(c, "end", on_canvas(end), 1.1, END_MARK);
    canvas_take(c, (box){on_canvas(start), 18, 18});
    canvas_take(c, (box){on_canvas(end), 18, 18});
    say_end(c, s);
    canvas_label_near(c, on_canvas(end), outwards(end), ORANGE);
    say_start(c, s);
    canvas_label_near(c, on_canvas(start), outwards(start), BLUE);
}

static void write_caption(canvas *c, const walk_scene *s) {
    canvas_say(c, "The walk from ");
    say_start(c, s);
    canvas_say(c, " ends at ");
    say_end(c, s);
    canvas_caption(c);
    if (mpq_sgn(s->walk->radius) == 0) {
        canvas_say(c, "The origin's square is a point, so it stays where it is.");
    } else {
        canvas_say_rational(c, "Distance ", s->distance);
        if (mpq_sgn(s->distance) < 0)
            canvas_say(c, ", so clockwise,");
        canvas_say_rational(c, " on the square of radius ", s->walk->radius);
        if (mpz_sgn(s->walk->laps) > 0) {
            canvas_say(c, ": ");
            say_laps(c, s->walk);
            if (mpq_sgn(s->walk->rest) != 0)
                canvas_say_rational(c, ", then ", s->walk->rest);
        }
        canvas_say(c, ".");
    }
    canvas_note(c);
}

void svg_walk(const picture *out, const walk_scene *s) {
    const gs_walk *walk = s->walk;
    point start = {in_radii(s->x, walk->radius), in_radii(s->y, walk->radius)};
    point end = {in_radii(walk->x, walk->radius), in_radii(walk->y, walk->radius)};
    bool lapped = mpz_sgn(walk->laps) > 0;
    canvas c;
    canvas_begin(&c, out);
    draw_axes(&c);
    canvas_draw(&c, "<g class=\"square\">");
    if (mpq_sgn(walk->radius) > 0) {
        canvas_draw(&c,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" "
                    "stroke-linejoin=\"round\" %s/>\n",
                    CENTRE_X - HALF_SIDE, CENTRE_Y - HALF_SIDE, 2 * HALF_SIDE, 2 * HALF_SIDE,
                    lapped ? "stroke=\"" PALE_BLUE "\" stroke-width=\"4\""
                           : "stroke=\"" MUTED "\" stroke-dasharray=\"4 4\"");
        if (mpq_sgn(s->distance) != 0)
            draw_direction(&c, s);
        draw_path(&c, position_of(start), in_radii(walk->rest, walk->radius));
    }
    draw_ends(&c, s, start, end);
    canvas_draw(&c, "</g>");
    canvas_end_plot(&c, CENTRE_Y + AXIS);

    write_caption(&c, s);
    canvas_legend(&c, START_MARK, "start");
    canvas_legend(&c, END_MARK, "end");
    if (mpq_sgn(walk->rest) != 0)
        canvas_legend(&c, LINE(BLUE) ARROW, lapped ? "last part" : "path");
    if (lapped)
        canvas_legend(&c, LINE(PALE_BLUE), "whole laps");
    canvas_end(&c);
}
