/* The rows of a table whose columns are known, and the decimal mark that they share. */
#include "question/input/table.h"

#include "question/types/numbers.h"

static outcome next_row(rows *source, row_place *out, work *w) {
    return table_next_row(source, out, csv_take_row, w);
}

const char *table_split_row(rows *source, span text) {
    const char *fault = NULL;
    buffer_restart(&source->texts);
    buffer_room(&source->texts, text.length); /* so that the cells stay put */
    size_t i = 0;
    for (bool has_more = true; has_more; i++) {
        csv_cell cell = csv_take_cell(&text, source->table.separator);
        has_more = cell.end == AT_SEPARATOR;
        if (i < source->input.count) {
            input_cell *own = &source->input.cells[i];
            own->text = csv_cell_text(&cell, own->keeps_spaces, &source->texts);
        } else if (cell.text.length > 0 && !fault) {
            fault = "this row has more cells than the table has columns; put a value that holds "
                    "the separator in double quotes, or remove the cells that are no parameter's, "
                    "or add a header that names every column and has one for each parameter";
        }
        if (cell.is_unclosed)
            fault = "a quote in this row is never closed at the end of a cell, so it takes in the "
                    "rows after it; close it, or remove it";
    }
    for (; i < source->input.count; i++)
        source->input.cells[i].text = span_of("");
    return fault;
}

static bool is_number_in(const table_style *style, span cell, const parameter *rule,
                         const work *w) {
    work quiet = {.memory = w->memory};
    mpq_t value;
    mpq_init(value);
    entry e = {.value = cell, .kind = ENTRY_CELL, .table = style};
    outcome read =
        expression_read(value, &(parameter){.name = rule->name, .type = &RATIONAL}, &e, &quiet);
    mpq_clear(value);
    return read != FAILED || quiet.problem.code != INVALID_PARAMETER;
}

/* Looks for a number that shows the decimal mark in the row that `input` holds. Returns whether the
 * row has a number that is in doubt until one does. */
static bool look_for_mark(rows *source, size_t row_number, const arguments *a, const work *w) {
    decimal_marks *marks = &source->table.marks;
    bool is_in_doubt = false;
    for (size_t i = 0; i < source->input.count && !marks->shown.is_shown; i++) {
        const input_cell *cell = &source->input.cells[i];
        const parameter *rule = a->slots[cell->slot].rule;
        if (!cell->is_parameter || !has_point_or_comma(cell->text))
            continue;
        if (!rule->type->is_number) {
            is_in_doubt |= rule->type->rests_on_mark && rule->type->rests_on_mark(cell->text);
            continue;
        }
        source->scratch.budget = w->memory;
        table_style style = marks->guessed;
        style.mark = pasted_decimal_mark(cell->text, &source->scratch);
        style.is_shown = true;
        is_in_doubt = is_in_doubt || style.mark == EITHER_MARK;
        if ((style.mark == '.' || style.mark == ',') && is_number_in(&style, cell->text, rule, w)) {
            marks->shown = style;
            marks->showing_row = row_number;
        }
    }
    return is_in_doubt && !marks->shown.is_shown;
}

static outcome check_guess(const decimal_marks *marks, work *w) {
    if (!marks->has_used_guess || marks->shown.mark == marks->guessed.mark)
        return OK;
    return work_refuse(
        w, INVALID_PARAMETER, NULL,
        "row %zu of the table shows that its decimal mark is the %s, but an earlier row "
        "was answered as if it were the %s; write every number with the same "
        "decimal mark and no mark for thousands, and ask again",
        marks->showing_row + 1, marks->shown.mark == ',' ? "comma" : "point",
        marks->guessed.mark == ',' ? "comma" : "point");
}

void table_read_row(rows *source, row_place r, arguments *a, work *w) {
    decimal_marks *marks = &source->table.marks;
    const char *fault = table_split_row(source, r.text);
    marks->guessed.has_one_column = source->input.count == 1;
    bool uses_guess = !fault && look_for_mark(source, r.number, a, w);
    if (a->state == OK && fault)
        a->state = work_refuse(w, INVALID_PARAMETER, NULL, "%s", fault);
    source->is_void = r.number == marks->showing_row && check_guess(marks, w) != OK;
    if (source->is_void)
        a->state = FAILED;
    buffer_inherit(&source->texts, source->scratch.state);
    if (source->texts.state != BUFFER_OK)
        a->state = work_after_writing(w, source->texts.state);

    const table_style *style = r.number < marks->showing_row ? &marks->guessed : &marks->shown;
    for (size_t i = 0; i < source->input.count; i++) {
        const input_cell *cell = &source->input.cells[i];
        if (cell->is_parameter)
            arguments_fill(a, cell->slot,
                           &(entry){.value = cell->text, .kind = ENTRY_CELL, .table = style}, w);
    }
    if (uses_guess && arguments_complete(a, w) != FAILED)
        marks->has_used_guess = true;
}

bool table_gives(const rows *source, const char *name) {
    for (size_t i = 0; i < source->input.count; i++)
        if (source->input.cells[i].is_parameter &&
            span_is_any_case(span_of(source->input.cells[i].name), name))
            return true;
    return false;
}

rows table_rows(reader *r, span unread, char separator) {
    static const rows_type TABLE_ROWS = {next_row, table_read_row, table_gives};
    return (rows){.type = &TABLE_ROWS,
                  .reader = r,
                  .unread = unread,
                  .table = {.separator = separator,
                            .marks = {.guessed.mark = separator == ';' ? ',' : '.',
                                      .showing_row = SIZE_MAX}}};
}
