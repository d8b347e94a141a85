/* Finds a question's board from its map, or from its width and height. */
#include "routes/board/board.h"

void board_clear(board *b) {
    map_clear(&b->map);
    buffer_free(&b->walls.text);
}

/* The question's map, or NULL. Text of only spaces is a map if it is read as drawn. */
static const kept_text *map_text(const arguments *a) {
    const kept_text *text = argument_value(a, THE_MAP);
    span written = text ? buffer_span(&text->text) : span_of("");
    bool is_blank = span_trim(written).length == 0;
    return !is_blank || (argument_is_given(a, THE_WALLS) && span_find(written, " ")) ? text : NULL;
}

static bool is_map_known(const board *b, size_t source, const kept_text *walls) {
    if (b->map_source != source || b->map.has_pieces != !walls)
        return false;
    return !walls || (walls->kind == b->walls.kind &&
                      span_equals(buffer_span(&walls->text), buffer_span(&b->walls.text)));
}

static void become_another(board *b) {
    b->serial++;
    b->map_source = 0;
    b->width = b->height = 0;
}

static outcome read_map(board *b, const kept_text *text, question *q) {
    const kept_text *walls = argument_value(&q->arguments, THE_WALLS);
    if (is_map_known(b, q->arguments.slots[THE_MAP].serial, walls))
        return OK;
    become_another(b);
    buffer_restart(&b->walls.text);
    if (walls) {
        buffer_append(&b->walls.text, walls->text.data, walls->text.length);
        b->walls.kind = walls->kind;
    }
    outcome read = map_read(&b->map, text, walls, &q->work);
    if (read == OK)
        read = work_after_writing(&q->work, b->walls.text.state);
    if (read == OK)
        b->map_source = q->arguments.slots[THE_MAP].serial;
    return read;
}

outcome board_read_shared(board *b, question *q) {
    const kept_text *text = map_text(&q->arguments);
    bool rows_say_how =
        !argument_is_given(&q->arguments, THE_WALLS) && rows_give(&q->source, "walls");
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

outcome board_read(board *b, question *q) {
    const arguments *a = &q->arguments;
    const kept_text *text = map_text(a);
    work *w = &q->work;
    b->has_map = text != NULL;
    if (!text && argument_is_given(a, THE_WALLS))
        return work_refuse(w, INVALID_PARAMETER, "walls",
                           "walls says how to read a map, but map is missing or empty; give one, "
                           "or leave out walls");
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
    if (text && b->map.warning[0])
        question_warn(q, b->map.is_about_drawing ? ABOUT_THE_DRAWING : ABOUT_THE_MAP, "%s",
                      b->map.warning);
    else if (!text && a->slots[THE_MAP].is_empty)
        question_warn(q, ABOUT_THE_MAP,
                      "map is empty, so a board of %zu by %zu with no walls was used; give the "
                      "map's contents, or leave map out",
                      width, height);
    return OK;
}
