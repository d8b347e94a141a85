#include "question/input/rows.h"

outcome rows_add_input(rows *source, size_t count, work *w) {
    source->cells.budget = source->names.budget = source->texts.budget = w->memory;
    input_cell *cells = (void *)buffer_room(&source->cells, count * sizeof *cells);
    for (size_t i = 0; cells && i < count; i++)
        cells[i] = (input_cell){.text = span_of("")};
    source->input = (inputs){cells, cells ? count : 0, .is_range = false};
    return work_after_writing(w, source->cells.state);
}

void rows_clear(rows *source) {
    buffer_free(&source->cells);
    buffer_free(&source->names);
    buffer_free(&source->texts);
    buffer_free(&source->marks.scratch);
    *source = (rows){.type = NULL};
}

static bool is_comment(span line) {
    return span_starts(line, "```") || span_starts(line, "//") || span_starts(line, "/*") ||
           span_starts(line, "#");
}

/* JSON under a comment or a code fence counts as JSON too, so that its scanner names the fault. */
outcome rows_find_kind(input_kind *kind, reader *r, work *w) {
    span line = span_of("");
    size_t place = 0;
    outcome read = reader_peek(&line, r, &place, w);
    bool is_blank = line.length == 0;
    for (int comments = 0; read == OK && comments < HEADER_ROWS && is_comment(line); comments++)
        read = reader_peek(&line, r, &place, w);
    bool is_json = read == OK && (span_starts(line, "{") || span_starts(line, "["));
    *kind = is_blank ? BLANK_INPUT : is_json ? JSON_INPUT : TABLE_INPUT;
    return read;
}

outcome rows_allow(const arguments *a, work *w) {
    if (a->takes_batches)
        return OK;
    return work_refuse(
        w, INVALID_PARAMETER, NULL,
        "a picture is one question, so send one JSON object or a form, and no batch or table");
}
