#include "routes/board/map.h"

#include "question/input/reader.h"

#include <stdio.h>

enum { WEIGHED_CELLS = 1024 }; /* how many are added between two looks at the time */

#define HOW_TO_SEND_A_FILE                                                                         \
    "to use a file, write map=@FILE in the command, or send its contents, as curl "                \
    "--data-urlencode map@FILE does"

static bool has_pluses(const entry *e) {
    return e->pluses && memchr(e->pluses, '+', e->value.length);
}

static outcome keep_text(void *value, const parameter *rule, const entry *e, work *w) {
    kept_text *kept = value;
    kept->text.budget = w->memory;
    buffer_restart(&kept->text);
    kept->kind = e->kind;
    kept->had_pluses = has_pluses(e);
    return reader_decode(&kept->text, e->value, rule->name, w);
}

static outcome keep_walls(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->value.length > MAX_URL_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name, "walls may have at most %d bytes",
                           MAX_URL_BYTES);
    if (has_pluses(e))
        return work_refuse(
            w, INVALID_PARAMETER, rule->name,
            "in a URL or form a + in walls could be a plus or a space, so write %%2B or %%20");
    return keep_text(value, rule, e, w);
}

/* A space can be a cell, and a wall. */
const parameter_type MAP = {.meaning =
                                "rows from the top, like ..x/.../x.., where x is blocked; or @FILE",
                            .example = "..x/.../x..",
                            .joining = "/ between its rows",
                            .may_be_file = true,
                            .takes_blank = true,
                            .size = sizeof(kept_text),
                            .read = keep_text,
                            .clear = clear_leading_buffer};

const parameter_type WALLS = {
    .meaning =
        "the characters or numbers that are blocked, like '#' or 1; the map is then read as drawn",
    .example = "x",
    .joining = "commas between numbers",
    .takes_blank = true,
    .size = sizeof(kept_text),
    .read = keep_walls,
    .clear = clear_leading_buffer};

/* A few digits can stand for many cells, so the work is weighed before it is done. */
outcome map_grow(map *m, char **added, size_t count, work *w) {
    size_t before = m->cells.length, after = before + count;
    if (after > GS_MAX_MAZE_CELLS)
        return work_refuse(w, LIMIT_EXCEEDED, "map", "map may have at most %d cells",
                           GS_MAX_MAZE_CELLS);
    outcome allowed =
        pace_allow_text(w, (after / WEIGHED_CELLS - before / WEIGHED_CELLS) * WEIGHED_CELLS);
    if (allowed != OK)
        return allowed;
    *added = buffer_room(&m->cells, count);
    if (!*added)
        return work_after_writing(w, m->cells.state);
    m->cells.length = after;
    return OK;
}

outcome map_end_row(map *m, const char *reading, work *w) {
    size_t width = m->cells.length - m->height * m->width;
    if (m->height++ == 0)
        m->width = width;
    if (width == m->width)
        return OK;
    return work_refuse(
        w, INVALID_PARAMETER, "map",
        "the rows of map must be equally long, but row 1 has %zu cells and row %zu has %zu (%s)",
        m->width, m->height, width, reading);
}

static bool is_file_name(span text) {
    static const char *const ENDINGS[] = {".txt", ".map", ".csv", ".json"};
    text = span_trim(text);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_ends_any_case(text, ENDINGS[i]))
            return !span_find(text, "\n");
    return false;
}

outcome map_read(map *m, const kept_text *text, const kept_text *walls, work *w) {
    map_clear(m);
    m->cells.budget = m->others.budget = w->memory;
    m->width = m->height = 0;
    m->has_pieces = !walls;
    m->warning[0] = '\0';
    m->is_about_drawing = false;
    outcome read = walls ? map_read_drawing(m, text, walls, w) : map_read_notation(m, text, w);
    if (read == OK && m->cells.length == 0)
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "map has no cell; draw it like ..x/.../x..");
    if (!is_file_name(buffer_span(&text->text)))
        return read;
    if (read == FAILED && w->problem.code == INVALID_PARAMETER)
        work_refuse(
            w, INVALID_PARAMETER, "map",
            "map is the name of a file, and no map with or without walls; " HOW_TO_SEND_A_FILE);
    /* That says more than that walls blocks nothing. */
    if (read == OK && (walls || !m->warning[0])) {
        snprintf(m->warning, sizeof m->warning,
                 "map was read as a board of %zu by %zu, and not as the name of a "
                 "file; " HOW_TO_SEND_A_FILE,
                 m->width, m->height);
        m->is_about_drawing = false;
    }
    return read;
}

void map_clear(map *m) {
    buffer_free(&m->cells);
    buffer_free(&m->others);
}

bool map_has_wall(const map *m, gs_cell cell) {
    char c = (char)(map_at(m, cell) & ~MAP_BLOCKED);
    return (map_at(m, cell) & MAP_BLOCKED) && !(m->has_pieces && is_letter(c) && (c | 0x20) != 'x');
}

static void add_cell(buffer *cells, const map *m, size_t place) {
    gs_cell cell = {(int32_t)(place % m->width), (int32_t)(m->height - 1 - place / m->width)};
    buffer_append(cells, &cell, sizeof cell);
}

void map_find(buffer *cells, const map *m, uint32_t mark) {
    const char *start = m->cells.data, *end = start + m->cells.length;
    if (mark < MAP_OTHER_CHARACTER) {
        for (int byte = (int)mark; byte <= UINT8_MAX; byte += MAP_BLOCKED)
            for (const char *at = start; (at = memchr(at, byte, (size_t)(end - at))); at++)
                add_cell(cells, m, (size_t)(at - start));
        return;
    }
    const uint32_t *other = (const void *)m->others.data;
    for (const char *at = start; at < end; at++)
        if (((uint8_t)*at & ~MAP_BLOCKED) == MAP_OTHER_CHARACTER && *other++ == mark)
            add_cell(cells, m, (size_t)(at - start));
}
