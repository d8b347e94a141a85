#include "question/input/rows.h"

outcome rows_add_input(rows *source, size_t count, work *w) {
    source->cells.budget = source->names.budget = source->texts.budget = w->memory;
    input_cell *cells = (void *)buffer_room(&source->cells, count * sizeof *cells);
    for (size_t i = 0; cells && i < count; i++)
        cells[i] = (input_cell){.text = span_of("")};
    source->input = (inputs){cells, cells ? count : 0, .is_range = false};
    return work_after_writing(w, source->cells.state);
}

outcome rows_count(rows *source, work *w) {
    rows counter = *source;
    outcome read = OK;
    for (row_place r; read == OK && counter.taken <= MAX_BATCH_ITEMS;)
        read = counter.type->next(&counter, &r, w);
    if (read == FAILED)
        return read;
    if (counter.taken > MAX_BATCH_ITEMS)
        return work_refuse(w, BODY_TOO_LARGE, NULL,
                           "a table may have at most %d rows; send it in parts", MAX_BATCH_ITEMS);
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

void rows_clear(rows *source) {
    buffer_free(&source->cells);
    buffer_free(&source->names);
    buffer_free(&source->texts);
    buffer_free(&source->list);
    buffer_free(&source->scratch);
    *source = (rows){.type = NULL};
}

outcome rows_next_listed(rows *source, row_place *out, work *w) {
    (void)w;
    size_t size = source->item_bytes, start = source->taken * size;
    if (start >= source->list.length)
        return DONE;
    *out = (row_place){{source->list.data + start, size}, source->taken++};
    return OK;
}

static void read_nothing(rows *source, row_place r, arguments *a, work *w) {
    (void)source, (void)r, (void)a, (void)w;
}

void rows_take_list(rows *source, buffer items, size_t item_bytes) {
    static const rows_type LISTED = {rows_next_listed, read_nothing, NULL};
    *source = (rows){.type = &LISTED, .list = items, .item_bytes = item_bytes};
}

static bool is_comment(span line) {
    return span_starts(line, "```") || span_starts(line, "//") || span_starts(line, "/*") ||
           span_starts(line, "#");
}

/* A case may start with a bracket, so among cases an array has to go on as only JSON does. */
static outcome find_kind_of_cases(input_kind *kind, span line, size_t place, reader *r, work *w) {
    bool is_array = span_skip(&line, "[");
    line = span_trim(line);
    outcome read = is_array && line.length == 0 ? reader_peek(&line, r, &place, w) : OK;
    bool is_json = read == OK && (span_starts(line, "{") || (is_array && span_starts(line, "\"")));
    *kind = is_json ? JSON_INPUT : CASES_INPUT;
    return read;
}

/* JSON under a comment or a code fence counts as JSON too, so that its scanner names the fault. */
outcome rows_find_kind(input_kind *kind, const arguments *a, reader *r, work *w) {
    span line = span_of("");
    size_t place = 0;
    outcome read = reader_peek(&line, r, &place, w);
    *kind = BLANK_INPUT;
    if (read != OK || line.length == 0)
        return read;
    if (arguments_take_cases(a))
        return find_kind_of_cases(kind, line, place, r, w);
    for (int comments = 0; read == OK && comments < HEADER_ROWS && is_comment(line); comments++)
        read = reader_peek(&line, r, &place, w);
    bool is_json = read == OK && (span_starts(line, "{") || span_starts(line, "["));
    *kind = is_json ? JSON_INPUT : TABLE_INPUT;
    return read;
}

outcome rows_allow(const arguments *a, work *w) {
    if (a->takes_batches)
        return OK;
    return work_refuse(
        w, INVALID_PARAMETER, NULL,
        "this route takes one question, so send one JSON object or a form, and no batch or table");
}
