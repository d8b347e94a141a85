/* A real board, shaded by distance, with a path on top. A cell costs at most 15 bytes, and 8 more
 * if it is a start, a wall or a stop on a long path. That keeps the largest picture under 256 KiB.
 */
#include "svg/pictures.h"

#include "svg/cells.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_MARKED_STARTS = 200,
    LONG_PATH = 3000, /* moves */
    LONGEST_SPELLING = 40,
    MOST_BANDS = 8,
    FIRST_DARK_SHADE = 6
};

/* In pixels. */
static const int LARGEST_CELL = 72;
static const int THINNEST_BOARD = 11; /* a thinner one is stretched to this */
static const int SMALLEST_RULED = 6;  /* the smallest cell that gets lines and hatching */
static const int SMALLEST_NAMED = 10;
static const int SMALLEST_NUMBER = 7;
static const int MARK_CELL = 20;   /* the side of a cell that suits a mark at its own size */
static const int LARGEST_DOT = 26; /* radius, in tenths */

/* The shades of the starts, and then of the bands of distance. Each is darker than the last, so the
 * order shows without colour vision. They and what is drawn on them are the same in both themes. */
static const char *const SHADES[1 + MOST_BANDS] = {"#ffe066", "#cfe283", "#a1d48b",
                                                   "#74c59a", "#4db2a6", "#3a9fb0",
                                                   "#2b7dab", "#3468a8", "#41549f"};
#define BLACK "#10141f"
#define WHITE "#fefefe"
#define RED "#b8200f"

#define HATCHING "stroke=\"#6d7483\""
#define SQUARE(fill) "<path d=\"M-7-7H7V7H-7z\" fill=\"" fill "\" stroke=\"" MUTED "\"/>"
#define WALL_MARK SQUARE(WALL) "<path d=\"M-7 0 0-7M-7 7 7-7M0 7 7 0\" " HATCHING "/>"
#define START_MARK                                                                                 \
    "<path d=\"M0-8.5 8.5 0 0 8.5-8.5 0z\" fill=\"" BLACK "\" stroke=\"" WHITE                     \
    "\" stroke-width=\".8\"/>"
#define STOP_MARK "<circle r=\"6.5\" fill=\"" RED "\" stroke=\"" WHITE "\" stroke-width=\".8\"/>"
#define WIDE_STOP_MARK                                                                             \
    "<rect x=\"-9.5\" y=\"-7\" width=\"19\" height=\"14\" rx=\"5\" fill=\"" RED "\"/>"
#define OUTLINED(shape, width, outer_width)                                                        \
    "<g fill=\"none\" stroke-linecap=\"round\"><" shape " stroke=\"" WHITE                         \
    "\" stroke-width=\"" outer_width "\"/><" shape " stroke=\"" RED "\" stroke-width=\"" width     \
    "\"/></g>"
#define PATH_MARK OUTLINED("path d=\"M-6 0H6\"", "2.5", "4.5")
#define TARGET_MARK OUTLINED("circle r=\"8\"", "1.4", "2.8")
#define CROSS_MARK OUTLINED("path d=\"M-5-5 5 5M5-5-5 5\"", "2.5", "4.2")

typedef struct {
    const board_scene *scene;
    const gs_maze *maze;
    canvas canvas;
    grid grid;
    double cell;         /* the shorter side of a cell */
    double number_size;  /* 0 if numbers do not fit */
    bool named;          /* whether cells go by file and rank */
    int32_t band, bands; /* how many distances share a shade, and how many such shades there are */
    int32_t starts, moves; /* `moves` is negative unless there is a path */
    gs_cell start;         /* the first of the starts */
} drawing;

/* The cells whose values lie in a range. */
typedef struct {
    const gs_maze *maze;
    int32_t least, most;
} selection;

static gs_cell cell_number(const gs_maze *maze, int32_t index) {
    return (gs_cell){index % maze->width, index / maze->width};
}

static point centre_of(const drawing *d, gs_cell cell) {
    return grid_centre(&d->grid, cell.x, cell.y);
}

static void lay_out(drawing *d) {
    const gs_maze *m = d->maze;
    d->cell = fmin(LARGEST_CELL, (PLOT_SIZE - COORDINATE_ROOM) / fmax(m->width, m->height));
    point cell = {fmax(d->cell, (double)THINNEST_BOARD / m->width),
                  fmax(d->cell, (double)THINNEST_BOARD / m->height)};
    point corner = {(CANVAS_WIDTH + COORDINATE_ROOM - cell.x * m->width) / 2, MARGIN};
    d->grid = (grid){.corner = corner,
                     .cell = cell,
                     .columns = m->width,
                     .rows = m->height,
                     .counts_from_top = d->scene->numbering != BOTTOM_LEFT};
    d->named = !d->scene->wants_numbers && m->width <= FILE_LETTERS && cell.x >= SMALLEST_NAMED;

    int digits = snprintf(NULL, 0, "%d", m->farthest);
    double size = fmin(fmax(0.4 * d->cell, fmin(10, 0.7 * d->cell)), 1.25 * d->cell / digits);
    d->number_size = size >= SMALLEST_NUMBER ? size : 0;
    d->band = m->farthest > 0 ? (m->farthest + MOST_BANDS - 1) / MOST_BANDS : 1;
    d->bands = (m->farthest + d->band - 1) / d->band;
    d->moves = d->scene->path ? *gs_maze_at(m, *d->scene->target) : -1;
    for (int32_t i = 0; i < m->width * m->height; i++)
        if (m->cells[i] == 0 && d->starts++ == 0)
            d->start = cell_number(m, i);
}

/* Returns the range of distances in a band. Band 0 is the starts. */
static selection band_cells(const drawing *d, int32_t band) {
    int32_t most = band * d->band;
    return (selection){d->maze, band > 0 ? most - d->band + 1 : 0,
                       most < d->maze->farthest ? most : d->maze->farthest};
}

/* Returns a band's index in SHADES. If the bands are few, they are spread over the whole scale. */
static int32_t band_shade(const drawing *d, int32_t band) {
    return d->bands == 1 ? band * MOST_BANDS / 2 : band == 0 ? 0 : band * MOST_BANDS / d->bands;
}

static bool is_selected(const void *data, long column, long row) {
    const selection *s = data;
    int32_t value = *gs_maze_at(s->maze, (gs_cell){(int32_t)column, (int32_t)row});
    return value >= s->least && value <= s->most;
}

/* Ends a rect element that the caller has opened, as the board's outline. */
static void end_outline(drawing *d) {
    const grid *g = &d->grid;
    canvas_draw(&d->canvas, " x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"/>\n", g->corner.x,
                g->corner.y, g->cell.x * d->maze->width, g->cell.y * d->maze->height);
}

/* Writes an attribute that lists the cells with this value, as x,y from the lower left. */
static void list_cells(drawing *d, const char *name, int32_t value) {
    const char *gap = "";
    canvas_draw(&d->canvas, " %s=\"", name);
    for (int32_t i = 0; i < d->maze->width * d->maze->height; i++) {
        if (d->maze->cells[i] != value)
            continue;
        gs_cell cell = cell_number(d->maze, i);
        canvas_draw(&d->canvas, "%s%d,%d", gap, cell.x, cell.y);
        gap = " ";
    }
    canvas_draw(&d->canvas, "\"");
}

/* Draws the empty board. Its attributes say what stands where, so that a script need not read that
 * from the shapes. */
static void draw_board(drawing *d) {
    canvas *c = &d->canvas;
    const gs_cell *target = d->scene->target;
    canvas_draw(c, "<rect class=\"board\" data-columns=\"%d\" data-rows=\"%d\" data-named=\"%s\"",
                d->maze->width, d->maze->height, d->named ? "true" : "false");
    list_cells(d, "data-starts", 0);
    if (target)
        canvas_draw(c, " data-target=\"%d,%d\"", target->x, target->y);
    list_cells(d, "data-walls", GS_BLOCKED);
    canvas_draw(c, " fill=\"" LIGHT_SQUARE "\"");
    end_outline(d);
}

static void draw_cells(drawing *d) {
    canvas *c = &d->canvas;
    char attributes[96];
    /* With no lines to cover them, smoothed edges would show as seams between the shades. */
    canvas_draw(c, "<g shape-rendering=\"%s\">", d->cell < SMALLEST_RULED ? "crispEdges" : "auto");
    for (int32_t band = 0; band <= d->bands; band++) {
        selection cells = band_cells(d, band);
        snprintf(attributes, sizeof attributes,
                 "class=\"reached\" data-moves=\"%d %d\" fill=\"%s\"", cells.least, cells.most,
                 SHADES[band_shade(d, band)]);
        grid_fill(c, &d->grid, attributes, is_selected, &cells);
    }
    selection walls = {d->maze, GS_BLOCKED, GS_BLOCKED};
    grid_fill(c, &d->grid, "class=\"blocked\" fill=\"" WALL "\"", is_selected, &walls);
    canvas_draw(c, "</g>");
    if (d->cell >= SMALLEST_RULED) {
        canvas_draw(c, "<pattern id=\"hatching\" width=\".25\" height=\".25\" "
                       "patternUnits=\"userSpaceOnUse\" patternTransform=\"rotate(45)\">"
                       "<path d=\"M.125 0v.25\" " HATCHING " stroke-width=\".04\"/></pattern>\n");
        grid_fill(c, &d->grid, "fill=\"url(#hatching)\"", is_selected, &walls);
        canvas_draw(c, "<g opacity=\".6\">");
        grid_draw_lines(c, &d->grid, CELL_EDGE);
        canvas_draw(c, "</g>");
    }
    canvas_draw(c, "<rect fill=\"none\" stroke=\"" MUTED "\"");
    end_outline(d);
}

static void draw_line(drawing *d, const char *attributes, const char *colour, double width) {
    canvas_draw(&d->canvas,
                "<polyline %s fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\" "
                "stroke-linejoin=\"round\" points=\"",
                attributes, colour, width);
    int decimals = d->moves <= LONG_PATH;
    for (int32_t i = 0; i <= d->moves; i++) {
        point at = centre_of(d, d->scene->path[i]);
        canvas_draw(&d->canvas, "%.*f,%.*f ", decimals, at.x, decimals, at.y);
    }
    canvas_draw(&d->canvas, "\"/>\n");
}

/* Returns the length of the path's shortest move, in the picture's units. */
static double shortest_move(const drawing *d) {
    double shortest = INFINITY;
    for (int32_t i = 0; i < d->moves; i++) {
        point from = centre_of(d, d->scene->path[i]), to = centre_of(d, d->scene->path[i + 1]);
        shortest = fmin(shortest, hypot(to.x - from.x, to.y - from.y));
    }
    return shortest;
}

/* Draws the path with a dot at each stop, for cells with no room for a number. The dot is an SVG
 * marker, so it costs no bytes per move. Its size is in its id, since the pictures that a page
 * inlines share their ids. */
static void draw_dotted_line(drawing *d, double width) {
    int tenths = (int)fmin(LARGEST_DOT, 10 * shortest_move(d) / 3);
    char attributes[64];
    canvas_draw(&d->canvas,
                "<marker id=\"stop%d\" markerUnits=\"userSpaceOnUse\" overflow=\"visible\">"
                "<circle class=\"stop\" r=\"%.1f\" fill=\"" WHITE "\" stroke=\"" RED
                "\" stroke-width=\"%.2f\"/></marker>\n",
                tenths, tenths / 10.0, tenths / 18.0);
    snprintf(attributes, sizeof attributes, "class=\"route\" marker-mid=\"url(#stop%d)\"", tenths);
    draw_line(d, attributes, RED, width);
}

static void draw_path(drawing *d) {
    double width = fmax(1.8, fmin(3.5, d->cell / 5));
    if (d->moves <= LONG_PATH)
        draw_line(d, "class=\"halo\"", WHITE, 1.6 * width);
    if (d->number_size == 0 && d->moves > 1 && d->moves <= LONG_PATH)
        draw_dotted_line(d, width);
    else
        draw_line(d, "class=\"route\"", RED, width);
}

static bool is_marked(const drawing *d, gs_cell cell) {
    int32_t value = *gs_maze_at(d->maze, cell);
    if (value == 0)
        return d->starts <= MOST_MARKED_STARTS;
    return value <= d->moves && d->scene->path[value].x == cell.x &&
           d->scene->path[value].y == cell.y;
}

static void draw_number(drawing *d, gs_cell cell) {
    point at = centre_of(d, cell);
    canvas_draw(&d->canvas, "<text x=\"%.1f\" y=\"%.1f\">%d</text>", at.x,
                at.y + 0.35 * d->number_size, *gs_maze_at(d->maze, cell));
}

/* Writes the distance in each reached cell that has no mark. A number has a halo of its cell's
 * shade, so that it can be read where the path passes under it. */
static void draw_unmarked_numbers(drawing *d) {
    for (int32_t band = 0; band <= d->bands; band++) {
        selection cells = band_cells(d, band);
        int32_t shade = band_shade(d, band);
        canvas_draw(&d->canvas,
                    "<g fill=\"%s\" stroke=\"%s\" stroke-width=\"%.1f\" stroke-linejoin=\"round\" "
                    "paint-order=\"stroke\">",
                    shade < FIRST_DARK_SHADE ? BLACK : WHITE, SHADES[shade], d->number_size / 6);
        for (int32_t i = 0; i < d->maze->width * d->maze->height; i++) {
            gs_cell cell = cell_number(d->maze, i);
            if (is_selected(&cells, cell.x, cell.y) && !is_marked(d, cell))
                draw_number(d, cell);
        }
        canvas_draw(&d->canvas, "</g>\n");
    }
}

static void draw_marks_and_numbers(drawing *d) {
    canvas *c = &d->canvas;
    double scale = fmax(0.6, d->cell / MARK_CELL);
    bool wide = d->number_size > 0 && (d->moves > 9 || d->cell < MARK_CELL);
    canvas_draw(c,
                "<g class=\"marks\" font-size=\"%.1f\" font-weight=\"600\" text-anchor=\"middle\" "
                "fill=\"" WHITE "\">",
                d->number_size);
    if (d->number_size > 0)
        draw_unmarked_numbers(d);
    if (d->scene->target)
        canvas_mark(c, "target", centre_of(d, *d->scene->target),
                    fmax(0.85, wide ? 1.4 * scale : scale),
                    d->scene->path ? TARGET_MARK : CROSS_MARK);
    for (int32_t i = 0; i < d->maze->width * d->maze->height; i++) {
        gs_cell cell = cell_number(d->maze, i);
        if (d->maze->cells[i] < 0 || !is_marked(d, cell))
            continue;
        if (d->maze->cells[i] == 0)
            canvas_mark(c, "start", centre_of(d, cell), fmax(0.75, scale), START_MARK);
        else if (d->number_size > 0)
            canvas_mark(c, "stop", centre_of(d, cell), scale, wide ? WIDE_STOP_MARK : STOP_MARK);
        if (d->number_size > 0)
            draw_number(d, cell);
    }
    canvas_draw(c, "</g>\n");
}

static void say_cell(drawing *d, const char *words, gs_cell cell) {
    cell_numbers numbers = cell_numbers_of(cell.x, cell.y, d->maze->height, d->scene->numbering);
    if (d->named)
        buffer_printf(&d->canvas.text, "%s%s", words, square_name_of(cell.x, cell.y).text);
    else
        buffer_printf(&d->canvas.text, "%s(%ld, %ld)", words, numbers.first, numbers.second);
}

static void say_moves(canvas *c, const char *words, int32_t moves) {
    canvas_say_count(c, words, (unsigned long)moves);
    canvas_say(c, moves == 1 ? " move" : " moves");
}

static void say_reach(drawing *d) {
    canvas *c = &d->canvas;
    if (d->starts == 1)
        say_cell(d, "From ", d->start);
    else
        buffer_printf(&c->text, "From %d starts", d->starts);
    buffer_printf(&c->text, ", the piece reaches %d of %d free cell%s", d->maze->reached,
                  d->scene->free_cells, d->scene->free_cells == 1 ? "" : "s");
    say_moves(c, " within ", d->maze->farthest);
}

static void say_path(drawing *d) {
    const board_scene *s = d->scene;
    canvas *c = &d->canvas;
    if (s->path)
        say_moves(c, "", d->moves);
    say_cell(d, s->path ? " from " : "There is no path from ", d->start);
    say_cell(d, " to ", *s->target);
    if (s->path)
        canvas_say(c, ", the fewest");
    else if (*gs_maze_at(d->maze, *s->target) == GS_BLOCKED)
        canvas_say(c, ", which is blocked");
    else if (s->cut_short)
        say_moves(c, " within ", d->maze->farthest);
}

static void say_piece(canvas *c, const board_scene *s) {
    bool is_long = s->piece.length > LONGEST_SPELLING;
    if (s->name)
        buffer_printf(&c->text, "%s %s", strchr("aeiou", s->name[0]) ? "An" : "A", s->name);
    else
        buffer_printf(&c->text, "Piece %.*s%s", is_long ? LONGEST_SPELLING : (int)s->piece.length,
                      s->piece.data, is_long ? "\u2026" : "");
}

static void write_caption(drawing *d) {
    const board_scene *s = d->scene;
    canvas *c = &d->canvas;
    if (s->target)
        say_path(d);
    else
        say_reach(d);
    canvas_caption(c);

    say_piece(c, s);
    buffer_printf(&c->text, " on a board of %d by %d.", d->maze->width, d->maze->height);
    if (s->target) {
        canvas_say(c, " ");
        say_reach(d);
        canvas_say(c, ".");
    }
    if (d->grid.cell.x != d->grid.cell.y)
        canvas_say(c, " The board is drawn thicker than it is.");
    canvas_note(c);
}

static void write_legend(drawing *d) {
    canvas *c = &d->canvas;
    for (int32_t band = 0; band <= d->bands; band++) {
        selection cells = band_cells(d, band);
        char swatch[96], meaning[32];
        snprintf(swatch, sizeof swatch, SQUARE("%s"), SHADES[band_shade(d, band)]);
        const char *unit = band < d->bands ? "" : cells.most == 1 ? " move" : " moves";
        if (cells.least == cells.most)
            snprintf(meaning, sizeof meaning, "%d%s", cells.most, unit);
        else
            snprintf(meaning, sizeof meaning, "%d\u2013%d%s", cells.least, cells.most, unit);
        canvas_legend(c, swatch, meaning);
    }
    c->legend_end = CANVAS_WIDTH; /* the scale has its lines to itself */
    if (d->starts <= MOST_MARKED_STARTS)
        canvas_legend(c, START_MARK, "start");
    if (d->moves > 0)
        canvas_legend(c, PATH_MARK, "path");
    if (d->scene->target)
        canvas_legend(c, d->scene->path ? TARGET_MARK : CROSS_MARK, "target");
    if (d->scene->free_cells < d->maze->width * d->maze->height)
        canvas_legend(c, d->cell >= SMALLEST_RULED ? WALL_MARK : SQUARE(WALL), "blocked");
    if (d->maze->reached < d->scene->free_cells)
        canvas_legend(c, SQUARE(LIGHT_SQUARE), "not reached");
}

void svg_board(const picture *out, const board_scene *s) {
    drawing d = {.scene = s, .maze = s->maze};
    canvas_begin(&d.canvas, out);
    lay_out(&d);
    draw_board(&d);
    draw_cells(&d);
    double bottom = MARGIN + d.grid.cell.y * s->maze->height;
    grid_label_edges(&d.canvas, &d.grid, bottom, d.named);
    if (s->path)
        draw_path(&d);
    draw_marks_and_numbers(&d);
    canvas_end_plot(&d.canvas, bottom + COORDINATE_ROOM);
    write_caption(&d);
    write_legend(&d);
    canvas_end(&d.canvas);
}
