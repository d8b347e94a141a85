/* What every picture shares: a card 400 units wide with a plot on top, then a caption and a legend.
 * The card has a background of its own, so it reads the same on any page. Only attributes style it,
 * so a page with a strict Content-Security-Policy can inline it. No text comes from a user. */
#ifndef SVG_CANVAS_H
#define SVG_CANVAS_H

#include "svg/pictures.h"

#include <gmp.h>

/* The colours of the light theme. The dark theme replaces each of these, and leaves any other
 * colour as it is. */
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

/* A ring, to mark what is too small or too crowded to see. */
#define RING "<circle r=\"6.5\" fill=\"none\" stroke=\"" ORANGE "\" stroke-width=\"1.8\"/>"

enum { MAX_BOXES = 256 };

/* In pixels. */
static const int CANVAS_WIDTH = 400, MARGIN = 20, PLOT_SIZE = 360;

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

/* Ends the plot at height `bottom`. Call it before the caption: from here on, a picture that is not
 * `captioned` leaves out its words. One with no plot skips this call, and so keeps them. */
void canvas_end_plot(canvas *c, double bottom);

/* Appends the finished document to the picture's buffer, and frees the canvas. */
void canvas_end(canvas *c);

#define canvas_draw(c, ...) buffer_printf(&(c)->body, __VA_ARGS__)

/* The canvas_say functions append `words`, and then the value if there is one, to `c->text` for the
 * next caption, note or label. Long GMP numbers are rounded. */
void canvas_say(canvas *c, const char *words);
void canvas_say_count(canvas *c, const char *words, unsigned long value);
void canvas_say_integer(canvas *c, const char *words, const mpz_t value);
void canvas_say_rational(canvas *c, const char *words, const mpq_t value);

/* Writes `c->text` in bold below the plot, adds it to the document's title, and empties it. */
void canvas_caption(canvas *c);

/* Writes `c->text` in small type below the plot, and empties it. */
void canvas_note(canvas *c);

/* Draws `c->text` around `centre` if it fits `max_width` and the card and overlaps nothing taken,
 * and returns whether it did. The text is emptied either way. `plate` is a background colour or
 * NULL. */
bool canvas_label(canvas *c, point centre, double size, double max_width, const char *colour,
                  const char *plate);

/* Draws `c->text` as near to `anchor` as there is room, trying first the side that `away` points
 * to, and empties it. */
void canvas_label_near(canvas *c, point anchor, point away, const char *colour);

/* Marks `area` as taken, so that later labels keep off it. */
void canvas_take(canvas *c, box area);

/* Adds an entry to the legend. `swatch` is SVG around the origin, within 7 units each way. */
void canvas_legend(canvas *c, const char *swatch, const char *meaning);

/* Draws `swatch`, which is SVG around the origin, at `at` and `scale` times its size. */
void canvas_mark(canvas *c, const char *class_name, point at, double scale, const char *swatch);

/* Starts a group that hides whatever lies outside a rectangle; "</svg>" ends it. */
void canvas_clip(canvas *c, point corner, double width, double height);

/* Returns part / whole, even if both are too large for a double. */
double ratio_of(const mpz_t part, const mpz_t whole);

#endif
