#include "map/lines.h"

#include "map/tally.h"
#include "map/texts.h"
#include "question/input/csv_syntax.h"
#include "text/unicode.h"

/* In the order that they are tried. */
static const splitting SPLITTINGS[] = {{'\t', "split at tabs"},
                                       {';', "split at semicolons"},
                                       {',', "split at commas"},
                                       {RUNS_OF_SPACES, "split at spaces"},
                                       {NO_SEPARATOR, "split at spaces"}};

static bool ends_line(const lines *l, char c) {
    return l->end_at_slashes ? c == '/' : is_line_end(c);
}

lines lines_without_empty_ends(lines l) {
    while (l.text.length > 0 && ends_line(&l, l.text.data[0]))
        l.text = span_after(l.text, 1);
    while (l.text.length > 0 && ends_line(&l, l.text.data[l.text.length - 1]))
        l.text.length--;
    return l;
}

span lines_take(lines *l) {
    if (l->end_at_slashes)
        return span_cut(&l->text, '/');
    span line = span_take_line(&l->text);
    map_skip_line_end(&l->text);
    return line;
}

static bool take_spaced_character(span *cell, span *line) {
    *cell = line->length > 0 ? take_grapheme(line) : *line;
    bool is_last = line->length == 0;
    if (is_last)
        line->data = NULL;
    return cell->length > 0 && cell->data[0] != ' ' && (is_last || span_skip(line, " "));
}

/* A quoted space is a cell, and so is a doubled quote. */
static span text_of(const csv_cell *cell) {
    bool is_one_byte =
        cell->quoted.length == 1 || (cell->quoted.length == 2 && span_starts(cell->quoted, "\"\""));
    return is_one_byte ? (span){cell->quoted.data, 1} : cell->text;
}

inline bool lines_take_cell(span *cell, span *line, const splitting *how) {
    if (how->separator == NO_SEPARATOR)
        return take_spaced_character(cell, line);
    csv_cell taken = csv_take_cell(line, how->separator);
    *cell = text_of(&taken);
    if (taken.end != AT_SEPARATOR)
        line->data = NULL;
    if (how->separator == RUNS_OF_SPACES && !taken.quoted.data)
        return tally_is_number(*cell);
    return !taken.is_unclosed &&
           (cell->length <= 1 || tally_is_number(*cell) || is_one_grapheme(*cell));
}

/* Where the empty cells are when a map is split in one way. */
typedef struct {
    bool has_any, any_inside, several_in_a_line, fill_a_line;
    bool leave_unequal_rows;   /* if they are dropped */
    size_t most_cells, widest; /* of a line, with and without those at its end */
} empty_cells;

/* How many cells a line has, with and without the empty ones at its end. */
typedef struct {
    size_t count, width;
} line_size;

/* Whether the line splits into two cells or more. */
static bool survey_line(line_size *size, empty_cells *e, layout *l, span line) {
    /* The scanner would take a tab for a space. */
    if (l->how->separator == RUNS_OF_SPACES && span_find(line, "\t"))
        return false;
    size_t count = 0, width = 0;
    for (span cell; line.data; count++) {
        if (!lines_take_cell(&cell, &line, l->how)) {
            if (l->odd_cell.length == 0 && (count > 0 || line.data))
                l->odd_cell = cell;
            return false;
        }
        l->has_numbers =
            l->has_numbers || (l->how->separator != NO_SEPARATOR && tally_is_number(cell));
        e->any_inside |= cell.length > 0 && width < count;
        width = cell.length > 0 ? count + 1 : width;
    }
    *size = (line_size){count, width};
    return count >= 2;
}

/* Whether every line of the layout splits. Notes what it sees on the way. */
static bool survey(empty_cells *e, layout *l) {
    *e = (empty_cells){.has_any = false};
    size_t first_width = SIZE_MAX;
    for (lines rest = l->rows; rest.text.length > 0;) {
        line_size size;
        if (!survey_line(&size, e, l, lines_take(&rest)))
            return false;
        size_t count = size.count, width = size.width;
        first_width = first_width == SIZE_MAX ? width : first_width;
        e->has_any |= e->any_inside || width < count;
        e->several_in_a_line |= count - width > 1;
        e->fill_a_line |= width == 0;
        e->leave_unequal_rows |= width != first_width;
        e->most_cells = count > e->most_cells ? count : e->most_cells;
        e->widest = width > e->widest ? width : e->widest;
    }
    return first_width != SIZE_MAX;
}

/* Sets `found` if the rows split that way, and otherwise only its odd cell. */
static bool try_splitting(layout *found, lines rows, const splitting *how,
                          bool allows_empty_cells) {
    layout l = {.rows = rows, .how = how, .odd_cell = found->odd_cell};
    empty_cells e;
    bool splits = survey(&e, &l) && (allows_empty_cells || !e.has_any);
    /* Empty cells are dropped if they are only left over at the ends of lines. A run of them that
     * stops short in some rows is a corridor in a spreadsheet, but an empty row among numbers is
     * not. */
    bool is_corridor =
        e.several_in_a_line && e.leave_unequal_rows && !(l.has_numbers && e.fill_a_line);
    l.drops_empty_cells = !e.any_inside && !is_corridor;
    l.longest_row = l.drops_empty_cells ? e.widest : e.most_cells;
    found->odd_cell = l.odd_cell;
    if (splits)
        *found = l;
    return splits;
}

static bool is_filler(const lines *l, char c, char separator) {
    return c == separator || c == ' ' || ends_line(l, c);
}

/* A spreadsheet saves the empty rows around a map as lines of only separators. */
static lines without_lines_of(lines l, char separator) {
    const char *start = l.text.data, *end = start + l.text.length, *first = start, *last = end;
    for (const char *c = start; c < end && is_filler(&l, *c, separator); c++)
        first = ends_line(&l, *c) ? c + 1 : first;
    for (const char *c = end; c > first && is_filler(&l, c[-1], separator); c--)
        last = ends_line(&l, c[-1]) ? c - 1 : last;
    return (lines){span_between(first, last), l.end_at_slashes};
}

outcome lines_find_layout(layout *found, lines l, work *w) {
    *found = (layout){.rows = l, .odd_cell = span_of("")};
    outcome allowed = OK;
    for (size_t i = 0; allowed == OK && i < sizeof SPLITTINGS / sizeof *SPLITTINGS; i++) {
        const splitting *how = &SPLITTINGS[i];
        bool has_separator = how->separator != RUNS_OF_SPACES && how->separator != NO_SEPARATOR;
        lines inner = has_separator ? without_lines_of(l, how->separator) : l;
        if ((inner.text.length < l.text.length && try_splitting(found, inner, how, false)) ||
            try_splitting(found, l, how, true))
            break;
        allowed = pace_allow(w, l.text.length / COPIED_BYTES_PER_MICROSECOND);
    }
    return allowed;
}
