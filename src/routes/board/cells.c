#include "routes/board/cells.h"

#include "gridsolve/maze.h"
#include "question/input/json_syntax.h"
#include "text/square_name.h"
#include "text/unicode.h"

#include <unictype.h>

/* These separators include quotes and brackets, so that a JSON array is read like any list. */
#define WITHIN_A_CELL ", \t\r\n\""
#define BETWEEN_CELLS WITHIN_A_CELL ";()[]"

static int32_t coordinate_of(span digits) {
    return digits.length > 0 ? (int32_t)span_count(digits, GS_MAX_MAZE_CELLS + 1) : -1;
}

/* Takes a whole number, which may have a point and zeros, as programs write 2.0. */
static int32_t take_coordinate(span *text) {
    int32_t coordinate = coordinate_of(span_take_digits(text));
    if (span_skip(text, "."))
        span_skip_all(text, "0");
    return span_take_digits(text).length == 0 ? coordinate : -1;
}

static bool take_cell(written_cell *cell, span *text) {
    *cell = (written_cell){.is_name = is_letter(text->data[0])};
    if (cell->is_name) {
        cell->second = coordinate_of(square_name_take(text, &cell->first)) - 1;
    } else {
        cell->first = take_coordinate(text);
        span_skip_all(text, WITHIN_A_CELL);
        cell->second = take_coordinate(text);
    }
    size_t left = text->length;
    span_skip_all(text, BETWEEN_CELLS);
    return cell->first >= 0 && cell->second >= 0 && (left == 0 || text->length < left);
}

/* Whether it is JSON in which an inner array has over two numbers. */
static bool is_matrix(span text) {
    size_t depth = 0, numbers = 0;
    bool in_string = false;
    for (size_t i = 0; span_starts(text, "[") && numbers <= 2 && i < text.length; i++) {
        char c = text.data[i];
        in_string ^= c == '"';
        if (!in_string && (c == '[' || c == ']')) {
            depth = c == '[' ? depth + 1 : depth - 1;
            numbers = 0;
        }
        numbers += !in_string && depth > 1 && (is_digit(c) || c == '-') &&
                   strchr("[, \t\r\n", text.data[i - 1]);
    }
    problem ignored;
    return numbers > 2 && json_check_array(text, &ignored);
}

static bool is_mark(span text) {
    return utf8_is_valid(text) && is_one_grapheme(text) &&
           !strchr("0123456789,;()[]\"", text.data[0]) &&
           !uc_is_property_white_space(utf8_take(&text));
}

/* How many numbers `text` has if they are all 0 or 1 and it has no name, and otherwise 0. */
static size_t count_bits(span text) {
    size_t count = 0;
    while (text.length > 0) {
        span digits = span_take_digits(&text);
        if (digits.length > 0 ? span_count(digits, 2) > 1 : is_letter(text.data[0]))
            return 0;
        count += digits.length > 0;
        text = span_after(text, digits.length == 0);
    }
    return count;
}

static outcome read_list(written_cells *cells, const parameter *rule, span text, work *w) {
    if (is_matrix(text))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "a cell in %s is two numbers, but an array in it has more; give a "
                           "matrix as map, and name what is blocked in walls",
                           rule->name);
    /* There are only four cells of 0 and 1, so more numbers than theirs are a matrix. */
    if (rule->type == &ANY_CELLS && span_has_any(text, "\r\n") && count_bits(text) > 8)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "%s is lines of 0 and 1; give a matrix as map, with walls=1, or if "
                           "these are cells, list each only once",
                           rule->name);
    size_t count = 0;
    for (span_skip_all(&text, BETWEEN_CELLS); text.length > 0; count++) {
        written_cell cell;
        span start = text;
        if (!take_cell(&cell, &text))
            return work_refuse(w, INVALID_PARAMETER, rule->name,
                               "a cell in %s must be a name from a1 to the file z, or one value "
                               "like 2,3 that counts from 0; cannot read \"%s\"",
                               rule->name, excerpt_of(start).text);
        cells->has_numbers = cells->has_numbers || !cell.is_name;
        buffer_append(&cells->list, &cell, sizeof cell);
    }
    if ((count == 0 && rule->type != &ANY_CELLS) || (count > 1 && rule->type == &ONE_CELL))
        return work_refuse(w, INVALID_PARAMETER, rule->name, "%s must be %s cell; got %zu",
                           rule->name, rule->type == &ONE_CELL ? "one" : "at least one", count);
    return work_after_writing(w, cells->list.state);
}

static outcome read_cells(void *value, const parameter *rule, const entry *e, work *w) {
    written_cells *cells = value;
    cells->list.budget = cells->mark.budget = w->memory;
    buffer_restart(&cells->list);
    buffer_restart(&cells->mark);
    cells->has_numbers = false;
    span text = span_trim(e->value);
    if (rule->type == &ANY_CELLS || !is_mark(text))
        return read_list(cells, rule, text, w);
    buffer_append(&cells->mark, text.data, text.length);
    return work_after_writing(w, cells->mark.state);
}

static void clear_cells(void *value) {
    written_cells *cells = value;
    buffer_free(&cells->list);
    buffer_free(&cells->mark);
}

#define CELLS_TYPE(words, file)                                                                    \
    {                                                                                              \
        .meaning = (words), .example = "a1", .joining = "commas between the parts of a list",      \
        .may_be_file = (file), .size = sizeof(written_cells), .read = read_cells,                  \
        .clear = clear_cells                                                                       \
    }

const parameter_type ONE_CELL =
                         CELLS_TYPE("a cell, like c4 or 2,3, or a mark on the map, like S", false),
                     SOME_CELLS =
                         CELLS_TYPE("cells, like c4,h7, or a mark on the map, like S", false),
                     ANY_CELLS = CELLS_TYPE("cells, like c4,h7; or @FILE", true);
