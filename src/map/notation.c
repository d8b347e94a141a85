#include "map/notation.h"

#include "text/json_values.h"

enum { ESTIMATED_BYTES = 1024 };

typedef struct {
    map *map;
    work *work;
    size_t first_row_characters;

    /* The signs of a drawing. */
    size_t rows_with_digits, binary_rows;
    size_t written_length; /* of the last row, with the spaces at its ends; 0 before the first */
    bool has_spaced_row, has_unequal_rows;
} notation;

/* The characters that each draw one cell. A table, since a maze makes any branch unpredictable. */
#define LETTER(c) [c] = true, [(c) - 'a' + 'A'] = true
static const bool DRAWS_A_CELL[UINT8_MAX + 1] = {
    ['.'] = true, ['#'] = true, LETTER('a'), LETTER('b'), LETTER('c'), LETTER('d'), LETTER('e'),
    LETTER('f'),  LETTER('g'),  LETTER('h'), LETTER('i'), LETTER('j'), LETTER('k'), LETTER('l'),
    LETTER('m'),  LETTER('n'),  LETTER('o'), LETTER('p'), LETTER('q'), LETTER('r'), LETTER('s'),
    LETTER('t'),  LETTER('u'),  LETTER('v'), LETTER('w'), LETTER('x'), LETTER('y'), LETTER('z')};

static outcome add_drawn_cells(notation *n, span *row) {
    span cells = {row->data, 0};
    while (cells.length < row->length && DRAWS_A_CELL[(uint8_t)row->data[cells.length]])
        cells.length++;
    if (cells.length == 0)
        return work_refuse(
            n->work, INVALID_PARAMETER, "map",
            "row %zu of map cannot be read at \"%s\": write . or a number from 1 for free "
            "cells, and # or a letter for a blocked one",
            n->map->height + 1, excerpt_of(*row).text);
    *row = span_after(*row, cells.length);
    return map_add_each(n->map, cells, n->work);
}

static outcome end_row(notation *n, size_t characters) {
    map *m = n->map;
    if (m->height == 0)
        n->first_row_characters = characters;
    if (characters == 0)
        return map_refuse_empty_row(m, n->work);
    if (map_end_row(m))
        return OK;
    return work_refuse(n->work, INVALID_PARAMETER, "map",
                       "the rows of map must be equally long, but row 1 has %zu characters for %zu "
                       "cells and row %zu has %zu for %zu (a number is that many free cells)",
                       n->first_row_characters, m->width, m->height + 1, characters,
                       map_row_length(m));
}

static outcome add_row(notation *n, span row) {
    span rest = row;
    span_skip_all(&rest, "01");
    n->binary_rows += rest.length == 0 && row.length >= 3;
    bool has_digits = false;
    outcome added = OK;
    for (rest = row; added == OK && rest.length > 0;) {
        bool is_count = rest.data[0] >= '1' && rest.data[0] <= '9';
        has_digits = has_digits || is_count;
        added = is_count
                    ? map_add(n->map, span_of(""),
                              span_count(span_take_digits(&rest), GS_MAX_MAZE_CELLS + 1), n->work)
                    : add_drawn_cells(n, &rest);
    }
    n->rows_with_digits += has_digits;
    return added == OK ? end_row(n, row.length) : added;
}

static void note_spaces(notation *n, span row) {
    if (row.length == 0)
        return;
    n->has_spaced_row |= row.data[0] == ' ' || row.data[row.length - 1] == ' ';
    n->has_unequal_rows |= n->written_length > 0 && row.length != n->written_length;
    n->written_length = row.length;
}

/* A row ends at a slash, a line end, or both. The blank lines around the map are no rows. */
static outcome add_rows(notation *n, span text) {
    span content = span_trim(text);
    outcome added = content.length > 0 ? OK : end_row(n, 0);
    while (added == OK && text.length > 0) {
        span line = span_take_line(&text);
        map_skip_line_end(&text);
        bool is_above = line.data + line.length <= content.data;
        do {
            span row = span_cut(&line, '/');
            note_spaces(n, row);
            if (!is_above && row.data < content.data + content.length)
                added = add_row(n, span_trim(row));
        } while (added == OK && line.length > 0);
    }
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

static outcome refuse_if_drawn(const notation *n, span text) {
    tally *kinds = &n->map->tally;
    const char *doubt = NULL;
    if (n->binary_rows == n->map->height)
        doubt = "its rows have only 0 and 1; if each is a number of free cells, write it as one "
                "less and a point, like 99. for 100";
    else if (n->rows_with_digits == 1 && starts_with_count(text))
        doubt =
            "a number stands alone above it; if that is a row of free cells, write a / after it";
    else if (n->has_spaced_row && !n->has_unequal_rows)
        doubt = "its rows have spaces at their ends; if those are no cells, remove them";
    else if (tally_at(kinds, EMPTY_KIND)->count == 0 && !tally_find(kinds, span_of(".")))
        doubt = "every letter would be blocked, which leaves no free cell";
    return doubt
               ? work_refuse(n->work, INVALID_PARAMETER, "map", "map looks drawn, since %s", doubt)
               : OK;
}

static void block_letters(map *m) {
    for (size_t rank = 0; rank < map_kind_count(m); rank++) {
        cell_kind *k = map_ranked(m, rank);
        char c = tally_written(&m->tally, k).data[0];
        k->is_blocked = c != '.';
        k->is_piece = is_letter(c) && c != 'x' && c != 'X';
    }
}

outcome notation_read(map *m, const map_text *text, work *w) {
    notation n = {.map = m, .work = w};
    span written = buffer_span(&text->text);
    outcome read = map_open(m, false, w);
    map_expect(m, notation_estimate_cells(written));
    if (read == OK)
        read = text->kind == ENTRY_OTHER ? add_json_rows(&n, written)
                                         : add_rows(&n, without_fen_fields(written));
    if (read == FAILED && text->kind == ENTRY_URL_TEXT && m->height > 0 &&
        w->problem.code == INVALID_PARAMETER)
        problem_add_advice(&w->problem, "in a URL, write x for #");
    if (read == OK)
        read = map_close(m, w);
    if (read == OK)
        read = refuse_if_drawn(&n, written);
    if (read == OK)
        block_letters(m);
    if (read == FAILED && strcmp(w->problem.parameter.text, "map") == 0)
        problem_add_advice(&w->problem,
                           "if it is drawn cell by cell, name what is blocked in walls");
    return read;
}

size_t notation_estimate_cells(span text) {
    span start = {text.data, text.length < ESTIMATED_BYTES ? text.length : ESTIMATED_BYTES};
    size_t cells = 0, bytes = start.length;
    while (start.length > 0) {
        span digits = span_take_digits(&start);
        cells += digits.length > 0 ? span_count(digits, GS_MAX_MAZE_CELLS) : 1;
        start = span_after(start, digits.length == 0);
    }
    return bytes > 0 ? cells * text.length / bytes : 0;
}
