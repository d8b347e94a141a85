#include "map/drawing.h"

#include "map/lines.h"
#include "question/input/json_syntax.h"
#include "text/json_values.h"
#include "text/unicode.h"

#include <stdio.h>

enum { SHOWN_CHARACTERS = 20 }; /* of a row in a message */

typedef struct {
    map *map;
    work *work;
    filling fills;
    size_t longest_row; /* to which the others are filled, or 0 if they are not */
    buffer scratch;
} drawing;

#define REFUSE(d, ...) work_refuse((d)->work, INVALID_PARAMETER, "map", __VA_ARGS__)

/* Rows */

/* Fills the row if it is short and may be, and ends it. `reading` says what a cell is. */
static outcome end_row(drawing *d, const char *reading) {
    map *m = d->map;
    size_t length = map_row_length(m);
    if (length == 0 && m->height > 0 && m->width > 0 && d->fills != FILLS_ANY_ROW)
        return map_refuse_empty_row(m, d->work);
    m->is_row_short[BOTTOM_EDGE] = length < d->longest_row;
    if (m->height == 0)
        m->is_row_short[TOP_EDGE] = length < d->longest_row;
    if (length < d->longest_row && (length > 0 || d->fills == FILLS_ANY_ROW)) {
        outcome filled = map_add(m, span_of(" "), d->longest_row - length, d->work);
        if (filled != OK)
            return filled;
    }
    if (map_end_row(m))
        return OK;
    return REFUSE(
        d, "the rows of map must be equally long, but row 1 has %zu cells and row %zu has %zu (%s)",
        m->width, m->height + 1, length, reading);
}

static size_t count_characters(span row) {
    size_t count = take_ascii_graphemes(&row).length;
    for (; row.length > 0; count++)
        take_grapheme(&row);
    return count;
}

static outcome measure_characters(drawing *d, span row) {
    size_t count = count_characters(row);
    d->longest_row = count > d->longest_row ? count : d->longest_row;
    return pace_allow_text(d->work, row.length);
}

static outcome add_characters(drawing *d, span row) {
    outcome added = OK;
    while (added == OK && row.length > 0) {
        span ascii = take_ascii_graphemes(&row);
        added = ascii.length > 0 ? map_add_each(d->map, ascii, d->work)
                                 : map_add(d->map, take_grapheme(&row), 1, d->work);
    }
    if (added != OK)
        return added;
    size_t length = map_row_length(d->map), width = d->map->height > 0 ? d->map->width : length;
    d->map->has_unequal_rows |= length > 0 && (length != width || length < d->longest_row);
    added = end_row(d, "each character is a cell, a space included");
    if (added == FAILED && d->fills == FILLS_NO_ROW && d->map->has_unequal_rows)
        problem_add_advice(
            &d->work->problem,
            "remove stray spaces, or if spaces were trimmed, name the space in walls "
            "if it is void, or in free with every other free cell if it is floor");
    return added;
}

/* JSON */

static outcome refuse_json(drawing *d, span value) {
    return REFUSE(d,
                  "map must be an array of strings, or of arrays that hold numbers and single "
                  "characters; row %zu has %s",
                  d->map->height + 1, excerpt_of(value).text);
}

static outcome measure_elements(drawing *d, span elements) {
    size_t count = 0;
    for (span rest = elements; json_next_value(&rest).length > 0;)
        count++;
    d->longest_row = count > d->longest_row ? count : d->longest_row;
    return pace_allow_text(d->work, elements.length);
}

static outcome add_elements(drawing *d, span elements) {
    outcome added = OK;
    for (span value; added == OK && (value = json_next_value(&elements)).length > 0;) {
        span text = value;
        bool is_string = value.data[0] == '"';
        if (!json_take_text(&text, &d->scratch) || (is_string && !is_one_grapheme(text)))
            return refuse_json(d, value);
        d->map->has_numbers |= !is_string;
        added = map_add(d->map, text, 1, d->work);
    }
    return added == OK ? end_row(d, "each element is a cell") : added;
}

static outcome for_each_json_row(drawing *d, span rows, outcome (*take_row)(drawing *, span)) {
    outcome taken = OK;
    for (span row; taken == OK && (row = json_next_value(&rows)).length > 0;) {
        span text = row;
        if (d->map->is_nested_array)
            taken = row.data[0] == '[' ? take_row(d, json_inside(row)) : refuse_json(d, row);
        else
            taken = row.data[0] == '"' && json_take_text(&text, &d->scratch) ? take_row(d, text)
                                                                             : refuse_json(d, row);
    }
    return taken;
}

static outcome read_json(drawing *d, span array) {
    span rows = array.data[0] == '[' ? json_inside(array) : array;
    bool is_nested = span_starts(span_trim(rows), "[");
    outcome read = map_open(d->map, is_nested, d->work);
    d->map->is_nested_array = is_nested;
    if (read == OK && d->fills >= (is_nested ? FILLS_ANY_ROW : FILLS_CHARACTERS))
        read = for_each_json_row(d, rows, is_nested ? measure_elements : measure_characters);
    return read == OK ? for_each_json_row(d, rows, is_nested ? add_elements : add_characters)
                      : read;
}

/* Lines */

/* Whether the first row's cells are an empty one, and then 0, 1, 2 and so on. */
static bool numbers_columns(layout l) {
    span line = lines_take(&l.rows), cell;
    bool counts = lines_take_cell(&cell, &line, l.how) && cell.length == 0;
    for (size_t column = 0; counts && line.data; column++) {
        lines_take_cell(&cell, &line, l.how);
        span digits = span_take_digits(&cell);
        counts = digits.length > 0 && cell.length == 0 &&
                 span_count(digits, GS_MAX_MAZE_CELLS) == column;
    }
    return counts;
}

static outcome add_split_lines(drawing *d, layout l) {
    if (d->fills != FILLS_ANY_ROW && numbers_columns(l))
        return REFUSE(d, "the first row of map is labels that number its columns, as pandas writes "
                         "them; save it with "
                         "header=False and index=False");
    d->map->has_numbers = l.has_numbers;
    d->longest_row = d->fills == FILLS_ANY_ROW ? l.longest_row : 0;
    outcome added = OK;
    while (added == OK && l.rows.text.length > 0) {
        for (span line = lines_take(&l.rows), cell; added == OK && line.data;) {
            lines_take_cell(&cell, &line, l.how);
            if (cell.length > 0 || !l.drops_empty_cells)
                added = map_add(d->map, cell, 1, d->work);
        }
        if (added == OK)
            added = end_row(d, l.how->reading);
    }
    return added;
}

static bool all_hold_separators(lines l) {
    bool all = l.text.length > 0;
    while (all && l.text.length > 0)
        all = span_has_any(lines_take(&l), "\t;,");
    return all;
}

/* One stray line keeps a matrix from splitting, so the problem shows the two that differ. */
static outcome add_plain_lines(drawing *d, layout l) {
    if (all_hold_separators(l.rows))
        return REFUSE(
            d,
            "every row of map has a tab, a semicolon or a comma, but they do not all "
            "split at one of those into cells%s%s%s; a cell is one character, or a "
            "number like 0 or 1, with no brackets; remove any heading or indent, or all that "
            "stands before the [ of an array",
            l.odd_cell.length > 0 ? ", as \"" : "", excerpt_of(l.odd_cell).text,
            l.odd_cell.length > 0 ? "\" shows" : "");
    outcome added = OK;
    for (lines rest = l.rows; added == OK && d->fills != FILLS_NO_ROW && rest.text.length > 0;)
        added = measure_characters(d, lines_take(&rest));
    span first = lines_take(&(lines){l.rows.text, l.rows.end_at_slashes}), line = first;
    while (added == OK && l.rows.text.length > 0)
        added = add_characters(d, line = lines_take(&l.rows));
    if (added == FAILED && d->work->problem.code == INVALID_PARAMETER && line.length > 0) {
        char starts[2][4 * SHOWN_CHARACTERS + 4], advice[sizeof starts + 160];
        utf8_excerpt(starts[0], first, SHOWN_CHARACTERS);
        utf8_excerpt(starts[1], line, SHOWN_CHARACTERS);
        snprintf(advice, sizeof advice,
                 "the two rows are \"%s\" and \"%s\", and map may hold only rows of the board, so "
                 "remove any heading, label or code",
                 starts[0], starts[1]);
        problem_add_advice(&d->work->problem, advice);
    }
    return added;
}

static outcome add_lines(drawing *d, layout l) {
    outcome opened = map_open(d->map, l.how != NULL, d->work);
    if (opened != OK)
        return opened;
    return l.how ? add_split_lines(d, l) : add_plain_lines(d, l);
}

static outcome read_lines(drawing *d, lines l) {
    layout found;
    outcome read = lines_find_layout(&found, lines_without_empty_ends(l), d->work);
    return read == OK ? add_lines(d, found) : read;
}

/* Headings */

/* Takes the length of a side, or returns 0. Digits with a leading zero are a row of cells. */
static size_t take_side(span *text) {
    span digits = span_take_digits(text);
    return span_starts(digits, "0") ? 0 : span_count(digits, GS_MAX_MAZE_CELLS + 1);
}

/* Takes a line like "height 512", and returns its number, or 0. */
static size_t take_named_side(lines *l, const char *word) {
    span line = span_trim(lines_take(l));
    size_t side = span_skip(&line, word) ? take_side(&line) : 0;
    return line.length == 0 ? side : 0;
}

/* Takes the four lines that open a Moving AI file, if they are there. */
static bool take_moving_ai_heading(size_t *width, size_t *height, lines *l) {
    lines rest = *l;
    if (!span_starts(lines_take(&rest), "type "))
        return false;
    *height = take_named_side(&rest, "height ");
    *width = take_named_side(&rest, "width ");
    if (*height == 0 || *width == 0 || !span_equals(span_trim(lines_take(&rest)), span_of("map")))
        return false;
    *l = rest;
    return true;
}

/* A line like "5" or "3 5" may as well be the first row, so it is a heading only if it gives the
 * size of the rest. Finds whether it `is_heading`, and if so the layout `under` it. */
static outcome find_size_heading(bool *is_heading, layout *under, drawing *d, lines l) {
    span first = lines_take(&l);
    size_t a = take_side(&first), b = a;
    if (span_trim(first).length > 0 && span_skip(&first, " "))
        b = take_side(&first);
    span_skip_all(&first, " ");
    if (a == 0 || b == 0 || a > GS_MAX_MAZE_CELLS || first.length > 0)
        return OK;
    outcome found = lines_find_layout(under, lines_without_empty_ends(l), d->work);
    size_t width = under->longest_row, height = 0;
    for (lines rest = under->rows; found == OK && rest.text.length > 0; height++) {
        span line = lines_take(&rest);
        size_t count = under->how ? 0 : count_characters(line);
        width = count > width ? count : width;
        found = pace_allow_text(d->work, line.length);
    }
    *is_heading = (width == a && height == b) || (width == b && height == a);
    return found;
}

static outcome read_under_any_heading(drawing *d, lines l) {
    size_t width = 0, height = 0;
    if (!take_moving_ai_heading(&width, &height, &l)) {
        layout under;
        bool is_heading = false;
        outcome found = find_size_heading(&is_heading, &under, d, l);
        if (found != OK)
            return found;
        return is_heading ? add_lines(d, under) : read_lines(d, l);
    }
    outcome read = read_lines(d, l);
    if (read != OK || d->fills == FILLS_ANY_ROW ||
        (d->map->width == width && d->map->height == height))
        return read;
    return REFUSE(
        d, "the heading of map says width %zu and height %zu, but it is %zu wide and %zu high",
        width, height, d->map->width, d->map->height);
}

/* After a space, a bracket that opens no array is a cell like any other. */
static outcome read_text(drawing *d, span text) {
    problem fault;
    if (json_check_array(span_trim(text), &fault))
        return read_json(d, span_trim(text));
    lines l = lines_without_empty_ends((lines){text, false});
    if (span_starts(l.text, "["))
        return REFUSE(d, "a map that starts with [ has to be a JSON array: %s", fault.detail);
    l.end_at_slashes = !span_has_any(l.text, "\r\n");
    return read_under_any_heading(d, lines_without_empty_ends(l));
}

outcome drawing_read(map *m, const map_text *text, filling fills, work *w) {
    drawing d = {.map = m, .work = w, .fills = fills, .scratch.budget = w->memory};
    span written = buffer_span(&text->text);
    outcome read = text->kind == ENTRY_OTHER ? read_json(&d, written) : read_text(&d, written);
    if (d.scratch.state != BUFFER_OK)
        read = work_after_writing(w, d.scratch.state);
    buffer_free(&d.scratch);
    return read == OK ? map_close(m, w) : read;
}
