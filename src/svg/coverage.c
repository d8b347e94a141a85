/* A board with its queens and what they cover: cell by cell if it is small, else as bands. */
#include "svg/pictures.h"

#include "svg/cells.h"
#include "text/decimal.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_CELLS_A_SIDE = 90,
    MAX_CAPTION_DECIMALS = 8,
    CAPTION_SCALE = 100000000 /* 10^MAX_CAPTION_DECIMALS */
};

/* In pixels. */
static const int SMALLEST_LABELLED = 12; /* the smallest cell with files and ranks */
static const int SMALLEST_DOTTED = 7;
static const int SMALLEST_UNRINGED = 8;
static const int SMALLEST_SEEN = 3;

#define COVERED_FILL "fill=\"#5b9be8\" fill-opacity=\".55\""
#define DOT "<circle r=\"1.8\" fill=\"" BLUE "\"/>"
#define SQUARE(fill) "<path d=\"M-7-7H7V7H-7z\" " fill " stroke=\"" INK "\"/>"
#define CROWN "<path d=\"M-4 4-5.5-3-2.2 0 0-4.5 2.2 0 5.5-3 4 4z\" fill=\"" INK "\"/>"

/* The board and the block on the canvas. */
typedef struct {
    const coverage_scene *scene;
    canvas canvas;
    grid grid; /* has no columns unless the board is small */
    double width, height;
    box block;
} drawing;

static void lay_out(drawing *d) {
    const gs_board *b = d->scene->board;
    mpz_srcptr longer = mpz_cmp(b->width, b->height) > 0 ? b->width : b->height;
    double room = d->scene->tiles > 0 ? 0 : COORDINATE_ROOM, size = PLOT_SIZE - room;
    d->width = size * ratio_of(b->width, longer);
    d->height = size * ratio_of(b->height, longer);
    point corner = {(CANVAS_WIDTH + room - d->width) / 2, MARGIN};
    d->grid = (grid){.corner = corner};
    if (mpz_cmp_ui(longer, MAX_CELLS_A_SIDE) <= 0) {
        double cell = size / mpz_get_d(longer);
        d->grid = (grid){.corner = corner,
                         .cell = {cell, cell},
                         .columns = mpz_get_si(b->width),
                         .rows = mpz_get_si(b->height)};
    }
    double side = size * ratio_of(b->size, longer);
    d->block = (box){{corner.x + size * ratio_of(b->left, longer) + side / 2,
                      corner.y + d->height - size * ratio_of(b->bottom, longer) - side / 2},
                     side,
                     side};
}

static void draw_rectangle(canvas *c, box area, const char *attributes) {
    canvas_draw(c, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n",
                area.centre.x - area.width / 2, area.centre.y - area.height / 2, area.width,
                area.height, attributes);
}

static box whole_board(const drawing *d) {
    return (box){{d->grid.corner.x + d->width / 2, MARGIN + d->height / 2}, d->width, d->height};
}

static bool is_dark(const void *data, long column, long row) {
    (void)data;
    return (column + row) % 2 == 0;
}

static bool is_covered(const void *data, long column, long row) {
    const gs_board *b = data;
    long x = column - mpz_get_si(b->left), y = row - mpz_get_si(b->bottom);
    long size = mpz_get_si(b->size);
    return (x >= 0 && x < size) || (y >= 0 && y < size) || labs(x - y) < size ||
           labs(x + y - (size - 1)) < size;
}

static void draw_cells(drawing *d) {
    canvas *c = &d->canvas;
    const grid *g = &d->grid;
    if (d->scene->tiles == 0)
        grid_fill(c, g, "fill=\"" DARK_SQUARE "\"", is_dark, NULL);
    grid_fill(c, g, "class=\"covered\" " COVERED_FILL, is_covered, d->scene->board);
    if (g->cell.x >= SMALLEST_DOTTED) {
        canvas_draw(c,
                    "<pattern id=\"dot\" width=\"1\" height=\"1\" patternUnits=\"userSpaceOnUse\">"
                    "<circle cx=\".5\" cy=\".5\" r=\"%.3f\" fill=\"" BLUE "\"/></pattern>\n",
                    fmin(0.12, 4 / g->cell.x));
        grid_fill(c, g, "fill=\"url(#dot)\"", is_covered, d->scene->board);
    }
    if (d->scene->tiles > 0)
        grid_draw_lines(c, g, PALE_CELL_EDGE);
}

static void draw_bands(drawing *d) {
    canvas *c = &d->canvas;
    point at = d->block.centre;
    canvas_clip(c, d->grid.corner, d->width, d->height);
    canvas_draw(c, "<g class=\"bands\" stroke=\"#5b9be8\" opacity=\".55\">");
    for (int diagonal = 0; diagonal < 2; diagonal++)
        canvas_draw(c,
                    "<path transform=\"translate(%.2f %.2f) rotate(%d)\" stroke-width=\"%.2f\" "
                    "d=\"M-600 0H600M0-600V600\"/>",
                    at.x, at.y, 45 * diagonal, fmax(1, d->block.width * (diagonal ? M_SQRT2 : 1)));
    canvas_draw(c, "</g></svg>\n");
}

static void draw_queens(drawing *d) {
    canvas *c = &d->canvas;
    draw_rectangle(c, d->block, "class=\"queens\" fill=\"" GOLD "\" stroke=\"" INK "\"");
    if (d->block.width < SMALLEST_UNRINGED) {
        canvas_mark(c, "ring", d->block.centre, 1.4, RING);
        canvas_take(c, (box){d->block.centre, 20, 20});
    } else if (d->scene->tiles == 0) {
        canvas_mark(c, "crown", d->block.centre, fmin(d->block.width / 16, 4), CROWN);
    }
}

/* Outlines and numbers the Fibonacci tiles from the outside in, while they are large enough to
 * see. */
static void draw_tiles(drawing *d) {
    static const point SIDES[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    canvas *c = &d->canvas;
    box rest = whole_board(d);
    for (unsigned long tile = d->scene->tiles; tile > 0; tile--) {
        double side = fmin(rest.width, rest.height);
        if (side < 1)
            break;
        point out = SIDES[tile % 4];
        point centre = {rest.centre.x + out.x * (rest.width - side) / 2,
                        rest.centre.y + out.y * (rest.height - side) / 2};
        canvas_draw(c, "<g class=\"tile\" data-tile=\"%lu\">", tile);
        draw_rectangle(c, (box){centre, side, side},
                       "fill-opacity=\"0\" stroke=\"" INK "\" stroke-width=\"1.2\"");
        bool numbered = false;
        for (int size = 18; size >= 8 && !numbered; size -= 2) {
            canvas_say_count(c, "", tile);
            numbered = canvas_label(c, centre, size, size > 8 ? 0.8 * side : side, INK, NULL);
        }
        canvas_draw(c, "</g>\n");
        rest = (box){{rest.centre.x - out.x * side / 2, rest.centre.y - out.y * side / 2},
                     rest.width - fabs(out.x) * side,
                     rest.height - fabs(out.y) * side};
    }
}

static void draw_plot(drawing *d) {
    bool has_coordinates = d->scene->tiles == 0 && d->grid.cell.x >= SMALLEST_LABELLED;
    draw_rectangle(&d->canvas, whole_board(d), "fill=\"" LIGHT_SQUARE "\"");
    if (d->grid.columns > 0)
        draw_cells(d);
    else
        draw_bands(d);
    draw_rectangle(&d->canvas, whole_board(d), "fill=\"none\" stroke=\"" INK "\"");
    draw_queens(d);
    draw_tiles(d);
    if (has_coordinates)
        grid_label_edges(&d->canvas, &d->grid, MARGIN + d->height, true);
    canvas_end_plot(&d->canvas, MARGIN + d->height + (has_coordinates ? COORDINATE_ROOM : 0));
}

/* Whether the percentage rounds to 0 at that many decimals. */
static bool rounds_to_zero(const coverage_scene *s, size_t decimals) {
    mpz_t scaled;
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, 10, decimals);
    mpz_mul_ui(scaled, scaled, 200);
    mpz_mul(scaled, scaled, s->covered);
    bool is_zero = mpz_cmp(scaled, s->total) < 0;
    mpz_clear(scaled);
    return is_zero;
}

/* Says the percentage to the answer's own decimals if the caption has room. If not, it is rounded
 * further and marked as such, and a tiny one keeps its first digits so as not to read as 0. */
static void say_percent(canvas *c, const coverage_scene *s) {
    if (s->digits <= MAX_CAPTION_DECIMALS) {
        decimal_percent(&c->text, s->covered, s->total, s->digits);
        return;
    }
    /* The percentage is not put in lowest terms, which is slow and which nothing below needs. */
    mpq_t percent;
    mpq_init(percent);
    mpz_mul_ui(mpq_numref(percent), s->covered, 100);
    mpz_set(mpq_denref(percent), s->total);
    bool is_tiny = rounds_to_zero(s, MAX_CAPTION_DECIMALS) && !rounds_to_zero(s, s->digits);
    if (is_tiny) {
        canvas_say(c, "\u2248");
        decimal_significant(&c->text, percent, BRIEF_DIGITS);
    } else {
        mpz_mul_ui(mpq_numref(percent), mpq_numref(percent), CAPTION_SCALE);
        canvas_say(c, mpz_divisible_p(mpq_numref(percent), s->total) ? "" : "\u2248");
        decimal_percent(&c->text, s->covered, s->total, MAX_CAPTION_DECIMALS);
    }
    mpq_clear(percent);
}

static void write_caption(drawing *d, bool drawn) {
    const coverage_scene *s = d->scene;
    const gs_board *b = s->board;
    canvas *c = &d->canvas;
    if (s->tiles > 0) {
        canvas_say_count(c, "Queens on tile ", s->tile);
        canvas_say_count(c, " of ", s->tiles);
        canvas_say(c, " cover ");
    } else if (mpz_cmp_ui(b->size, 1) == 0) {
        canvas_say(c, "The queen covers ");
    } else {
        canvas_say_integer(c, "A block of ", b->size);
        canvas_say_integer(c, " by ", b->size);
        canvas_say(c, " queens covers ");
    }
    say_percent(c, s);
    canvas_say(c, "%");
    canvas_caption(c);

    canvas_say_integer(c, "Cells: ", s->covered);
    canvas_say_integer(c, " of ", s->total);
    canvas_say_integer(c, ", on a board of ", b->width);
    canvas_say_integer(c, " by ", b->height);
    canvas_say(c, ".");
    if (!drawn)
        canvas_say(c, " It is too long and thin to draw.");
    else if (d->block.width < 1)
        canvas_say(c, " The ringed queens and their bands are too thin to draw to scale.");
    else if (d->grid.columns == 0)
        canvas_say(c, " The cells are too many to draw one by one.");
    canvas_note(c);
    if (!drawn)
        return;
    const char *queens =
        s->tiles > 0 ? SQUARE("fill=\"" GOLD "\"") : SQUARE("fill=\"" GOLD "\"") CROWN;
    canvas_legend(c, d->block.width < SMALLEST_UNRINGED ? RING : queens, "queens");
    canvas_legend(
        c, d->grid.cell.x >= SMALLEST_DOTTED ? SQUARE(COVERED_FILL) DOT : SQUARE(COVERED_FILL),
        "covered");
    canvas_legend(c, SQUARE("fill=\"" LIGHT_SQUARE "\""), "not covered");
}

void svg_coverage(const picture *out, const coverage_scene *s) {
    drawing d = {.scene = s};
    canvas_begin(&d.canvas, out);
    lay_out(&d);
    bool drawn = fmin(d.width, d.height) >= SMALLEST_SEEN;
    if (drawn)
        draw_plot(&d);
    write_caption(&d, drawn);
    canvas_end(&d.canvas);
}
