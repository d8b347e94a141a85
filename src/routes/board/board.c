/* Finds a question's board from its map, or from its width and height. */
#include "routes/board/board.h"

#include "routes/board/drawing.h"
#include "routes/board/notation.h"

#include <stdio.h>

#define HOW_TO_SEND_A_FILE                                                                         \
    "to use a file, write map=@FILE in the command, or send its contents, as curl "                \
    "--data-urlencode map@FILE does"

void board_clear(board *b) {
    map_clear(&b->map);
    legend_clear(&b->legend);
}

/* The question's map, or NULL. Text of only spaces is a map if it is read as drawn. */
static const kept_text *map_text(const arguments *a) {
    const kept_text *text = argument_value(a, THE_MAP);
    span written = text ? buffer_span(&text->text) : span_of("");
    bool is_blank = span_trim(written).length == 0;
    return !is_blank || (has_legend(a) && span_find(written, " ")) ? text : NULL;
}

static bool is_file_name(span text) {
    static const char *const ENDINGS[] = {".txt", ".map", ".csv", ".json"};
    text = span_trim(text);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_ends_any_case(text, ENDINGS[i]))
            return !span_find(text, "\n");
    return false;
}

/* Reads the map by its legend if it `is_drawn`, and otherwise as a FEN. */
static outcome parse_map(board *b, const kept_text *text, bool is_drawn, work *w) {
    map *m = &b->map;
    outcome read = is_drawn ? drawing_read(m, text, &b->legend, w) : notation_read(m, text, w);
    if (read == OK && m->cells.length == 0)
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "map has no cell; draw it like ..x/.../x..");
    if (!is_file_name(buffer_span(&text->text)))
        return read;
    if (read == FAILED && w->problem.code == INVALID_PARAMETER)
        work_refuse(
            w, INVALID_PARAMETER, "map",
            "map is the name of a file, and no map with or without walls; " HOW_TO_SEND_A_FILE);
    if (read == OK && !m->warning[0])
        snprintf(m->warning, sizeof m->warning,
                 "map was read as a board of %zu by %zu, and not as the name of a "
                 "file; " HOW_TO_SEND_A_FILE,
                 m->width, m->height);
    return read;
}

static void become_another(board *b) {
    b->serial++;
    b->map_source = 0;
    b->width = b->height = 0;
}

static outcome read_map(board *b, const kept_text *text, question *q) {
    const arguments *a = &q->arguments;
    const kept_text *parts[] = {argument_value(a, THE_WALLS), argument_value(a, THE_FREE)};
    if (b->map_source == a->slots[THE_MAP].serial && legend_is(&b->legend, parts))
        return OK;
    become_another(b);
    outcome read = legend_set(&b->legend, parts, &q->work);
    if (read == OK)
        read = parse_map(b, text, has_legend(a), &q->work);
    if (read == OK)
        b->map_source = a->slots[THE_MAP].serial;
    return read;
}

static bool rows_may_give(const question *q, size_t index) {
    const argument *slot = &q->arguments.slots[index];
    return !slot->given && rows_give(&q->source, slot->rule->name);
}

outcome board_read_shared(board *b, question *q) {
    const kept_text *text = map_text(&q->arguments);
    bool rows_say_how = text && (rows_may_give(q, THE_WALLS) || rows_may_give(q, THE_FREE));
    return text && !rows_say_how ? read_map(b, text, q) : OK;
}

/* The board's WIDTH or HEIGHT, as `side` says, or just over the limit if it is huge. */
static size_t length_of(const board *b, const arguments *a, size_t side) {
    if (b->has_map)
        return side == WIDTH ? b->map.width : b->map.height;
    bool is_huge = mpz_cmp_ui(argument_integer(a, side), GS_MAX_MAZE_CELLS) > 0;
    return is_huge ? GS_MAX_MAZE_CELLS + 1 : argument_count(a, side);
}

static outcome check_size(const board *b, size_t width, size_t height, question *q) {
    bool is_picture = q->format == &SVG_FORMAT;
    size_t most_cells = is_picture ? MAX_PICTURE_CELLS : GS_MAX_MAZE_CELLS;
    if (width * height <= most_cells)
        return OK;
    const char *longer = height > width ? "height" : "width";
    work_refuse(&q->work, LIMIT_EXCEEDED, b->has_map ? "map" : longer,
                "the board may have at most %zu cells here; make it smaller", most_cells);
    if (b->has_map && b->map.has_pieces)
        problem_add_advice(&q->work.problem,
                           "without walls, a number in map is that many free cells");
    return FAILED;
}

static uint32_t mark_of(const arguments *a, size_t index) {
    const written_cells *cells = index == NO_TARGET ? NULL : argument_value(a, index);
    return cells ? cells->mark : 0;
}

/* Rows share a map, but each has its own marks, and so its own account of the map's cells. */
static outcome judge_map(const board *b, size_t target, question *q) {
    const uint32_t marks[] = {mark_of(&q->arguments, FROM), mark_of(&q->arguments, target)};
    if (b->map.warning[0])
        question_warn(q, ABOUT_THE_MAP, "%s", b->map.warning);
    if (!has_legend(&q->arguments))
        return OK;
    char account[sizeof(problem)];
    outcome judged = legend_account(account, &b->legend, marks, &q->work);
    if (account[0])
        question_warn(q, ABOUT_THE_LEGEND, "%s", account);
    if (b->map.doubt)
        question_warn(q, ABOUT_THE_DRAWING, "%s", b->map.doubt);
    return judged;
}

outcome board_read(board *b, size_t target, question *q) {
    const arguments *a = &q->arguments;
    const kept_text *text = map_text(a);
    work *w = &q->work;
    b->has_map = text != NULL;
    const char *part = argument_is_given(a, THE_WALLS) ? "walls" : "free";
    if (!text && has_legend(a))
        return work_refuse(w, INVALID_PARAMETER, part,
                           "%s says how to read a map, but map is missing or empty; give one, "
                           "or leave out %s",
                           part, part);
    outcome read = text ? read_map(b, text, q) : OK;
    if (read != OK)
        return read;
    if (text && (argument_is_given(a, WIDTH) || argument_is_given(a, HEIGHT)))
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "give either map, or width and height, but not both");
    size_t width = length_of(b, a, WIDTH), height = length_of(b, a, HEIGHT);
    if (check_size(b, width, height, q) != OK)
        return FAILED;
    if (!text && (b->map_source || (size_t)b->width != width || (size_t)b->height != height))
        become_another(b);
    b->width = (int32_t)width;
    b->height = (int32_t)height;
    if (text)
        return judge_map(b, target, q);
    if (a->slots[THE_MAP].is_empty)
        question_warn(q, ABOUT_THE_MAP,
                      "map is empty, so a board of %zu by %zu with no walls was used; give the "
                      "map's contents, or leave map out",
                      width, height);
    return OK;
}
