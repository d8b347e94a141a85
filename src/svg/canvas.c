/* Lays out a picture's words with no font at hand, by estimating their widths. Everything is drawn
 * in the light theme, and a dark picture has its colours replaced as the document is written. */
#include "svg/canvas.h"

#include "text/decimal.h"

#include <math.h>

enum { LABEL_DISTANCES = 10 };

/* In pixels. */
static const int CAPTION_SIZE = 15, NOTE_SIZE = 12, LABEL_SIZE = 13, LINE_GAP = 5, SWATCH_ROOM = 20;

static const struct {
    const char *light, *dark;
} THEMES[] = {{PAPER, "#161b26"},       {INK, "#eef1f7"},       {MUTED, "#a6b0c4"},
              {RULE, "#414a5e"},        {BLUE, "#8ab9ff"},      {PALE_BLUE, "#3c69a8"},
              {ORANGE, "#ffa366"},      {GOLD, "#9c6a00"},      {LIGHT_SQUARE, "#323a4c"},
              {DARK_SQUARE, "#141821"}, {CELL_EDGE, "#727e96"}, {PALE_CELL_EDGE, "#5f6a80"},
              {WALL, "#030407"}};

void canvas_begin(canvas *c, const picture *out) {
    c->out = out;
    c->body = c->title = c->text = (buffer){.data = NULL};
    c->bottom = MARGIN;
    c->legend_end = CANVAS_WIDTH;
    c->wordless = false;
    c->taken_count = 0;
}

void canvas_end_plot(canvas *c, double bottom) {
    c->bottom = bottom + 8;
    c->wordless = !c->out->captioned;
}

/* Appends `svg` with each colour of the light theme replaced by its dark one. A colour has to be
 * the whole of an attribute's value. */
static void add_darkened(buffer *out, const char *svg) {
    for (const char *colour; (colour = strchr(svg, '#'));) {
        buffer_append(out, svg, (size_t)(colour - svg));
        svg = colour + strcspn(colour, "\"");
        span value = span_between(colour, svg);
        for (size_t i = 0; i < sizeof THEMES / sizeof *THEMES; i++)
            if (span_is_any_case(span_between(colour, svg), THEMES[i].light))
                value = span_of(THEMES[i].dark);
        buffer_append(out, value.data, value.length);
    }
    buffer_add(out, svg);
}

void canvas_end(canvas *c) {
    buffer *out = c->out->text;
    double height = ceil(c->bottom) + MARGIN - 4;
    buffer_printf(&c->text,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %g\" width=\"%d\" "
                  "height=\"%g\" role=\"img\" font-family=\"system-ui,sans-serif\">"
                  "<title>%s</title>\n<rect x=\".5\" y=\".5\" width=\"%d\" height=\"%g\" rx=\"10\" "
                  "fill=\"" PAPER "\" stroke=\"" RULE "\"/>\n",
                  CANVAS_WIDTH, height, CANVAS_WIDTH, height, buffer_text(&c->title),
                  CANVAS_WIDTH - 1, height - 1);
    void (*add)(buffer *, const char *) = c->out->dark ? add_darkened : buffer_add;
    add(out, buffer_text(&c->text));
    add(out, buffer_text(&c->body));
    buffer_add(out, "</svg>");
    buffer *parts[] = {&c->body, &c->title, &c->text};
    for (size_t i = 0; i < 3; i++) {
        buffer_inherit(out, parts[i]->state);
        buffer_free(parts[i]);
    }
}

void canvas_say(canvas *c, const char *words) {
    buffer_add(&c->text, words);
}

void canvas_say_count(canvas *c, const char *words, unsigned long value) {
    canvas_say(c, words);
    decimal_word(&c->text, value);
}

void canvas_say_integer(canvas *c, const char *words, const mpz_t value) {
    canvas_say(c, words);
    decimal_brief_integer(&c->text, value);
}

void canvas_say_rational(canvas *c, const char *words, const mpq_t value) {
    canvas_say(c, words);
    decimal_brief(&c->text, value);
}

/* Estimates the width of `text`. The viewer picks the font, so this allows for a wide one, such as
 * DejaVu Sans. */
static double width_of(span text, double size) {
    double ems = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c >= 0x80)
            ems += c >= 0xC0 ? 0.85 : 0;
        else
            ems += strchr(" .,:;()-/'fijlrt", c) ? 0.37 : strchr("mw%MW", c) ? 0.98 : 0.64;
    }
    return ems * size;
}

#define BOLD_WIDENING 1.13
#define HALO                                                                                       \
    " stroke=\"" PAPER "\" stroke-width=\"2.5\" stroke-linejoin=\"round\" paint-order=\"stroke\""

/* Takes the next word off `text`. A space in brackets does not end a word, so that a point such as
 * (1, 2) is never split over two lines. */
static span take_word(span *text) {
    size_t length = 0;
    for (bool inside = false; length < text->length && (inside || text->data[length] != ' ');
         length++)
        inside = text->data[length] == '(' || (inside && text->data[length] != ')');
    span word = {text->data, length};
    *text = span_after(*text, length + (length < text->length));
    return word;
}

static void write_paragraph(canvas *c, double size, bool bold) {
    span rest = buffer_span(&c->text);
    while (rest.length > 0 && !c->wordless) {
        span line = take_word(&rest);
        for (span after = rest; after.length > 0; rest = after) {
            span word = take_word(&after);
            span longer = span_between(line.data, word.data + word.length);
            if (width_of(longer, bold ? size * BOLD_WIDENING : size) > PLOT_SIZE)
                break;
            line = longer;
        }
        c->bottom += size + LINE_GAP;
        canvas_draw(c, "<text x=\"%d\" y=\"%g\" font-size=\"%g\" %s>%.*s</text>\n", MARGIN,
                    c->bottom, size,
                    bold ? "font-weight=\"600\" fill=\"" INK "\"" : "fill=\"" MUTED "\"",
                    (int)line.length, line.data);
    }
    c->text.length = 0;
}

void canvas_caption(canvas *c) {
    buffer_add(&c->title, buffer_text(&c->text));
    write_paragraph(c, CAPTION_SIZE, true);
    c->bottom += c->wordless ? 0 : 2;
}

void canvas_note(canvas *c) {
    write_paragraph(c, NOTE_SIZE, false);
}

void canvas_take(canvas *c, box area) {
    if (c->taken_count < MAX_BOXES)
        c->taken[c->taken_count++] = area;
}

static bool is_free(const canvas *c, box area) {
    bool vacant =
        c->taken_count < MAX_BOXES && area.centre.y - area.height / 2 >= 3 &&
        fabs(area.centre.x - CANVAS_WIDTH / 2.0) + area.width / 2 <= CANVAS_WIDTH / 2.0 - 3;
    for (const box *other = c->taken; vacant && other < c->taken + c->taken_count; other++)
        vacant = 2 * fabs(area.centre.x - other->centre.x) >= area.width + other->width - 0.01 ||
                 2 * fabs(area.centre.y - other->centre.y) >= area.height + other->height - 0.01;
    return vacant;
}

static box label_box(canvas *c, point centre, double size) {
    double width = width_of(buffer_span(&c->text), size * BOLD_WIDENING) + size / 3;
    return (box){centre, fmax(width, 1.25 * size), 1.25 * size};
}

bool canvas_label(canvas *c, point centre, double size, double max_width, const char *colour,
                  const char *plate) {
    box area = label_box(c, centre, size);
    bool fits = area.width <= max_width + 0.01 && is_free(c, area);
    if (fits && plate)
        canvas_draw(c,
                    "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" "
                    "fill=\"%s\"/>",
                    centre.x - area.width / 2, centre.y - area.height / 2, area.width, area.height,
                    area.height / 2, plate);
    if (fits) {
        canvas_take(c, area);
        canvas_draw(c,
                    "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" font-weight=\"600\" "
                    "text-anchor=\"middle\" fill=\"%s\"%s>%s</text>\n",
                    centre.x, centre.y + 0.35 * size, size, colour, plate ? "" : HALO,
                    buffer_text(&c->text));
    }
    c->text.length = 0;
    return fits;
}

void canvas_label_near(canvas *c, point anchor, point away, const char *colour) {
    box area = label_box(c, anchor, LABEL_SIZE);
    double middle = CANVAS_WIDTH / 2.0, slack = middle - area.width / 2 - 6;
    /* Try the four corners around the anchor, and then those corners further up and down. */
    for (int place = 0; place < 4 * LABEL_DISTANCES; place++) {
        int distance = 1 + place / 4;
        double across = (place & 2 ? -away.x : away.x) * (area.width / 2 + 9);
        double down = copysign(LABEL_SIZE + LINE_GAP, place & 1 ? -away.y : away.y) * distance;
        area.centre = (point){middle + fmax(-slack, fmin(slack, anchor.x + across - middle)),
                              anchor.y + down};
        if (is_free(c, area))
            break;
    }
    canvas_label(c, area.centre, LABEL_SIZE, CANVAS_WIDTH, colour, PAPER);
}

void canvas_mark(canvas *c, const char *class_name, point at, double scale, const char *swatch) {
    canvas_draw(c, "<g class=\"%s\" transform=\"translate(%.2f %.2f) scale(%.3f)\">%s</g>\n",
                class_name, at.x, at.y, scale, swatch);
}

void canvas_legend(canvas *c, const char *swatch, const char *meaning) {
    if (c->wordless)
        return;
    double width = SWATCH_ROOM + width_of(span_of(meaning), NOTE_SIZE);
    if (c->legend_end + width > CANVAS_WIDTH - MARGIN) {
        c->legend_end = MARGIN;
        c->bottom += NOTE_SIZE + 2 * LINE_GAP + 2;
    }
    canvas_mark(c, "legend", (point){c->legend_end + 7, c->bottom - 4}, 1, swatch);
    canvas_draw(c, "<text x=\"%g\" y=\"%g\" font-size=\"%d\" fill=\"" INK "\">%s</text>\n",
                c->legend_end + SWATCH_ROOM, c->bottom, NOTE_SIZE, meaning);
    c->legend_end += width + 12;
}

void canvas_clip(canvas *c, point corner, double width, double height) {
    canvas_draw(c, "<svg x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" viewBox=\"%g %g %g %g\">\n",
                corner.x, corner.y, width, height, corner.x, corner.y, width, height);
}

double ratio_of(const mpz_t part, const mpz_t whole) {
    long part_exponent = 0, whole_exponent = 0;
    double ratio = mpz_get_d_2exp(&part_exponent, part) / mpz_get_d_2exp(&whole_exponent, whole);
    return scalbln(ratio, part_exponent - whole_exponent);
}
