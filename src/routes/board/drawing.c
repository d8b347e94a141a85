/* A map that comes with `walls`, and is read as it is drawn. The empty lines around it are dropped,
 * and so is a heading that agrees with its size. The first row here that fits says what a cell is.
 *
 *   The map                                            A cell is
 *   -------------------------------------------------  ---------------------------------------
 *   A JSON array of arrays                             One element: a number, or one character
 *   Lines that all split at tabs, or else semicolons,  One of those, less the spaces around it.
 *     or else commas, into two or more cells, each a     An empty one is free, unless they stand
 *     number, one character or empty                     only at the ends of lines
 *   Lines that all split at runs of spaces into two    One of those
 *     or more numbers, or at single spaces into two
 *     or more characters
 *   Any other lines, or a JSON array of strings        One character, a space included
 *
 * A character is blocked if `walls` has it, and a number if a part of `walls` has its value. */
#include "routes/board/map.h"

#include "question/input/json_syntax.h"
#include "text/json_values.h"
#include "text/unicode.h"

#include <stdio.h>
#include <stdlib.h>

/* In a message: how many of the different cells that a map holds, and how much of a cell or a row.
 */
enum { MOST_SHOWN = 12, SHOWN_CHARACTERS = 24 };

typedef struct {
    map *map;
    work *work;
    buffer scratch, value;

    /* The walls. Each number stands between commas, in the spelling of `spell_value`. */
    buffer characters, numbers;
    uint8_t ascii[MAP_OTHER_CHARACTER]; /* each character as a cell */
    uint8_t digits[10];                 /* and each as a number, or 0 until it is met */
    excerpt odd_part;                   /* which is neither a number nor one character */

    bool has_numbers, has_characters;
    uint8_t all_cells; /* joined by "or" */
    buffer shown;
    size_t shown_count;
    const char *doubt; /* or NULL; the map fits the table, but most likely was meant otherwise */
} drawing;

#define REFUSE(d, ...) work_refuse((d)->work, INVALID_PARAMETER, "map", __VA_ARGS__)

/* Numbers and walls */

typedef struct {
    bool is_negative;
    span whole, decimals;
    long exponent;
} number;

static bool is_number(number *n, span text) {
    *n = (number){!span_skip(&text, "+") && span_skip(&text, "-"), .decimals = span_of("")};
    n->whole = span_take_digits(&text);
    if (span_skip(&text, "."))
        n->decimals = span_take_digits(&text);
    if (n->whole.length + n->decimals.length == 0 || !span_skip_any_case(&text, "e"))
        return n->whole.length + n->decimals.length > 0 && text.length == 0;
    long sign = !span_skip(&text, "+") && span_skip(&text, "-") ? -1 : 1;
    span digits = span_take_digits(&text);
    n->exponent = sign * (long)span_count(digits, SIZE_MAX / 16);
    return digits.length > 0 && text.length == 0;
}

static bool is_character(span text) {
    return text.length > 0 && utf8_length(text) == text.length;
}

/* Appends one spelling for all numbers of that value: its significant digits, a sign, and a power
 * of ten. */
static void spell_value(buffer *out, number n) {
    size_t start = out->length;
    long exponent = n.exponent - (long)n.decimals.length;
    span_skip_all(&n.whole, "0");
    if (n.whole.length == 0)
        span_skip_all(&n.decimals, "0");
    buffer_append(out, n.whole.data, n.whole.length);
    buffer_append(out, n.decimals.data, n.decimals.length);
    for (; out->length > start && out->data[out->length - 1] == '0'; out->length--)
        exponent++;
    if (out->length > start) {
        buffer_add(out, n.is_negative ? "-" : "+");
        buffer_add(out, exponent < 0 ? "e-" : "e");
        decimal_word(out, (unsigned long)labs(exponent));
    }
    buffer_add(out, ",");
}

static void add_walls(drawing *d, span text) {
    buffer_append(&d->characters, text.data, text.length);
    while (text.length > 0) {
        span part = span_trim(span_cut(&text, ','));
        number n;
        if (is_number(&n, part))
            spell_value(&d->numbers, n);
        else if (part.length > 0 && !is_character(part) && !strpbrk(d->odd_part.text, "0123456789"))
            d->odd_part = excerpt_of(part);
    }
}

/* The text of a JSON string or number, in `scratch` if need be. False for any other value. */
static bool take_json_text(drawing *d, span *value) {
    buffer_restart(&d->scratch);
    if (value->data[0] != '"')
        return value->data[0] == '-' || is_digit(value->data[0]);
    *value = json_decode_string(*value, &d->scratch);
    buffer_inherit(&d->value, d->scratch.state);
    return utf8_is_valid(*value);
}

static outcome read_walls(drawing *d, const kept_text *walls) {
    span text = buffer_span(&walls->text),
         list = span_starts(text, "[") && walls->kind == ENTRY_OTHER ? json_inside(text) : text;
    buffer_add(&d->numbers, ",");
    if (walls->kind != ENTRY_OTHER)
        add_walls(d, text);
    for (span value; walls->kind == ENTRY_OTHER && (value = json_next_value(&list)).length > 0;) {
        if (!take_json_text(d, &value))
            return work_refuse(
                d->work, INVALID_PARAMETER, "walls",
                "walls must be text like \"#\", a number, or an array of those; got %s",
                excerpt_of(text).text);
        add_walls(d, value);
    }
    const char *characters = buffer_text(&d->characters);
    for (int c = 1; c < MAP_OTHER_CHARACTER; c++)
        d->ascii[c] = (uint8_t)(strchr(characters, c) ? c | MAP_BLOCKED : c);
    buffer_inherit(&d->characters, d->numbers.state);
    return work_after_writing(d->work, d->characters.state);
}

/* Cells */

static bool holds(const buffer *b, span part) {
    return b->length > 0 && memmem(b->data, b->length, part.data, part.length);
}

/* Until a wall is met, the different cells are collected for the warning that there is none. */
static void note(drawing *d, span cell, uint8_t kind) {
    d->all_cells |= kind;
    if ((d->all_cells & MAP_BLOCKED) || d->shown_count > MOST_SHOWN)
        return;
    char quoted[sizeof(excerpt) + 2] = "\"";
    utf8_excerpt(quoted + 1, cell, SHOWN_CHARACTERS);
    *(quoted + strlen(quoted)) = '"';
    if (holds(&d->shown, span_of(quoted)))
        return;
    bool is_full = d->shown_count == MOST_SHOWN || d->shown.length > 200;
    buffer_printf(&d->shown, "%s%s", d->shown_count > 0 ? ", " : "", is_full ? "..." : quoted);
    d->shown_count = is_full ? MOST_SHOWN + 1 : d->shown_count + 1;
}

static uint8_t character_cell(drawing *d, span character) {
    span rest = character;
    uint32_t code = utf8_take(&rest);
    d->has_characters = true;
    if (code < MAP_OTHER_CHARACTER)
        return d->ascii[code];
    buffer_append(&d->map->others, &code, sizeof code);
    return holds(&d->characters, character) ? MAP_OTHER_CHARACTER | MAP_BLOCKED
                                            : MAP_OTHER_CHARACTER;
}

static uint8_t number_cell(drawing *d, number n) {
    d->has_numbers = true;
    d->value.length = 0;
    buffer_add(&d->value, ",");
    spell_value(&d->value, n);
    return holds(&d->numbers, buffer_span(&d->value)) ? MAP_NUMBER | MAP_BLOCKED : MAP_NUMBER;
}

/* Nearly every matrix has only these, so each is looked up once. */
static uint8_t digit_cell(drawing *d, span digit) {
    uint8_t *known = &d->digits[digit.data[0] - '0'];
    if (!*known)
        *known = number_cell(d, (number){.whole = digit, .decimals = span_of("")});
    d->has_numbers = true;
    return *known;
}

/* `cell` is empty, one character or, if it `may_be_number`, that. */
static outcome add_cell(drawing *d, span cell, bool may_be_number) {
    char *added = NULL;
    outcome grown = map_grow(d->map, &added, 1, d->work);
    if (grown != OK)
        return grown;
    number n;
    uint8_t kind = MAP_NUMBER;
    if (may_be_number && cell.length == 1 && is_digit(cell.data[0]))
        kind = digit_cell(d, cell);
    else if (may_be_number && is_number(&n, cell))
        kind = number_cell(d, n);
    else if (cell.length > 0)
        kind = character_cell(d, cell);
    *added = (char)kind;
    note(d, cell, kind);
    return OK;
}

static outcome add_characters(drawing *d, span row) {
    outcome added = OK;
    while (added == OK && row.length > 0) {
        span character = {row.data, (uint8_t)row.data[0] < 0x80 ? 1 : utf8_length(row)};
        row = span_after(row, character.length);
        added = add_cell(d, character, false);
    }
    return added == OK ? map_end_row(d->map, "each character is a cell, a space included", d->work)
                       : added;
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
        if (!take_json_text(d, &text) || (is_string && !is_character(text)))
            return refuse_json(d, value);
        added = add_cell(d, text, !is_string);
    }
    return added == OK ? map_end_row(d->map, "each element is a cell", d->work) : added;
}

static outcome add_json_string(drawing *d, span row) {
    if (row.length > 0 && is_line_end(row.data[row.length - 1]))
        d->doubt = "the line break at the end of a row of map was read as a free cell; remove it "
                   "from each row";
    return add_characters(d, row);
}

static outcome read_json(drawing *d, span array) {
    outcome added = OK;
    span rows = array.data[0] == '[' ? json_inside(array) : array;
    bool has_arrays = span_starts(span_trim(rows), "[");
    for (span row; added == OK && (row = json_next_value(&rows)).length > 0;) {
        span text = row;
        if (has_arrays && row.data[0] == '[')
            added = add_elements(d, json_inside(row));
        else if (!has_arrays && row.data[0] == '"' && take_json_text(d, &text))
            added = add_json_string(d, text);
        else
            added = refuse_json(d, row);
    }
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

/* What splitting a map shows, above all of its empty cells. */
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
            number n;
            bool is_numeric = how->takes_numbers && is_number(&n, cell);
            e->odd_cell = count > 0 || line.data ? cell : span_of("");
            if (cell.length == 0 ? how->separator == ' '
                                 : !is_numeric && !(how->takes_characters && is_character(cell)))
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

/* A run of them that stops short in some rows is a corridor in a spreadsheet, but an empty row
 * among numbers is more likely a leftover, and is then refused for its length. */
static bool are_dropped(const survey *e) {
    bool is_corridor =
        e->several_in_a_line && e->leave_unequal_rows && !(e->has_numbers && e->fill_a_line);
    return !e->any_inside && !is_corridor;
}

/* Whether the cells are 0, 1, 2 and so on, and at least `least` of those. */
static bool numbers_columns(span line, const splitting *how, size_t least) {
    size_t column = 0;
    for (; line.data; column++) {
        span cell = take_cell(&line, how), digits = span_take_digits(&cell);
        if (digits.length == 0 || cell.length > 0 ||
            span_count(digits, GS_MAX_MAZE_CELLS) != column)
            return false;
    }
    return column >= least;
}

static outcome add_split_lines(drawing *d, lines l, const splitting *how, bool drops_empties) {
    span first = take_line(&(lines){l.text, l.end_at_slashes});
    if (numbers_columns(first, how, 3))
        d->doubt = "the first row of map counts 0, 1, 2 and so on, and was read as cells; if it is "
                   "a header, remove it";
    if (take_cell(&first, how).length == 0 && numbers_columns(first, how, 1))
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

/* Whether the lines have equally many words, and . or 0 for a free cell, so that their spaces more
 * likely separate cells than are cells. */
static bool looks_spaced(lines l) {
    size_t wanted = 0, count = 0;
    bool has_free_cell = false;
    for (; l.text.length > 0; count++) {
        size_t words = 0;
        for (span line = without_spaces(take_line(&l)); line.length > 0;
             span_skip_all(&line, " "), words++) {
            span word = span_cut(&line, ' ');
            has_free_cell |= span_equals(word, span_of(".")) || span_equals(word, span_of("0"));
        }
        wanted = count == 0 ? words : wanted;
        if (words != wanted || words < 3)
            return false;
    }
    return has_free_cell && count > 1;
}

/* One stray line keeps a matrix from splitting, so the problem shows the two that differ. */
static outcome add_plain_lines(drawing *d, lines l) {
    span first = take_line(&(lines){l.text, l.end_at_slashes}), line = first;
    if (looks_spaced(l))
        d->doubt = "each space in map was read as a cell; if spaces only separate the cells, put "
                   "commas there, or one space between single characters and none at the ends";
    outcome added = OK;
    while (added == OK && l.text.length > 0)
        added = add_characters(d, line = take_line(&l));
    if (added == FAILED && d->work->problem.code == INVALID_PARAMETER) {
        char starts[2][4 * SHOWN_CHARACTERS + 4], advice[sizeof starts + 128];
        utf8_excerpt(starts[0], first, SHOWN_CHARACTERS);
        utf8_excerpt(starts[1], line, SHOWN_CHARACTERS);
        snprintf(advice, sizeof advice,
                 "they are \"%s\" and \"%s\", so remove any line that is no row of the map, or "
                 "fill up the short rows",
                 starts[0], starts[1]);
        problem_add_advice(&d->work->problem, advice);
    }
    return added;
}

static outcome read_lines(drawing *d, lines l) {
    map *m = d->map;
    m->width = m->height = m->cells.length = m->others.length = d->shown.length = d->shown_count =
        0;
    d->has_numbers = d->has_characters = false;
    d->all_cells = 0;
    d->doubt = NULL;
    span odd_cell = span_of("");
    outcome added = OK;
    for (const splitting *how = SPLITTINGS;
         added == OK && how < SPLITTINGS + sizeof SPLITTINGS / sizeof *how; how++) {
        survey e = {.odd_cell = span_of("")};
        if (l.text.length > 0 && splits(&e, l, how))
            return add_split_lines(d, l, how, are_dropped(&e));
        odd_cell = odd_cell.length > 0 ? odd_cell : e.odd_cell;
        added = pace_allow(d->work, 0);
    }
    if (added == OK && all_hold_separators(l))
        return REFUSE(d,
                      "every row of map has a tab, a semicolon or a comma, but they do not all "
                      "split at one of those into numbers and single "
                      "characters%s%s%s; leave out quotes, brackets and any header, and write 0 "
                      "and 1 for False and True",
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

static bool holds_digit(const map *m) {
    for (size_t i = 0; i < m->cells.length; i++)
        if (is_digit((char)(m->cells.data[i] & ~MAP_BLOCKED)))
            return true;
    return false;
}

/* 0 if there is none. A row like 0010 is none. */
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
    bool has_only_characters = read == OK && !holds_digit(m);
    outcome whole = read_lines(d, l);
    if (has_only_characters)
        d->doubt = "the first line of map is not its size, and was read as a row of cells; if it "
                   "is a heading, correct it or remove it";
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

static outcome judge(drawing *d, const kept_text *text, const kept_text *walls) {
    const char *odd = d->odd_part.text;
    if (d->has_numbers && odd[0] && (!d->has_characters || strpbrk(odd, "0123456789")))
        return work_refuse(d->work, INVALID_PARAMETER, "walls",
                           "map holds numbers, so walls must list each blocked one, with commas, "
                           "like 1,2; got \"%s\"",
                           odd);
    if (!(d->all_cells & MAP_BLOCKED))
        snprintf(
            d->map->warning, sizeof d->map->warning,
            "walls is \"%s\", which blocks no cell; name in walls what is blocked of the map's %s",
            excerpt_of(buffer_span(&walls->text)).text, buffer_text(&d->shown));
    if (text->had_pluses && (d->ascii['+'] & MAP_BLOCKED) && !holds(&text->text, span_of("+")))
        d->doubt = "in a URL or form, each + in map was read as a space; write %2B, as curl "
                   "--data-urlencode does";
    number n;
    if (!d->has_numbers && is_number(&n, buffer_span(&d->characters)) && n.decimals.length > 0)
        d->doubt = "walls is a decimal, but map was read as characters, so each character of walls "
                   "is blocked; write it like 1, with no point";
    d->map->is_about_drawing = d->doubt && !d->map->warning[0];
    if (d->map->is_about_drawing)
        snprintf(d->map->warning, sizeof d->map->warning, "%s", d->doubt);
    buffer_inherit(&d->value, d->shown.state);
    buffer_inherit(&d->value, d->map->others.state);
    return OK;
}

outcome map_read_drawing(map *m, const kept_text *text, const kept_text *walls, work *w) {
    drawing d = {m, w, .scratch.budget = w->memory, .value.budget = w->memory,
                 .ascii = {MAP_NUMBER}};
    span written = buffer_span(&text->text);
    outcome read = read_walls(&d, walls);
    if (read == OK)
        read = text->kind == ENTRY_OTHER ? read_json(&d, written) : read_text(&d, written);
    if (read == OK)
        read = judge(&d, text, walls);
    if (d.value.state != BUFFER_OK)
        read = work_after_writing(w, d.value.state);
    buffer *const buffers[] = {&d.scratch, &d.value, &d.characters, &d.numbers, &d.shown};
    for (size_t i = 0; i < sizeof buffers / sizeof(buffer *); i++)
        buffer_free(buffers[i]);
    return read;
}
