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
    *source = (rows){.type = NULL};
}
