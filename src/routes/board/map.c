#include "routes/board/map.h"

#include "gridsolve/maze.h"
#include "text/json_values.h"

enum { CELLS_PER_MICROSECOND = 1000 };

#define REFUSE(w, code, ...) work_refuse(w, code, "map", __VA_ARGS__)

/* Adds free cells. A few digits can stand for many, so the work is weighed before it is done. */
static outcome add_cells(map *m, size_t count, work *w) {
    size_t before = m->cells.length, after = before + count;
    if (after > GS_MAX_MAZE_CELLS)
        return REFUSE(w, LIMIT_EXCEEDED, "map may have at most %d cells", GS_MAX_MAZE_CELLS);
    size_t microseconds = after / CELLS_PER_MICROSECOND - before / CELLS_PER_MICROSECOND;
    outcome allowed = microseconds > 0 ? work_spend(w, microseconds) : DONE;
    if (allowed != DONE)
        return allowed;
    char *room = buffer_room(&m->cells, count);
    if (!room)
        return work_after_writing(w, m->cells.state);
    memset(room, MAP_FREE, count);
    m->cells.length = after;
    return DONE;
}

/* 0 unless `c` draws one cell. It has no branch, which a maze would make unpredictable. */
static char kind_of(char c) {
    bool is_x = (c | 0x20) == 'x';
    return (char)((c == '.') * MAP_FREE + ((c == '#') | is_x) * MAP_WALL +
                  (is_letter(c) & !is_x) * MAP_PIECE);
}

/* Takes a number, or a run of drawn cells. */
static outcome add_next(map *m, span *row, work *w) {
    char c = row->data[0];
    if (c >= '1' && c <= '9')
        return add_cells(m, span_count(span_take_digits(row), GS_MAX_MAZE_CELLS + 1), w);
    size_t start = m->cells.length, count = 0;
    while (count < row->length && kind_of(row->data[count]))
        count++;
    if (count == 0)
        return REFUSE(
            w, INVALID_PARAMETER,
            "row %zu of map cannot be read at \"%s\": write . or a number from 1 for free "
            "cells, and # or a letter for a blocked one%s",
            m->height + 1, excerpt_of(*row).text,
            c == ' ' ? "; write . for each space, and of a FEN give only the first field" : "");
    outcome added = add_cells(m, count, w);
    for (size_t i = 0; added == DONE && i < count; i++)
        m->cells.data[start + i] = kind_of(row->data[i]);
    *row = span_after(*row, count);
    return added;
}

static outcome add_row(map *m, span row, work *w) {
    size_t start = m->cells.length;
    while (row.length > 0) {
        outcome added = add_next(m, &row, w);
        if (added != DONE)
            return added;
    }
    size_t width = m->cells.length - start;
    if (m->height++ == 0)
        m->width = width;
    if (width == m->width)
        return DONE;
    return REFUSE(w, INVALID_PARAMETER,
                  "the rows of map must be equally long, but row 1 has %zu cells and row %zu has "
                  "%zu (a number is that many free cells)",
                  m->width, m->height, width);
}

/* A row ends at a slash, a line break, or both. */
static outcome add_rows(map *m, span text, work *w) {
    outcome added = DONE;
    text = span_trim(text);
    do {
        span row = {text.data, 0};
        for (char c; row.length < text.length; row.length++)
            if ((c = text.data[row.length]) == '/' || c == '\n' || c == '\r')
                break;
        text = span_after(text, row.length);
        span_skip(&text, "/");
        span_skip(&text, "\r");
        span_skip(&text, "\n");
        added = add_row(m, span_trim(row), w);
    } while (added == DONE && text.length > 0);
    return added;
}

static outcome add_json_rows(map *m, span array, work *w) {
    buffer decoded = {.budget = w->memory};
    outcome added = DONE;
    span rows = array.data[0] == '[' ? json_inside(array) : array;
    for (span row; added == DONE && (row = json_next_value(&rows)).length > 0;) {
        buffer_restart(&decoded);
        added = row.data[0] == '"'
                    ? add_rows(m, json_decode_string(row, &decoded), w)
                    : REFUSE(w, INVALID_PARAMETER,
                             "map must be text, or an array of rows like [\"..#\",\"...\"]; got %s",
                             excerpt_of(array).text);
        if (decoded.state != BUFFER_OK)
            added = work_after_writing(w, decoded.state);
    }
    buffer_free(&decoded);
    return added;
}

static outcome read_map(void *value, const parameter *rule, const entry *e, work *w) {
    (void)rule;
    map *m = value;
    m->width = m->height = 0;
    m->cells.budget = w->memory;
    buffer_restart(&m->cells);
    outcome read =
        e->kind == ENTRY_OTHER ? add_json_rows(m, e->value, w) : add_rows(m, e->value, w);
    if (read == FAILED && e->kind == ENTRY_URL_TEXT && m->height > 1 &&
        w->problem.code == INVALID_PARAMETER)
        problem_add_advice(&w->problem, "in a URL, write x for #");
    if (read == DONE && m->cells.length == 0)
        return REFUSE(w, INVALID_PARAMETER, "map has no cell; draw it like ..x/.../x..");
    return read;
}

static void clear(void *value) {
    buffer_free(&((map *)value)->cells);
}

const parameter_type MAP = {
    .meaning = "rows from the top, like ..x/.../x.., where x is blocked; or \"$(cat FILE)\"",
    .example = "..x/.../x..",
    .size = sizeof(map),
    .read = read_map,
    .clear = clear};
