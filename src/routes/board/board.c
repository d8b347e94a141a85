/* Finds a question's board from its map, or from its width and height. */
#include "routes/board/board.h"

legend_text legend_of(const arguments *a, size_t walls) {
    legend_text text;
    for (size_t part = 0; part < LEGEND_PARTS; part++) {
        const buffer *names = argument_value(a, walls + part);
        text.parts[part] = names ? buffer_span(names) : span_of("");
    }
    return text;
}

/* The question's map, or NULL. Text of only spaces is a map if it is read as drawn. */
static const map_text *map_of(const arguments *a) {
    const map_text *text = argument_value(a, THE_MAP);
    bool is_map =
        text && (!text->is_blank || (text->has_space && legend_is_given(legend_of(a, THE_WALLS))));
    return is_map ? text : NULL;
}

static span mark_of(const arguments *a, size_t index) {
    const written_cells *cells = index < a->own ? argument_value(a, index) : NULL;
    return cells ? buffer_span(&cells->mark) : span_of("");
}

static map_question map_question_of(const arguments *a) {
    return (map_question){map_of(a),
                          a->slots[THE_MAP].serial,
                          legend_of(a, THE_WALLS),
                          {mark_of(a, FROM), mark_of(a, arguments_place_of(a, span_of("to")))}};
}

static bool rows_may_give(const question *q, size_t index) {
    const argument *slot = &q->arguments.slots[index];
    return !slot->given && rows_may_have(&q->source, slot->rule->name);
}

outcome board_read_shared(board *b, question *q) {
    map_question asked = map_question_of(&q->arguments);
    bool is_settled = asked.text && !rows_may_give(q, THE_WALLS) && !rows_may_give(q, THE_FREE);
    return is_settled ? reading_set(&b->reading, &asked, &q->work) : OK;
}

/* The question's WIDTH or HEIGHT, as `side` says, or just over the limit if it is huge. */
static size_t side_of(const arguments *a, size_t side) {
    bool is_huge = mpz_cmp_ui(argument_integer(a, side), GS_MAX_MAZE_CELLS) > 0;
    return is_huge ? GS_MAX_MAZE_CELLS + 1 : argument_count(a, side);
}

size_t board_estimate_cells(const board *b, const arguments *a) {
    map_question asked = {map_of(a), a->slots[THE_MAP].serial, .names = legend_of(a, THE_WALLS)};
    size_t cells = asked.text ? reading_estimate_cells(&b->reading, &asked)
                              : side_of(a, WIDTH) * side_of(a, HEIGHT);
    return cells < GS_MAX_MAZE_CELLS ? cells : GS_MAX_MAZE_CELLS;
}

/* `r` is NULL if the board has no map. */
static outcome check_size(const reading *r, size_t width, size_t height, question *q) {
    bool is_picture = q->format == &SVG_FORMAT;
    size_t most_cells = is_picture ? MAX_PICTURE_CELLS : GS_MAX_MAZE_CELLS;
    if (width * height <= most_cells)
        return OK;
    const char *longer = height > width ? "height" : "width";
    work_refuse(&q->work, LIMIT_EXCEEDED, r ? "map" : longer,
                "the board may have at most %zu cells here; make it smaller", most_cells);
    if (r && r->style == AS_NOTATION)
        problem_add_advice(&q->work.problem,
                           "without walls, a number in map is that many free cells");
    return FAILED;
}

static bool has_a_side(const arguments *a) {
    return argument_is_given(a, WIDTH) || argument_is_given(a, HEIGHT);
}

/* Refuses a question with no map that shows signs of having lost it. */
static outcome check_mapless(const arguments *a, work *w) {
    for (size_t i = THE_MAP; i <= THE_FREE && !has_a_side(a); i++) {
        const char *name = a->slots[i].rule->name;
        if (i != BLOCKED && a->slots[i].is_empty)
            return work_refuse(
                w, INVALID_PARAMETER, name,
                "%s is empty and there is no map, which is what a # leaves of a URL, "
                "so write %%23 for it; for a board with no map, leave %s out or give "
                "width and height",
                name, name);
    }
    if (!legend_is_given(legend_of(a, THE_WALLS)))
        return OK;
    const char *part = argument_is_given(a, THE_WALLS) ? "walls" : "free";
    return work_refuse(
        w, INVALID_PARAMETER, part,
        "%s says how to read a map, but map is missing or empty; give one, with %%23 "
        "for each # in a URL, or leave out %s",
        part, part);
}

static outcome check_shape(const reading *r, const arguments *a, work *w) {
    const map *m = &r->map;
    for (size_t side = WIDTH; side <= HEIGHT; side++) {
        const char *name = a->slots[side].rule->name;
        if (argument_is_given(a, side) &&
            side_of(a, side) != (side == WIDTH ? m->width : m->height))
            return work_refuse(
                w, INVALID_PARAMETER, name,
                "%s is %s, but map is %zu wide and %zu high; mend the map, or leave %s out", name,
                excerpt_of_integer(argument_integer(a, side)).text, m->width, m->height, name);
    }
    if (r->style == AS_NOTATION || m->is_nested_array || has_a_side(a) ||
        (m->width > 1 && m->height > 1))
        return OK;
    return work_refuse(w, INVALID_PARAMETER, "map", "%s",
                       m->height == 1
                           ? "map is a single row, apart from any heading with its size and any "
                             "lines with no cell; put a line break or a / between its "
                             "rows, or give height=1 if it has only one"
                           : "map is a single column; write each row on one line, or "
                             "give width=1 if it has only one");
}

/* Rows share a map, but each has its own marks, and so its own account of the map's cells. */
static outcome judge_map(board *b, const map_question *asked, question *q) {
    map_marks marks = reading_marks(&b->reading, asked);
    outcome judged = work_after_writing(&q->work, tally_state(&b->map->tally));
    if (judged == OK)
        judged = check_shape(&b->reading, &q->arguments, &q->work);
    if (judged != OK || b->reading.style == AS_NOTATION)
        return judged;
    return legend_account(q->warning, &b->reading.legend, b->map, marks, &q->work);
}

outcome board_read(board *b, question *q) {
    const arguments *a = &q->arguments;
    map_question asked = map_question_of(a);
    map *drawn = asked.text ? &b->reading.map : NULL;
    outcome read = drawn ? reading_set(&b->reading, &asked, &q->work) : check_mapless(a, &q->work);
    if (read != OK)
        return read;
    size_t width = drawn ? drawn->width : side_of(a, WIDTH),
           height = drawn ? drawn->height : side_of(a, HEIGHT);
    if (check_size(drawn ? &b->reading : NULL, width, height, q) != OK)
        return FAILED;
    if (b->reading.is_new || b->map != drawn || (size_t)b->width != width ||
        (size_t)b->height != height)
        b->serial++;
    b->reading.is_new = false;
    b->map = drawn;
    b->width = (int32_t)width;
    b->height = (int32_t)height;
    return drawn ? judge_map(b, &asked, q) : OK;
}
