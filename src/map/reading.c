#include "map/reading.h"

#include "map/drawing.h"
#include "map/notation.h"

#define REFUSE(w, ...) work_refuse(w, INVALID_PARAMETER, "map", __VA_ARGS__)

void reading_clear(reading *r) {
    map_clear(&r->map);
    for (size_t part = 0; part < LEGEND_PARTS; part++)
        buffer_free(&r->legend_parts[part]);
}

static reading_style style_for(legend_text names) {
    if (!legend_is_given(names))
        return AS_NOTATION;
    return legend_has(names, " ") ? AS_DRAWN_AND_FILLED : AS_DRAWN;
}

static bool is_file_name(span text) {
    static const char *const ENDINGS[] = {".txt", ".map", ".csv", ".tsv", ".json"};
    text = span_trim(text);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_ends_any_case(text, ENDINGS[i]))
            return !span_has_any(text, "\r\n");
    return false;
}

/* A name like grid.npy would also be one row of a FEN, but nobody writes that with such letters. */
static bool is_file_name_and_no_fen(span text) {
    span ending = span_trim(text), stem = span_cut(&ending, '.');
    if (stem.length == 0 || ending.length < 2 || ending.length > 4 ||
        span_has_any(text, "/#\r\n") || span_find(ending, "."))
        return false;
    span_skip_all(&ending, "kqrbnpxKQRBNPX0123456789");
    return ending.length > 0;
}

static outcome parse(map *m, const map_text *text, reading_style style, work *w) {
    span written = buffer_span(&text->text);
    if (is_file_name(written) ||
        (style == AS_NOTATION && text->kind != ENTRY_OTHER && is_file_name_and_no_fen(written)))
        return REFUSE(w, "map is the name of a file; write map=@FILE in the command, or send its "
                         "contents, as curl --data-urlencode map@FILE does; if it is a map after "
                         "all, end it with a /");
    if (style == AS_NOTATION)
        return notation_read(m, text, w);
    return drawing_read(m, text, style == AS_DRAWN ? FILLS_NO_ROW : FILLS_CHARACTERS, w);
}

static outcome set_map(reading *r, const map_text *text, size_t map_serial, reading_style style,
                       work *w) {
    /* A map with no short row reads the same whether it may be filled or not. */
    bool is_same_style = r->style == style || (r->style != AS_NOTATION && style != AS_NOTATION &&
                                               r->map.filled_cells == 0);
    if (r->map_serial == map_serial && is_same_style)
        return OK;
    if (r->faults[style].map_serial == map_serial) {
        w->problem = r->faults[style].problem;
        return FAILED;
    }
    r->serial++;
    r->has_legend = false;
    r->has_lost_pluses = text->had_pluses && !span_find(buffer_span(&text->text), "+");
    outcome read = parse(&r->map, text, style, w);
    r->map_serial = read == OK ? map_serial : 0;
    r->style = style;
    /* A lack of time or memory is no fault of the map's. */
    if (read == FAILED && strcmp(w->problem.parameter.text, "map") == 0) {
        r->faults[style].map_serial = map_serial;
        r->faults[style].problem = w->problem;
    }
    return read;
}

static outcome set_legend(reading *r, legend_text names, work *w) {
    for (size_t part = 0; part < LEGEND_PARTS; part++)
        r->has_legend =
            r->has_legend && span_equals(names.parts[part], buffer_span(&r->legend_parts[part]));
    if (r->has_legend)
        return OK;
    r->serial++;
    outcome read = legend_apply(&r->legend, &r->map, names, w);
    for (size_t part = 0; read == OK && part < LEGEND_PARTS; part++) {
        buffer *copy = &r->legend_parts[part];
        copy->budget = w->memory;
        buffer_restart(copy);
        buffer_append(copy, names.parts[part].data, names.parts[part].length);
        read = work_after_writing(w, copy->state);
    }
    r->has_legend = read == OK;
    return read;
}

static outcome check_spaces(reading *r, legend_text names, work *w) {
    if (r->has_lost_pluses && legend_has(names, "+"))
        return REFUSE(w, "the legend names +, but in a URL or form each + in map becomes a space; "
                         "write %%2B for a plus and %%20 for a space, or send a JSON body");
    if (r->map.has_column_of_spaces && !legend_has(names, " "))
        return REFUSE(w, "every row of map has a space in the same column; remove the spaces that "
                         "only indent or separate the cells, or else name the space in walls if it "
                         "is void, or in free with every other free cell if it is floor");
    return OK;
}

outcome reading_set(reading *r, const map_text *text, size_t map_serial, legend_text names,
                    work *w) {
    reading_style style = style_for(names);
    outcome read = set_map(r, text, map_serial, style, w);
    if (read != OK || style == AS_NOTATION)
        return read;
    read = set_legend(r, names, w);
    if (read == OK)
        read = legend_check(&r->legend, &r->map, w);
    return read == OK ? check_spaces(r, names, w) : read;
}

size_t reading_estimate_cells(const reading *r, const map_text *text, size_t map_serial,
                              legend_text names) {
    bool is_drawn = legend_is_given(names);
    if (r->map_serial == map_serial && is_drawn == (r->style != AS_NOTATION))
        return r->map.width * r->map.height;
    return is_drawn ? text->text.length : notation_estimate_cells(buffer_span(&text->text));
}
