/* What every picture shares: a card 400 units wide with a plot on top, then a caption and a legend.
 * The card has a background of its own, so it reads the same on any page. Only attributes style it,
 * so a page with a strict Content-Security-Policy can inline it. No text comes from a user. */
#ifndef SVG_CANVAS_H
#define SVG_CANVAS_H

#include "svg/pictures.h"

#include <gmp.h>

/* The light theme. The dark one replaces each of these, and leaves any other colour as it is. */
#define PAPER "#fffdf8"
#define INK "#1c2333"
#define MUTED "#5b6478"
#define RULE "#d5d3cb"
#define BLUE "#1f5fbf"
#define PALE_BLUE "#b9d4f5"
#define ORANGE "#c2410c"
#define GOLD "#f5b921"
#define LIGHT_SQUARE "#fff"
#define DARK_SQUARE "#d9d2c0"
#define CELL_EDGE "#8f9bb0"
#define PALE_CELL_EDGE "#aab3c3"
#define WALL "#2a2e38"

/* Points out what is too small or too crowded to see. */
#define RING "<circle r=\"6.5\" fill=\"none\" stroke=\"" ORANGE "\" stroke-width=\"1.8\"/>"

enum { CANVAS_WIDTH = 400, MARGIN = 20, PLOT_SIZE = 360, MAX_BOXES = 256 };

typedef struct {
    double x, y;
} point;

typedef struct {
    point centre;
    double width, height;
} box;

typedef struct {
    const picture *out;
    buffer body, title;
    buffer text; /* collects words for the next caption, note or label */
    double bottom, legend_end;
    bool wordless; /* whether captions, notes and legends are left out */
    box taken[MAX_BOXES];
    size_t taken_count;
} canvas;

void canvas_begin(canvas *c, const picture *out);

/* Call before the caption. A picture with no plot keeps its words even if it is not `captioned`. */
void canvas_end_plot(canvas *c, double bottom);

/* Writes the document, and frees the canvas. */
void canvas_end(canvas *c);

#define canvas_draw(c, ...) buffer_printf(&(c)->body, __VA_ARGS__)

/* These add `words` to `text`, and then the value. GMP's numbers are shortened. */
void canvas_say(canvas *c, const char *words);
void canvas_say_count(canvas *c, const char *words, unsigned long value);
void canvas_say_integer(canvas *c, const char *words, const mpz_t value);
void canvas_say_rational(canvas *c, const char *words, const mpq_t value);

/* Each of these uses up `text`. The caption is also the title. */
void canvas_caption(canvas *c);
void canvas_note(canvas *c);

/* Centred, if it fits the width given and overlaps nothing taken. `plate` is a colour or NULL. */
bool canvas_label(canvas *c, point centre, double size, double max_width, const char *colour,
                  const char *plate);

/* As near to `anchor` as there is room, trying first the side that `away` points to. */
void canvas_label_near(canvas *c, point anchor, point away, const char *colour);

/* Keeps labels off a mark. */
void canvas_take(canvas *c, box area);

/* `swatch` is SVG around the origin, within 7 units each way. */
void canvas_legend(canvas *c, const char *swatch, const char *meaning);

/* Draws a swatch, `scale` times its size. */
void canvas_mark(canvas *c, const char *class_name, point at, double scale, const char *swatch);

/* Starts a group that hides whatever lies outside a rectangle; "</svg>" ends it. */
void canvas_clip(canvas *c, point corner, double width, double height);

/* part / whole, however large both are. */
double ratio_of(const mpz_t part, const mpz_t whole);

#endif
