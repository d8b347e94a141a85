#include "map/reading.h"

#include "map/drawing.h"
#include "map/edges.h"
#include "map/notation.h"
#include "text/file_name.h"

#define REFUSE(w, ...) work_refuse(w, INVALID_PARAMETER, "map", __VA_ARGS__)

void reading_clear(reading *r) {
    map_clear(&r->map);
    for (size_t part = 0; part < LEGEND_PARTS; part++)
        buffer_free(&r->legend_parts[part]);
}

static reading_style style_for(legend_text names) {
    return legend_is_given(names) ? AS_DRAWN : AS_NOTATION;
}

/* Unequal rows are filled, and their problem is kept, since only the legend can say whether that
 * is right, or whether a heading is to blame. */
static outcome parse_drawing(reading *r, const map_text *text, work *w) {
    outcome read = drawing_read(&r->map, text, FILLS_NO_ROW, w);
    if (read != FAILED || !r->map.has_unequal_rows)
        return read;
    r->unequal_rows = w->problem;
    return drawing_read(&r->map, text, FILLS_CHARACTERS, w);
}

static outcome parse(reading *r, const map_text *text, work *w) {
    /* A name like grid.npy would also be one row of a FEN, but nobody writes that so. */
    bool may_be_fen = r->style == AS_NOTATION && text->kind != ENTRY_OTHER;
    if (looks_like_file_name(buffer_span(&text->text),
                             may_be_fen ? "kqrbnpxKQRBNPX0123456789" : NULL))
        return REFUSE(w, "map is the name of a file; write map=@FILE in the command, or send its "
                         "contents, as curl --data-urlencode map@FILE does; if it is a map after "
                         "all, end it with a /");
    return r->style == AS_NOTATION ? notation_read(&r->map, text, w) : parse_drawing(r, text, w);
}

static outcome set_map(reading *r, const map_question *asked, work *w) {
    reading_style style = style_for(asked->names);
    if (r->map_serial == asked->serial && r->style == style)
        return OK;
    if (r->faults[style].map_serial == asked->serial) {
        w->problem = r->faults[style].problem;
        return FAILED;
    }
    r->is_new = true;
    r->has_legend = false;
    r->has_lost_pluses =
        asked->text->had_pluses && !span_find(buffer_span(&asked->text->text), "+");
    r->style = style;
    outcome read = parse(r, asked->text, w);
    r->map_serial = read == OK ? asked->serial : 0;
    /* A lack of time or memory is no fault of the map's. */
    if (read == FAILED && strcmp(w->problem.parameter.text, "map") == 0) {
        r->faults[style].map_serial = asked->serial;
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
    r->is_new = true;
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

map_marks reading_marks(reading *r, const map_question *asked) {
    map_marks marks;
    for (size_t i = 0; i < MARK_COUNT; i++)
        marks.kinds[i] =
            asked->marks[i].length > 0 ? tally_find(&r->map.tally, asked->marks[i]) : NULL;
    return marks;
}

/* The advice on unequal rows would make a heading a part of the board, so that is looked for first.
 */
static outcome refuse_unequal_rows(reading *r, const map_question *asked, work *w) {
    map_marks marks = reading_marks(r, asked);
    outcome checked =
        legend_names_all(&r->legend, marks) ? OK : edges_check_first_row(&r->map, marks, w);
    if (checked != OK)
        return checked;
    w->problem = r->unequal_rows;
    return FAILED;
}

outcome reading_set(reading *r, const map_question *asked, work *w) {
    outcome read = set_map(r, asked, w);
    if (read != OK || r->style == AS_NOTATION)
        return read;
    read = set_legend(r, asked->names, w);
    if (read == OK && r->map.has_unequal_rows && !legend_has(asked->names, " "))
        return refuse_unequal_rows(r, asked, w);
    if (read == OK)
        read = legend_check(&r->legend, &r->map, w);
    return read == OK ? check_spaces(r, asked->names, w) : read;
}

size_t reading_estimate_cells(const reading *r, const map_question *asked) {
    reading_style style = style_for(asked->names);
    span text = buffer_span(&asked->text->text);
    if (r->map_serial == asked->serial && r->style == style)
        return r->map.width * r->map.height;
    return style == AS_DRAWN ? text.length : notation_estimate_cells(text);
}
