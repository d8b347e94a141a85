#include "routes/board/shared.h"

/* Quotes are among them, so that a JSON array is read like any other list. */
#define WITHIN_A_CELL ", \t\r\n\""
#define BETWEEN_CELLS WITHIN_A_CELL ";()[]"

static int32_t coordinate_of(span digits) {
    return digits.length > 0 ? (int32_t)span_count(digits, GS_MAX_MAZE_CELLS + 1) : -1;
}

static bool take_cell(gs_cell *cell, span *text) {
    if (is_letter(text->data[0])) {
        cell->y = coordinate_of(square_name_take(text, &cell->x)) - 1;
    } else {
        cell->x = coordinate_of(span_take_digits(text));
        span_skip_all(text, WITHIN_A_CELL);
        cell->y = coordinate_of(span_take_digits(text));
    }
    size_t left = text->length;
    span_skip_all(text, BETWEEN_CELLS);
    return cell->x >= 0 && cell->y >= 0 && (left == 0 || text->length < left);
}

static outcome read_cells(void *value, const parameter *rule, const entry *e, work *w) {
    buffer *cells = value;
    cells->budget = w->memory;
    buffer_restart(cells);
    size_t count = 0;
    span text = e->value;
    for (span_skip_all(&text, BETWEEN_CELLS); text.length > 0; count++) {
        gs_cell cell;
        span start = text;
        if (!take_cell(&cell, &text))
            return work_refuse(w, INVALID_PARAMETER, rule->name,
                               "a cell in %s must be a name from a1 to the file z, or one value "
                               "like 2,3 that counts from 0; cannot read \"%s\"",
                               rule->name, excerpt_of(start).text);
        buffer_append(cells, &cell, sizeof cell);
    }
    if ((count == 0 && rule->type != &ANY_CELLS) || (count > 1 && rule->type == &ONE_CELL))
        return work_refuse(w, INVALID_PARAMETER, rule->name, "%s must be %s cell; got %zu",
                           rule->name, rule->type == &ONE_CELL ? "one" : "at least one", count);
    return work_after_writing(w, cells->state);
}

static void clear(void *value) {
    buffer_free(value);
}

cell_list cells_of(const buffer *value) {
    if (!value || value->length == 0)
        return (cell_list){NULL, NULL};
    const gs_cell *start = (const void *)value->data;
    return (cell_list){start, start + value->length / sizeof *start};
}

#define CELLS_TYPE(words)                                                                          \
    {                                                                                              \
        .meaning = (words), .example = "a1", .size = sizeof(buffer), .read = read_cells,           \
        .clear = clear                                                                             \
    }

const parameter_type ONE_CELL = CELLS_TYPE("a cell, like c4 or 2,3"),
                     SOME_CELLS = CELLS_TYPE("cells, like c4,h7"),
                     ANY_CELLS = CELLS_TYPE("cells, like c4,h7");
