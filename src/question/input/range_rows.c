/* The rows that ranges stand for: every combination, the last parameter changing fastest. */
#include "question/input/rows.h"
#include "question/pace.h"

static outcome next_row(rows *source, row_place *out, work *w) {
    (void)w;
    if (source->taken == source->count)
        return DONE;
    *out = (row_place){.number = source->taken++};
    return OK;
}

/* Sets each range to its value in that row, and spells it. */
static void spell_values(rows *source, size_t number) {
    input_cell *first = source->input.cells, *end = first + source->input.count;
    buffer_restart(&source->texts);
    for (input_cell *cell = end; cell-- > first;) {
        size_t start = source->texts.length, own = number;
        if (cell > first) {
            own = number % cell->range->count;
            number /= cell->range->count;
        }
        decimal_exact(&source->texts, range_value(cell->range, own));
        cell->text.length = source->texts.length - start;
    }
    span texts = buffer_span(&source->texts);
    for (input_cell *cell = end; cell-- > first; texts = span_after(texts, cell->text.length))
        cell->text.data = texts.data;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    spell_values(source, r.number);
    pace_count(w, source->texts.length / BYTES_PER_MICROSECOND);
    if (source->texts.state != BUFFER_OK)
        a->state = work_after_writing(w, source->texts.state);
    for (const input_cell *c = source->input.cells; c < source->input.cells + source->input.count;
         c++)
        arguments_fill(a, c->slot, &(entry){.value = c->text, .number = c->range->value}, w);
}

static const rows_type RANGES = {next_row, read_row, NULL};

outcome ranges_open(rows *source, const arguments *a, size_t most_rows, work *w) {
    const argument *ranged[MAX_PARAMETERS];
    size_t count = 0, row_count = 1, digits = 0;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++) {
        if (!slot->range)
            continue;
        ranged[count++] = slot;
        digits += range_digits(slot->range);
        if (__builtin_mul_overflow(row_count, slot->range->count, &row_count))
            row_count = SIZE_MAX;
    }
    if (count == 0)
        return OK;
    if (source->type)
        return argument_refuse_range(ranged[0]->rule, w);
    if (row_count > most_rows)
        return work_refuse(w, LIMIT_EXCEEDED, count == 1 ? ranged[0]->rule->name : NULL,
                           "ranges may make at most %zu rows; ask for them in parts", most_rows);
    /* Each row repeats its values, even if it fails. */
    if (most_rows < SIZE_MAX && row_count * digits > MAX_REPLY_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, NULL,
                           "so many long values would take the reply past %d MiB; ask for fewer",
                           MAX_REPLY_BYTES >> 20);
    *source = (rows){&RANGES, .count = row_count};
    outcome added = rows_add_input(source, count, w);
    source->input.is_range = true;
    for (size_t i = 0; added == OK && i < count; i++)
        source->input.cells[i] = (input_cell){.name = ranged[i]->rule->name,
                                              .text = span_of(""),
                                              .is_parameter = true,
                                              .slot = (size_t)(ranged[i] - a->slots),
                                              .range = ranged[i]->range};
    return added;
}
