/* A table as rows: finds its header, and matches its columns with the route's parameters. */
#include "question/input/rows.h"

#include "question/input/csv_syntax.h"

#include <stdlib.h>

enum { NUMBER_BYTES = sizeof "16384" };

static bool next_of_any_rows(rows *source, row_place *out) {
    for (span rest = source->unread; rest.length > 0;) {
        csv_row taken = csv_take_row(&rest, source->separator);
        if (source->more_may_come && !taken.has_ended)
            break;
        source->unread = rest;
        if (!taken.is_empty) {
            *out = (row_place){taken.text, source->taken++};
            return true;
        }
    }
    return false;
}

/* A simple line has no quote, and so is a whole row. */
static bool next_row(rows *source, row_place *out) {
    const char *start = source->unread.data;
    span line;
    if (source->unread.length == 0 || *start == source->separator ||
        !csv_take_simple(&line, &source->unread, NO_SEPARATOR))
        return next_of_any_rows(source, out);
    *out = (row_place){span_between(start, source->unread.data), source->taken++};
    return true;
}

/* Fills `input` from the row. Returns what is wrong with its shape, or NULL. */
static const char *split_row(rows *source, span text) {
    size_t i = 0;
    bool has_more = true;
    for (; has_more && i < source->input.count &&
           csv_take_simple(&source->input.cells[i].text, &text, source->separator);
         i++)
        has_more = text.data[-1] != '\n';

    const char *fault = NULL;
    buffer_restart(&source->texts);
    if (has_more)
        buffer_room(&source->texts, text.length); /* so that the cells stay put */
    for (; has_more; i++) {
        csv_cell cell = csv_take_cell(&text, source->separator);
        has_more = cell.end == AT_SEPARATOR;
        if (i < source->input.count)
            source->input.cells[i].text = csv_cell_text(&cell, &source->texts);
        else if (cell.text.length > 0 && !fault)
            fault = "this row has more cells than the table has columns; put a value that holds "
                    "the separator in double quotes, or remove the cells that are no parameter's, "
                    "or add a header that names every column and has one for each parameter";
        if (cell.is_unclosed)
            fault = "a quote in this row is never closed at the end of a cell, so it takes in the "
                    "rows after it; close it, or remove it";
    }
    for (; i < source->input.count; i++)
        source->input.cells[i].text = span_of("");
    return fault;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    const char *fault = split_row(source, r.text);
    if (fault && a->state == OK)
        a->state = work_refuse(w, INVALID_PARAMETER, NULL, "%s", fault);
    if (source->texts.state != BUFFER_OK)
        a->state = work_after_writing(w, source->texts.state);
    entry_kind kind = source->separator == ';' ? ENTRY_SEMICOLON_CELL : ENTRY_CELL;
    for (size_t i = 0; i < source->input.count; i++) {
        const input_cell *cell = &source->input.cells[i];
        if (cell->is_parameter)
            arguments_fill(a, cell->slot, &(entry){.value = cell->text, .kind = kind}, w);
    }
}

static bool gives(const rows *source, const char *name) {
    for (size_t i = 0; i < source->input.count; i++)
        if (source->input.cells[i].is_parameter &&
            span_is_any_case(span_of(source->input.cells[i].name), name))
            return true;
    return false;
}

/* The slot that a column with this name fills, or NULL. */
static argument *column_parameter(arguments *a, span name) {
    argument *slot = arguments_find(a, name);
    return slot && !slot->rule->is_no_column ? slot : NULL;
}

/* A title can hold a parameter's name as a word, so with spaces every cell has to be one. */
static bool is_header(arguments *a, span text, char separator) {
    bool needs_all = separator == RUNS_OF_SPACES;
    csv_cell cell;
    do {
        cell = csv_take_cell(&text, separator);
        bool is_name = cell.text.length > 0 && column_parameter(a, cell.text);
        if (is_name != needs_all)
            return is_name;
    } while (cell.end == AT_SEPARATOR);
    return needs_all;
}

static bool has_column(arguments *a, span text, char separator, const argument *slot) {
    for (csv_cell cell = {.end = AT_SEPARATOR}; cell.end == AT_SEPARATOR;) {
        cell = csv_take_cell(&text, separator);
        if (column_parameter(a, cell.text) == slot)
            return true;
    }
    return false;
}

/* A row that may be the header. */
typedef struct {
    csv_row row;
    char separator;
    span after;
} heading;

static heading heading_at(span text, char declared) {
    heading h = {.separator = (char)(declared ? declared : csv_separator_of(text)), .after = text};
    h.row = csv_take_row(&h.after, h.separator);
    return h;
}

/* NumPy writes its header after a #. If `h` is such a header, returns the required parameter that
 * it starts with. A mere comment may start with one too, but then lacks the others. */
static const argument *commented_parameter(arguments *a, heading h, bool is_header_anyway) {
    span text = h.row.text;
    const argument *first = column_parameter(a, csv_take_cell(&text, h.separator).text);
    if (!first || !first->rule->required || first->named || !is_header(a, h.row.text, h.separator))
        return NULL;
    for (const argument *slot = a->slots; !is_header_anyway && slot < a->slots + a->own; slot++)
        if (slot->rule->required && !slot->named && !has_column(a, h.row.text, h.separator, slot))
            return NULL;
    return first;
}

static span start_under(rows *source, heading h, char declared) {
    bool is_split = declared || csv_count_cells(h.row.text, h.separator) > 1;
    source->separator = (char)(is_split ? h.separator : NO_SEPARATOR);
    source->unread = h.after;
    return h.row.text;
}

/* Sets the separator and leaves `unread` after the header, which is empty if there is none. A
 * header under a # counts only if no plain one gives the parameter that it starts with, and if
 * what stands above it cannot be questions. */
static span take_header(rows *source, arguments *a) {
    char declared = source->separator = csv_take_declared_separator(&source->unread);
    heading found = {.row.text = span_of("")};
    const argument *commented = NULL;
    size_t seen = 0;
    bool follows_data = false;
    for (span rest = source->unread; !source->is_settled && rest.length > 0;) {
        heading plain = heading_at(rest, declared);
        span uncommented = rest;
        rest = plain.after;
        if (plain.row.is_empty)
            continue;
        if (seen++ == 0)
            source->separator = plain.separator;
        source->is_settled = seen == HEADER_ROWS && plain.row.has_ended;
        bool is_plain_header = is_header(a, plain.row.text, plain.separator);
        if (!span_skip(&uncommented, "#")) {
            follows_data = follows_data || span_has_any(plain.row.text, "0123456789");
        } else if (!commented && !follows_data) {
            heading h = heading_at(uncommented, declared);
            commented = commented_parameter(a, h, is_plain_header);
            found = commented ? h : found;
        }
        if (is_plain_header &&
            (!commented || has_column(a, plain.row.text, plain.separator, commented))) {
            found = plain;
            source->is_settled = plain.row.has_ended;
            break;
        }
    }
    return found.row.text.length > 0 ? start_under(source, found, declared) : found.row.text;
}

static int by_text_and_place(const void *first, const void *second) {
    const input_cell *a = *(input_cell *const *)first, *b = *(input_cell *const *)second;
    if (a->text.length != b->text.length)
        return a->text.length < b->text.length ? -1 : 1;
    int order = memcmp(a->text.data, b->text.data, a->text.length);
    return order ? order : (a > b) - (a < b);
}

static void empty_repeated_names(input_cell **sorted, input_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        sorted[i] = &cells[i];
    qsort(sorted, count, sizeof(input_cell *), by_text_and_place);
    for (size_t i = count - 1; i > 0; i--)
        if (span_equals(sorted[i]->text, sorted[i - 1]->text))
            sorted[i]->text.length = 0;
}

/* A column with no name takes its number, so one that has that as its name gives it up in turn. */
static void empty_taken_numbers(input_cell **holders, input_cell *cells, size_t count) {
    memset(holders, 0, count * sizeof(input_cell *));
    for (size_t i = 0; i < count; i++) {
        span rest = cells[i].text;
        size_t number = span_count(span_take_digits(&rest), count + 1);
        if (rest.length == 0 && number > 0 && number <= count && cells[i].text.data[0] != '0')
            holders[number - 1] = &cells[i];
    }
    for (size_t i = 0; i < count; i++) {
        input_cell *holder = cells[i].text.length == 0 ? holders[i] : NULL;
        for (; holder && holder->text.length > 0; holder = holders[holder - cells])
            holder->text.length = 0;
    }
}

/* Names each column after its cell of the header, which `input` holds, or else by its number. */
static outcome name_columns(rows *source, size_t header_bytes, work *w) {
    input_cell *cells = source->input.cells;
    size_t count = source->input.count;
    buffer scratch = {.budget = w->memory};
    input_cell **list = (void *)buffer_room(&scratch, count * sizeof(input_cell *));
    if (!list)
        return work_after_writing(w, scratch.state);
    empty_repeated_names(list, cells, count);
    empty_taken_numbers(list, cells, count);
    buffer_free(&scratch);
    if (!buffer_room(&source->names,
                     header_bytes + count * NUMBER_BYTES)) /* so that they stay put */
        return work_after_writing(w, source->names.state);
    for (size_t i = 0; i < count; i++) {
        cells[i].name = source->names.data + source->names.length;
        if (cells[i].text.length > 0)
            buffer_append(&source->names, cells[i].text.data, cells[i].text.length);
        else
            decimal_word(&source->names, i + 1);
        buffer_append(&source->names, "", 1);
    }
    return OK;
}

/* Marks the columns whose cell of the header, which `input` holds, names a parameter. */
static outcome match_columns(rows *source, arguments *a, work *w) {
    for (size_t i = 0; i < source->input.count; i++) {
        argument *slot = column_parameter(a, source->input.cells[i].text);
        span name = source->input.cells[i].text;
        span_skip(&name, "#");
        if (!slot && !source->doubtful && arguments_find(a, span_trim(name)))
            source->doubtful = &source->input.cells[i];
        if (!slot)
            continue;
        if (slot->named || slot->is_column)
            return argument_refuse_twice(slot->rule, w);
        source->input.cells[i].is_parameter = slot->is_column = true;
        source->input.cells[i].slot = (size_t)(slot - a->slots);
    }
    return arguments_require(a, w);
}

static outcome use_header(rows *source, arguments *a, span header, work *w) {
    size_t count = csv_count_cells(header, source->separator);
    if (count > MAX_COLUMNS)
        return work_refuse(w, BODY_TOO_LARGE, NULL, "a table may have at most %d columns",
                           MAX_COLUMNS);
    if (rows_add_input(source, count, w) != OK)
        return FAILED;
    outcome ready = split_row(source, header)
                        ? work_refuse(w, INVALID_PARAMETER, NULL,
                                      "a quote in the table's header is never closed")
                        : work_after_writing(w, source->texts.state);
    if (ready == OK)
        ready = match_columns(source, a, w);
    return ready == OK ? name_columns(source, header.length, w) : ready;
}

static outcome use_required_parameters(rows *source, const arguments *a, work *w) {
    const parameter *left[MAX_PARAMETERS];
    size_t count = arguments_left(left, a);
    if (count == 0)
        return work_refuse(w, INVALID_PARAMETER, NULL,
                           "this table has no header that names a parameter, and no required one "
                           "is left for its cells; to give a whole file as one value, such as a "
                           "map, use curl --data-urlencode map@file");
    outcome ready = rows_add_input(source, count, w);
    for (size_t i = 0; i < source->input.count; i++)
        source->input.cells[i] = (input_cell){left[i]->name, span_of(""), true,
                                              .slot = (size_t)(left[i] - a->slots[0].rule)};
    return ready;
}

outcome table_open(rows *source, arguments *a, span text, work *w) {
    static const rows_type CSV_ROWS = {next_row, read_row, gives};
    *source = (rows){&CSV_ROWS, .unread = text};
    for (size_t i = 0; i < a->count; i++)
        a->slots[i].is_column = false;
    span header = take_header(source, a);
    return header.length > 0 ? use_header(source, a, header, w)
                             : use_required_parameters(source, a, w);
}

outcome table_count_rows(rows *source, size_t most_rows, work *w) {
    rows counter = *source;
    for (row_place r; counter.taken <= most_rows && next_row(&counter, &r);)
        source->count = counter.taken;
    if (counter.taken > most_rows)
        return work_refuse(w, BODY_TOO_LARGE, NULL,
                           "a table may have at most %zu rows; send it in parts", most_rows);
    /* In JSON each row repeats the names, even if it fails. */
    size_t name_bytes = 0;
    for (size_t i = 0; i < source->input.count; i++)
        name_bytes +=
            json_escaped_length(span_of(source->input.cells[i].name)) + sizeof "\"\":\"\"";
    if (counter.taken * name_bytes > MAX_REPLY_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, NULL,
                           "so many rows and columns would take the reply past %d MiB; send fewer",
                           MAX_REPLY_BYTES >> 20);
    return OK;
}
