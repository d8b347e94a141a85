#include "routes/board/drawing.h"

#include "question/input/json_syntax.h"
#include "text/json_values.h"
#include "text/unicode.h"

#include <stdio.h>

enum { SHOWN_CHARACTERS = 24 }; /* of a row in a message */

typedef struct {
    map *map;
    legend *legend;
    work *work;
    buffer scratch;
    bool fills_rows;    /* with spaces, since the legend names the space */
    size_t longest_row; /* in characters, if it `fills_rows` */
} drawing;

#define REFUSE(d, ...) work_refuse((d)->work, INVALID_PARAMETER, "map", __VA_ARGS__)

static bool legend_has(const drawing *d, char character) {
    return legend_names(d->legend, LEGEND_WALLS, character) ||
           legend_names(d->legend, LEGEND_FREE, character);
}

static outcome start_over(drawing *d) {
    map_restart(d->map, d->work->memory);
    outcome opened = legend_open(d->legend, d->work);
    d->fills_rows = opened == OK && legend_has(d, ' ');
    d->longest_row = 0;
    return opened;
}

static outcome add_cell(drawing *d, span cell, bool may_be_number) {
    char *added = NULL;
    outcome grown = map_grow(d->map, &added, 1, d->work);
    if (grown == OK)
        *added = legend_count_cell(d->legend, d->map, cell, may_be_number);
    return grown;
}

/* Rows of characters */

static outcome measure_row(drawing *d, span row) {
    size_t count = 0;
    for (span rest = row; rest.length > 0; count++)
        take_grapheme(&rest);
    d->longest_row = count > d->longest_row ? count : d->longest_row;
    return pace_allow_text(d->work, row.length);
}

/* Adds the ASCII at the start of `row` in one step, or else its first character. */
static outcome add_some_characters(drawing *d, span *row) {
    span ascii = take_ascii_graphemes(row);
    if (ascii.length == 0)
        return add_cell(d, take_grapheme(row), false);
    char *added = NULL;
    outcome grown = map_grow(d->map, &added, ascii.length, d->work);
    for (size_t i = 0; grown == OK && i < ascii.length; i++)
        added[i] = legend_count_cell(d->legend, d->map, (span){ascii.data + i, 1}, false);
    return grown;
}

/* An editor may have removed the spaces at the end of a row, so it is filled to the longest. */
static outcome add_characters(drawing *d, span row) {
    outcome added = OK;
    size_t start = d->map->cells.length;
    while (added == OK && row.length > 0)
        added = add_some_characters(d, &row);
    size_t count = d->map->cells.length - start;
    for (; added == OK && count > 0 && count < d->longest_row; count++)
        added = add_cell(d, span_of(" "), false);
    if (added != OK)
        return added;
    added = map_end_row(d->map, "each character is a cell, a space included", d->work);
    if (added != OK && count > 0 && d->map->width > 0)
        problem_add_advice(
            &d->work->problem,
            "remove any stray spaces at the ends of rows, or if the spaces are cells "
            "that were trimmed, name the space and every other free cell in free");
    return added;
}

/* JSON */

static outcome refuse_json(drawing *d, span value) {
    return REFUSE(d,
                  "map must be an array of strings, or of arrays that hold numbers and single "
                  "characters; row %zu has %s",
                  d->map->height + 1, excerpt_of(value).text);
}

static outcome add_elements(drawing *d, span elements) {
    outcome added = OK;
    for (span value; added == OK && (value = json_next_value(&elements)).length > 0;) {
        span text = value;
        bool is_string = value.data[0] == '"';
        if (!json_take_text(&text, &d->scratch) || (is_string && !is_one_grapheme(text)))
            return refuse_json(d, value);
        added = add_cell(d, text, !is_string);
    }
    return added == OK ? map_end_row(d->map, "each element is a cell", d->work) : added;
}

static outcome for_each_string(drawing *d, span rows, outcome (*take_row)(drawing *, span)) {
    outcome taken = OK;
    for (span row; taken == OK && (row = json_next_value(&rows)).length > 0;) {
        span text = row;
        taken = row.data[0] == '"' && json_take_text(&text, &d->scratch) ? take_row(d, text)
                                                                         : refuse_json(d, row);
    }
    return taken;
}

static outcome read_json(drawing *d, span array) {
    span rows = array.data[0] == '[' ? json_inside(array) : array;
    outcome added = OK;
    if (!span_starts(span_trim(rows), "[")) {
        added = d->fills_rows ? for_each_string(d, rows, measure_row) : OK;
        return added == OK ? for_each_string(d, rows, add_characters) : added;
    }
    for (span row; added == OK && (row = json_next_value(&rows)).length > 0;)
        added = row.data[0] == '[' ? add_elements(d, json_inside(row)) : refuse_json(d, row);
    return added;
}

/* Lines */

typedef struct {
    span text;
    bool end_at_slashes;
} lines;

static bool ends_line(const lines *l, char c) {
    return l->end_at_slashes ? c == '/' : is_line_end(c);
}

static lines without_empty_lines(lines l) {
    while (l.text.length > 0 && ends_line(&l, l.text.data[0]))
        l.text = span_after(l.text, 1);
    while (l.text.length > 0 && ends_line(&l, l.text.data[l.text.length - 1]))
        l.text.length--;
    return l;
}

static span take_line(lines *l) {
    span line = {l->text.data, 0};
    while (line.length < l->text.length && !ends_line(l, line.data[line.length]))
        line.length++;
    l->text = span_after(l->text, line.length);
    if (!span_skip(&l->text, "\r\n") && l->text.length > 0)
        l->text = span_after(l->text, 1);
    return line;
}

/* A way to split a line, in the order that they are tried. */
typedef struct {
    char separator;
    bool takes_numbers, takes_characters;
    const char *reading;
} splitting;

static const splitting SPLITTINGS[] = {{'\t', true, true, "split at tabs"},
                                       {';', true, true, "split at semicolons"},
                                       {',', true, true, "split at commas"},
                                       {' ', true, false, "split at spaces"},
                                       {' ', false, true, "split at spaces"}};

static span without_spaces(span text) {
    span_skip_all(&text, " ");
    while (text.length > 0 && text.data[text.length - 1] == ' ')
        text.length--;
    return text;
}

/* After the last cell of a line, its data is NULL. */
static span take_cell(span *line, const splitting *how) {
    if (!how->takes_characters)
        *line = without_spaces(*line);
    span cell = {line->data, 0};
    while (cell.length < line->length && cell.data[cell.length] != how->separator)
        cell.length++;
    *line = cell.length < line->length ? span_after(*line, cell.length + 1) : (span){NULL, 0};
    return without_spaces(cell);
}

/* Where the empty cells are when a map is split at a separator. */
typedef struct {
    bool any_inside, several_in_a_line, fill_a_line;
    bool leave_unequal_rows; /* if they are dropped */
    bool has_numbers;
    span odd_cell; /* if it does not split: the cell that is at fault */
} survey;

static bool splits(survey *e, lines l, const splitting *how) {
    *e = (survey){.any_inside = false};
    for (size_t first_width = SIZE_MAX; l.text.length > 0;) {
        size_t count = 0, width = 0;
        for (span line = take_line(&l); line.data; count++) {
            span cell = take_cell(&line, how);
            bool is_numeric = how->takes_numbers && legend_is_number(cell);
            e->odd_cell = count > 0 || line.data ? cell : span_of("");
            if (cell.length == 0 ? how->separator == ' '
                                 : !is_numeric && !(how->takes_characters && is_one_grapheme(cell)))
                return false;
            e->has_numbers |= is_numeric;
            e->any_inside |= cell.length > 0 && width < count;
            width = cell.length > 0 ? count + 1 : width;
        }
        if (count < 2)
            return false;
        first_width = first_width == SIZE_MAX ? width : first_width;
        e->several_in_a_line |= count - width > 1;
        e->fill_a_line |= width == 0;
        e->leave_unequal_rows |= width != first_width;
    }
    return true;
}

/* Whether the empty cells are only left over at the ends of lines. A run of them that stops short
 * in some rows is a corridor in a spreadsheet, but an empty row among numbers is not. */
static bool are_empty_cells_dropped(const survey *e) {
    bool is_corridor =
        e->several_in_a_line && e->leave_unequal_rows && !(e->has_numbers && e->fill_a_line);
    return !e->any_inside && !is_corridor;
}

/* Whether the cells are an empty one, and then 0, 1, 2 and so on. */
static bool numbers_columns(span line, const splitting *how) {
    bool counts = take_cell(&line, how).length == 0;
    for (size_t column = 0; counts && line.data; column++) {
        span cell = take_cell(&line, how), digits = span_take_digits(&cell);
        counts = digits.length > 0 && cell.length == 0 &&
                 span_count(digits, GS_MAX_MAZE_CELLS) == column;
    }
    return counts;
}

static outcome add_split_lines(drawing *d, lines l, const splitting *how, bool drops_empties) {
    if (numbers_columns(take_line(&(lines){l.text, l.end_at_slashes}), how))
        return REFUSE(d, "the first row of map numbers its columns, as pandas does; save it with "
                         "header=False and index=False");
    outcome added = OK;
    while (added == OK && l.text.length > 0) {
        for (span line = take_line(&l); added == OK && line.data;) {
            span cell = take_cell(&line, how);
            if (cell.length > 0 || !drops_empties)
                added = add_cell(d, cell, how->takes_numbers);
        }
        if (added == OK)
            added = map_end_row(d->map, how->reading, d->work);
    }
    return added;
}

static bool all_hold_separators(lines l) {
    bool all = l.text.length > 0;
    while (all && l.text.length > 0)
        all = span_has_any(take_line(&l), "\t;,");
    return all;
}

/* One stray line keeps a matrix from splitting, so the problem shows the two that differ. */
static outcome add_plain_lines(drawing *d, lines l) {
    span first = take_line(&(lines){l.text, l.end_at_slashes}), line = first;
    outcome added = OK;
    for (lines rest = l; added == OK && d->fills_rows && rest.text.length > 0;)
        added = measure_row(d, take_line(&rest));
    while (added == OK && l.text.length > 0)
        added = add_characters(d, line = take_line(&l));
    if (added == FAILED && d->work->problem.code == INVALID_PARAMETER) {
        char starts[2][4 * SHOWN_CHARACTERS + 4], advice[sizeof starts + 160];
        utf8_excerpt(starts[0], first, SHOWN_CHARACTERS);
        utf8_excerpt(starts[1], line, SHOWN_CHARACTERS);
        snprintf(advice, sizeof advice,
                 "the two rows are \"%s\" and \"%s\", and map may hold only rows of the board, so "
                 "remove any heading, quotes or code",
                 starts[0], starts[1]);
        problem_add_advice(&d->work->problem, advice);
    }
    return added;
}

static outcome read_lines(drawing *d, lines l) {
    span odd_cell = span_of("");
    outcome added = OK;
    for (const splitting *how = SPLITTINGS;
         added == OK && how < SPLITTINGS + sizeof SPLITTINGS / sizeof *how; how++) {
        survey e = {.odd_cell = span_of("")};
        if (l.text.length > 0 && splits(&e, l, how))
            return add_split_lines(d, l, how, are_empty_cells_dropped(&e));
        odd_cell = odd_cell.length > 0 ? odd_cell : e.odd_cell;
        added = pace_allow(d->work, l.text.length / COPIED_BYTES_PER_MICROSECOND);
    }
    if (added == OK && all_hold_separators(l))
        return REFUSE(d,
                      "every row of map has a tab, a semicolon or a comma, but they do not all "
                      "split at one of those into cells%s%s%s; a cell is one character, or a "
                      "number like 0 or 1, with no quotes or brackets; to give an array, remove "
                      "all that stands before its [",
                      odd_cell.length > 0 ? ", as \"" : "", excerpt_of(odd_cell).text,
                      odd_cell.length > 0 ? "\" shows" : "");
    return added == OK ? add_plain_lines(d, l) : added;
}

/* Headings */

/* Takes a line like "height 512", and returns its number, or 0. */
static size_t take_side(lines *l, const char *word) {
    span line = without_spaces(take_line(l));
    bool has_word = span_skip(&line, word);
    span digits = span_take_digits(&line);
    return has_word && line.length == 0 ? span_count(digits, GS_MAX_MAZE_CELLS + 1) : 0;
}

static outcome read_moving_ai(drawing *d, lines l, size_t width, size_t height) {
    outcome read = read_lines(d, without_empty_lines(l));
    if (read != OK || (d->map->width == width && d->map->height == height))
        return read;
    return REFUSE(
        d, "the heading of map says width %zu and height %zu, but it is %zu wide and %zu high",
        width, height, d->map->width, d->map->height);
}

/* Takes the length of a side from a heading, or returns 0. Digits with a leading zero are a row of
 * cells, not a length. */
static size_t take_count(span *text) {
    span digits = span_take_digits(text);
    return span_starts(digits, "0") ? 0 : span_count(digits, GS_MAX_MAZE_CELLS + 1);
}

/* A line like "5" or "3 5" may as well be the first row, so the rest is tried. */
static outcome read_under_any_heading(drawing *d, lines l) {
    lines rest = l;
    span first = take_line(&rest);
    if (span_starts(first, "type ")) {
        size_t height = take_side(&rest, "height "), width = take_side(&rest, "width ");
        if (height > 0 && width > 0 &&
            span_equals(without_spaces(take_line(&rest)), span_of("map")))
            return read_moving_ai(d, rest, width, height);
    }
    size_t a = take_count(&first), b = a;
    if (without_spaces(first).length > 0 && span_skip(&first, " "))
        b = take_count(&first);
    if (a == 0 || b == 0 || without_spaces(first).length > 0)
        return read_lines(d, l);
    outcome read = read_lines(d, without_empty_lines(rest));
    const map *m = d->map;
    bool disagrees = read == OK
                         ? !(m->width == a && m->height == b) && !(m->width == b && m->height == a)
                         : read == FAILED && d->work->problem.code == INVALID_PARAMETER;
    if (!disagrees)
        return read;
    /* If it is no row either, a fault further down is the likelier cause. */
    problem further_down = d->work->problem;
    outcome whole = start_over(d);
    if (whole == OK)
        whole = read_lines(d, l);
    if (whole == FAILED && read == FAILED && m->height == 2)
        d->work->problem = further_down;
    return whole;
}

static outcome read_text(drawing *d, span text) {
    lines l = without_empty_lines((lines){text, false});
    if (!span_starts(l.text, "[")) {
        l.end_at_slashes = !span_has_any(l.text, "\r\n");
        return read_under_any_heading(d, without_empty_lines(l));
    }
    problem fault;
    if (json_check_array(l.text, &fault))
        return read_json(d, span_trim(l.text));
    return REFUSE(d, "a map that starts with [ has to be a JSON array: %s", fault.detail);
}

/* Shapes */

static bool has_column_of_spaces(const map *m) {
    const uint8_t *cells = (const uint8_t *)m->cells.data;
    for (size_t x = 0; x < m->width; x++) {
        size_t y = 0;
        while (y < m->height && (cells[y * m->width + x] & ~MAP_BLOCKED) == ' ')
            y++;
        if (y == m->height)
            return true;
    }
    return false;
}

/* A warning for a grid that is sound but most likely not the one meant, or else NULL. */
static const char *doubt_of(const drawing *d, const kept_text *text) {
    if (text->had_pluses && legend_has(d, '+') && !span_find(buffer_span(&text->text), "+"))
        return "in a URL or form, each + in map was read as a space; write %2B, as curl "
               "--data-urlencode does";
    if (!legend_names(d->legend, LEGEND_FREE, ' ') && has_column_of_spaces(d->map))
        return "every row of map has a space in the same column, and each space was read as a "
               "cell; remove any that only indent or separate the cells, or else name the space in "
               "free";
    if (d->map->height == 1)
        return "map was read as a single row; if it has more, put a line break or a / between them";
    if (d->map->width == 1)
        return "map was read as a single column; if it has more, write each row on one line";
    return NULL;
}

outcome drawing_read(map *m, const kept_text *text, legend *l, work *w) {
    drawing d = {m, l, w, .scratch.budget = w->memory};
    span written = buffer_span(&text->text);
    outcome read = start_over(&d);
    if (read == OK)
        read = text->kind == ENTRY_OTHER ? read_json(&d, written) : read_text(&d, written);
    buffer_inherit(&d.scratch, m->others.state);
    if (d.scratch.state != BUFFER_OK)
        read = work_after_writing(w, d.scratch.state);
    buffer_free(&d.scratch);
    if (read != OK)
        return read;
    m->doubt = doubt_of(&d, text);
    return legend_close(l, w);
}
