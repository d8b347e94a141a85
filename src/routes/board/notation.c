#include "routes/board/notation.h"

#include "text/json_values.h"

#include <stdio.h>

#define GIVE_WALLS "if it is drawn cell by cell, name what is blocked in walls"

typedef struct {
    map *map;
    work *work;
    bool has_free_cell, has_spaced_row;
    size_t rows_with_digits, binary_rows;
    bool starts_with_count; /* on a line of its own */
} notation;

/* What a character is on the map, or 0 unless it draws one cell. A table, since a maze would make
 * any branch unpredictable. */
#define BLOCKING(c) [c] = ((c) | MAP_BLOCKED)
#define LETTER(c) BLOCKING(c), BLOCKING((c) - 'a' + 'A')
static const uint8_t CELLS[UINT8_MAX + 1] = {
    ['.'] = '.', BLOCKING('#'), LETTER('a'), LETTER('b'), LETTER('c'), LETTER('d'), LETTER('e'),
    LETTER('f'), LETTER('g'),   LETTER('h'), LETTER('i'), LETTER('j'), LETTER('k'), LETTER('l'),
    LETTER('m'), LETTER('n'),   LETTER('o'), LETTER('p'), LETTER('q'), LETTER('r'), LETTER('s'),
    LETTER('t'), LETTER('u'),   LETTER('v'), LETTER('w'), LETTER('x'), LETTER('y'), LETTER('z')};

static outcome add_count(notation *n, span *row) {
    size_t count = span_count(span_take_digits(row), GS_MAX_MAZE_CELLS + 1);
    char *cells = NULL;
    outcome added = map_grow(n->map, &cells, count, n->work);
    if (added == OK)
        memset(cells, MAP_NUMBER, count);
    n->has_free_cell = true;
    return added;
}

static outcome add_drawn_cells(notation *n, span *row) {
    size_t count = 0;
    while (count < row->length && CELLS[(uint8_t)row->data[count]])
        count++;
    if (count == 0)
        return work_refuse(
            n->work, INVALID_PARAMETER, "map",
            "row %zu of map cannot be read at \"%s\": write . or a number from 1 for free "
            "cells, and # or a letter for a blocked one",
            n->map->height + 1, excerpt_of(*row).text);
    char *cells = NULL;
    outcome added = map_grow(n->map, &cells, count, n->work);
    const uint8_t *drawn = (const uint8_t *)row->data;
    for (size_t i = 0; added == OK && i < count; i++)
        cells[i] = (char)CELLS[drawn[i]];
    n->has_free_cell = n->has_free_cell || memchr(drawn, '.', count);
    *row = span_after(*row, count);
    return added;
}

static outcome add_row(notation *n, span written) {
    span row = span_trim(written), rest = row;
    n->has_spaced_row =
        n->has_spaced_row || span_starts(written, " ") || span_ends_any_case(written, " ");
    span_skip_all(&rest, "01");
    n->binary_rows += rest.length == 0 && row.length >= 3;
    bool has_digits = false;
    outcome added = OK;
    while (added == OK && row.length > 0) {
        bool is_count = row.data[0] >= '1' && row.data[0] <= '9';
        has_digits = has_digits || is_count;
        added = is_count ? add_count(n, &row) : add_drawn_cells(n, &row);
    }
    n->rows_with_digits += has_digits;
    return added == OK ? map_end_row(n->map, "a number is that many free cells", n->work) : added;
}

/* A row ends at a slash, a line break, or both. */
static outcome add_rows(notation *n, span written) {
    span text = span_trim(written);
    size_t before = (size_t)(text.data - written.data),
           after = written.length - before - text.length;
    n->has_spaced_row = n->has_spaced_row || memchr(written.data, ' ', before) ||
                        memchr(text.data + text.length, ' ', after);
    outcome added = OK;
    do {
        span row = {text.data, 0};
        while (row.length < text.length && text.data[row.length] != '/' &&
               !is_line_end(text.data[row.length]))
            row.length++;
        text = span_after(text, row.length);
        span_skip(&text, "/");
        span_skip(&text, "\r");
        span_skip(&text, "\n");
        added = add_row(n, row);
    } while (added == OK && text.length > 0);
    return added;
}

static outcome add_json_rows(notation *n, span array) {
    buffer decoded = {.budget = n->work->memory};
    outcome added = OK;
    span rows = array.data[0] == '[' ? json_inside(array) : array;
    for (span row; added == OK && (row = json_next_value(&rows)).length > 0;) {
        buffer_restart(&decoded);
        added = row.data[0] == '"'
                    ? add_rows(n, json_decode_string(row, &decoded))
                    : work_refuse(
                          n->work, INVALID_PARAMETER, "map",
                          "map must be text, or an array of rows like [\"..#\",\"...\"]; got %s",
                          excerpt_of(array).text);
        if (decoded.state != BUFFER_OK)
            added = work_after_writing(n->work, decoded.state);
    }
    buffer_free(&decoded);
    return added;
}

/* The rest of a FEN or EPD starts with the side to move. */
static span without_fen_fields(span text) {
    span line = span_trim(text);
    if (!span_find(line, " ") || !span_find(line, "/") || span_has_any(line, "\r\n"))
        return text;
    for (span rest = line; span_cut(&rest, ' '), rest.length > 0;)
        if ((rest.data[0] == 'w' || rest.data[0] == 'b') &&
            (rest.length == 1 || rest.data[1] == ' '))
            return span_between(text.data, rest.data - 1);
    return text;
}

static bool starts_with_count(span text) {
    text = span_trim(text);
    bool has_digits = span_take_digits(&text).length > 0;
    return has_digits && span_skip_to_next_line(&text) && text.length > 0;
}

static const char *doubt_of(const notation *n, span text) {
    if (n->binary_rows == n->map->height)
        return "each row of map was read as one number of free cells";
    if (n->rows_with_digits == 1 && starts_with_count(text))
        return "the number on the first line of map was read as a row of free cells";
    if (n->has_spaced_row)
        return "the spaces at the ends of the map's rows were dropped";
    return n->has_free_cell ? NULL
                            : "every letter of map was read as blocked, which leaves no free cell";
}

outcome notation_read(map *m, const kept_text *text, work *w) {
    map_restart(m, w->memory);
    m->has_pieces = true;
    notation n = {.map = m, .work = w};
    span written = buffer_span(&text->text);
    outcome read = text->kind == ENTRY_OTHER ? add_json_rows(&n, written)
                                             : add_rows(&n, without_fen_fields(written));
    bool is_refused = read == FAILED && strcmp(w->problem.parameter.text, "map") == 0;
    if (is_refused && text->kind == ENTRY_URL_TEXT && m->height > 1 &&
        w->problem.code == INVALID_PARAMETER)
        problem_add_advice(&w->problem, "in a URL, write x for #");
    if (is_refused)
        problem_add_advice(&w->problem, GIVE_WALLS);
    const char *doubt = read == OK ? doubt_of(&n, written) : NULL;
    if (doubt)
        snprintf(m->warning, sizeof m->warning, "%s; " GIVE_WALLS, doubt);
    return read;
}
