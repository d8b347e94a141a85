/* Finds a table's header, and matches its columns with the route's parameters.
 *
 * Each of the first rows is judged as it arrives. The search ends at a header, at a sound question
 * or after HEADER_ROWS. The rows above a header are titles, and with no header there are none. */
#include "question/input/table.h"

#include <stdlib.h>

enum { NUMBER_BYTES = sizeof "16384" };

/* Columns */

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

/* Whether `word` stands in `name` with no letter beside it, or set off by capitals as in mapWidth.
 */
static bool has_word(span name, const char *word) {
    while (name.length > 0) {
        size_t length = 1;
        while (length < name.length && is_letter(name.data[length - 1]) &&
               is_letter(name.data[length]) &&
               !(name.data[length - 1] >= 'a' && name.data[length] <= 'Z'))
            length++;
        if (span_is_any_case((span){name.data, length}, word))
            return true;
        name = span_after(name, length);
    }
    return false;
}

/* Refuses a column that would only ride along, though it looks meant for a parameter that nothing
 * else gives. */
static outcome check_extra_column(arguments *a, span name, work *w) {
    span uncommented = name;
    span_skip(&uncommented, "#");
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++) {
        const parameter *rule = slot->rule;
        bool looks_meant = span_is_any_case(span_trim(uncommented), rule->name) ||
                           (rule->claims_its_word && has_word(name, rule->name));
        if (looks_meant && !argument_is_supplied(slot) &&
            !(rule->implied_by &&
              argument_is_supplied(arguments_find(a, span_of(rule->implied_by)))))
            return work_refuse(w, UNKNOWN_PARAMETER, excerpt_of(name).text,
                               "the column \"%s\" is no parameter, and nothing gives %s; call it "
                               "just %s if it is meant as that, or else give it another name",
                               excerpt_of(name).text, rule->name, rule->name);
    }
    return OK;
}

/* Marks the columns whose cell of the header, which `input` holds, names a parameter. */
static outcome match_columns(rows *source, arguments *a, work *w) {
    input_cell *first = source->input.cells, *end = first + source->input.count;
    for (input_cell *cell = first; cell < end; cell++) {
        argument *slot = arguments_find(a, cell->text);
        if (!slot)
            continue;
        if (slot->named || slot->is_column)
            return argument_refuse_twice(slot->rule, w);
        cell->is_parameter = slot->is_column = true;
        cell->keeps_spaces = slot->rule->type->keeps_quoted_spaces;
        cell->slot = (size_t)(slot - a->slots);
    }
    outcome matched = arguments_require(a, w);
    for (const input_cell *cell = first; matched == OK && cell < end; cell++)
        matched = cell->is_parameter ? OK : check_extra_column(a, cell->text, w);
    return matched;
}

static outcome use_header(rows *source, arguments *a, span header, work *w) {
    size_t count = csv_count_cells(header, source->table.separator);
    if (count > MAX_COLUMNS)
        return work_refuse(w, BODY_TOO_LARGE, NULL, "a table may have at most %d columns",
                           MAX_COLUMNS);
    if (rows_add_input(source, count, w) != OK)
        return FAILED;
    outcome ready = table_split_row(source, header)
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
        source->input.cells[i] = (input_cell){.name = left[i]->name,
                                              .text = span_of(""),
                                              .is_parameter = true,
                                              .slot = (size_t)(left[i] - a->slots[0].rule)};
    return ready;
}

/* The header */

/* One of the first rows. It is kept by its place in the reader's lines, since those may move. */
typedef struct {
    size_t start, end;
    char separator;
    bool is_empty;
} heading;

typedef struct {
    reader *reader;
    arguments *shared;
    work *work;
    char declared; /* the separator that a line sep=; has set, or NO_SEPARATOR */

    heading top;               /* the start of the rows, and the first one's separator */
    heading header;            /* whose `end` is 0 if there is none so far */
    const argument *commented; /* the parameter that it starts with, if it stands after a # */

    /* Both are set if only a header with this column counts. */
    const argument *needed;
    question_test *test;
} search;

static span text_of(const search *s, heading h) {
    return (span){s->reader->lines.data + h.start, h.end - h.start};
}

/* Sets `h` to the row at `start`, once all of it has come. */
static outcome await_heading(heading *h, const search *s, size_t start) {
    reader *r = s->reader;
    for (;;) {
        span rest = span_after(r->lines, start);
        bool is_sure = true;
        char separator = (char)(s->declared ? s->declared : csv_separator_of(rest, &is_sure));
        csv_row row = csv_take_row(&rest, separator);
        *h = (heading){.start = start,
                       .end = start + row.text.length,
                       .separator = separator,
                       .is_empty = row.is_empty};
        outcome read = reader_check(r, row.text, s->work);
        if (read != OK || r->has_ended || (row.has_ended && is_sure))
            return read;
        read = reader_more(r, &r->lines, s->work);
        if (read != OK)
            return read;
    }
}

/* A title can hold a parameter's name as a word, so with spaces every cell has to be one. */
static bool is_header(const search *s, heading h) {
    span text = text_of(s, h);
    bool needs_all = h.separator == RUNS_OF_SPACES;
    csv_cell cell;
    do {
        cell = csv_take_cell(&text, h.separator);
        bool is_name = arguments_find(s->shared, cell.text) != NULL;
        if (is_name != needs_all)
            return is_name;
    } while (cell.end == AT_SEPARATOR);
    return needs_all;
}

static bool has_column(const search *s, heading h, const argument *slot) {
    span text = text_of(s, h);
    for (csv_cell cell = {.end = AT_SEPARATOR}; cell.end == AT_SEPARATOR;) {
        cell = csv_take_cell(&text, h.separator);
        if (arguments_find(s->shared, cell.text) == slot)
            return true;
    }
    return false;
}

/* NumPy writes its header after a #. If `h` is such a header, returns the required parameter that
 * it starts with. A mere comment may start with one too, but then lacks the others. */
static const argument *commented_parameter(const search *s, heading h, bool is_header_anyway) {
    const arguments *a = s->shared;
    span text = text_of(s, h);
    const argument *first = arguments_find(s->shared, csv_take_cell(&text, h.separator).text);
    if (!first || !first->rule->required || first->named || !is_header(s, h))
        return NULL;
    for (const argument *slot = a->slots; !is_header_anyway && slot < a->slots + a->own; slot++)
        if (slot->rule->required && !slot->named && !has_column(s, h, slot))
            return NULL;
    return first;
}

/* Makes `source` the rows under the header so far, or else those from `top`. */
static outcome open_rows(rows *source, arguments *a, const search *s, heading top) {
    span header = text_of(s, s->header);
    if (header.length == 0) {
        *source = table_rows(s->reader, span_after(s->reader->lines, top.start), top.separator);
        return use_required_parameters(source, a, s->work);
    }
    bool is_split = s->declared || csv_count_cells(header, s->header.separator) > 1;
    *source = table_rows(s->reader, span_after(s->reader->lines, s->header.end),
                         (char)(is_split ? s->header.separator : NO_SEPARATOR));
    return use_header(source, a, header, s->work);
}

/* Finds whether the row `h` is a sound question to the table as it is known so far. One that is
 * only past a limit is sound. The outcome is OK unless that could not be found out. */
static outcome try_question(bool *is_sound, const search *s, heading h, heading top) {
    arguments a;
    rows trial;
    arguments_init_like(&a, s->shared);
    arguments_restart(&a, s->shared);
    outcome read = open_rows(&trial, &a, s, top);
    if (read == OK) {
        trial.type->read(&trial, (row_place){.text = text_of(s, h)}, &a, s->work);
        read = arguments_complete(&a, s->work);
    }
    rows_clear(&trial);
    arguments_clear(&a);
    const problem *fault = read == FAILED ? &s->work->problem : NULL;
    *is_sound = read == OK || (fault && fault->code == LIMIT_EXCEEDED);
    bool is_unsound = fault && problem_status(fault) == 400;
    return *is_sound || is_unsound ? OK : read;
}

/* Finds whether the row `h` ends the search, or may be a title. A header after a # ends nothing,
 * since it may be a comment above a plain header that has the same column. */
static outcome judge_row(bool *ends_search, search *s, heading h) {
    bool is_plain_header = is_header(s, h);
    if (!s->commented && span_starts(text_of(s, h), "#")) {
        heading rest;
        outcome read = await_heading(&rest, s, h.start + 1);
        s->commented = read == OK ? commented_parameter(s, rest, is_plain_header) : NULL;
        if (read != OK)
            return read;
        s->header = s->commented ? rest : s->header;
    }
    if (is_plain_header && (!s->commented || has_column(s, h, s->commented))) {
        s->header = h;
        *ends_search = true;
        return OK;
    }
    outcome judged = try_question(ends_search, s, h, s->top);
    if (judged == OK && !*ends_search && h.separator != s->top.separator)
        judged = try_question(ends_search, s, h, h);
    return judged;
}

/* The same for a header that has to have the `needed` column. */
static outcome judge_row_by_column(bool *ends_search, search *s, heading h) {
    heading header = h;
    if (span_starts(text_of(s, h), "#")) {
        outcome read = await_heading(&header, s, h.start + 1);
        if (read != OK)
            return read;
        span names = text_of(s, header);
        if (!arguments_find(s->shared, csv_take_cell(&names, header.separator).text))
            header = h;
    }
    *ends_search = is_header(s, header) && has_column(s, header, s->needed);
    if (*ends_search)
        s->header = header;
    return *ends_search ? OK : s->test(ends_search, s->shared, text_of(s, h), s->work);
}

static outcome find_header(search *s) {
    span text = s->reader->lines;
    s->declared = csv_take_declared_separator(&text);
    s->top = (heading){.start = s->reader->lines.length - text.length, .separator = s->declared};
    const reader *r = s->reader;
    size_t place = s->top.start, seen = 0;
    outcome going = OK;
    bool is_over = false;
    while (going == OK && !is_over && seen < HEADER_ROWS &&
           (place < r->lines.length || !r->has_ended)) {
        heading h;
        going = await_heading(&h, s, place);
        place = h.end;
        if (going != OK || h.is_empty)
            continue;
        if (seen++ == 0)
            s->top.separator = h.separator;
        going = (s->needed ? judge_row_by_column : judge_row)(&is_over, s, h);
    }
    return going;
}

outcome table_open(rows *source, arguments *a, reader *r, work *w) {
    search s = {.reader = r, .shared = a, .work = w};
    outcome opened = rows_allow(a, w);
    if (opened == OK)
        opened = find_header(&s);
    if (opened == OK)
        opened = open_rows(source, a, &s, s.top);
    return opened == OK && !r->supply ? rows_count(source, w) : opened;
}

outcome table_open_with_column(rows *source, arguments *a, reader *r, const argument *needed,
                               question_test *test, work *w) {
    search s = {.reader = r, .shared = a, .work = w, .needed = needed, .test = test};
    outcome found = find_header(&s);
    return found == OK && s.header.end > 0 ? open_rows(source, a, &s, s.top) : found;
}
