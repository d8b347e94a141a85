#include "routes/board/map.h"

#include "question/input/reader.h"

enum { WEIGHED_CELLS = 1024 }; /* how many are added between two looks at the time */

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

static outcome keep_names(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->value.length > MAX_URL_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name, "%s may have at most %d bytes",
                           rule->name, MAX_URL_BYTES);
    if (has_pluses(e))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "in a URL or form a + in %s could be a plus or a space, so write %%2B "
                           "or %%20, or send the question as a JSON body",
                           rule->name);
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

#define NAMES_TYPE(what, instance)                                                                 \
    {                                                                                              \
        .meaning = "the characters or numbers that are " what "; the map is then read as drawn",   \
        .example = (instance), .joining = "commas between numbers", .takes_blank = true,           \
        .keeps_quoted_spaces = true, .size = sizeof(kept_text), .read = keep_names,                \
        .clear = clear_leading_buffer                                                              \
    }

const parameter_type WALLS = NAMES_TYPE("blocked, like '#' or 1", "x");
const parameter_type FREE = NAMES_TYPE("not blocked, like . or 0", ".");

void map_restart(map *m, budget *memory) {
    map_clear(m);
    *m = (map){.cells.budget = memory, .others.budget = memory};
}

void map_clear(map *m) {
    buffer_free(&m->cells);
    buffer_free(&m->others);
}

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
