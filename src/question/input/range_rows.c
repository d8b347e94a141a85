/* The rows that ranges stand for: every combination, the last parameter changing fastest. */
#include "question/input/rows.h"

#include "question/limits.h"
#include "text/decimal.h"

#include <stdint.h>

enum { WORDS_PER_MICROSECOND = 2 }; /* to bring a value to lowest terms and write it */

static bool next_row(rows *source, row_place *out) {
    if (source->taken == source->count)
        return false;
    *out = (row_place){.number = source->taken++};
    return true;
}

/* Sets each range to its value in that row, and spells it. */
static void spell_values(rows *source, size_t number, const arguments *shared, work *w) {
    input_cell *cell = source->input.cells + source->input.count;
    buffer_restart(&source->texts);
    for (size_t i = shared->own; i-- > 0;) {
        range *r = shared->slots[i].range;
        if (!r)
            continue;
        mpq_srcptr value = range_value(r, number % r->count);
        size_t start = source->texts.length;
        decimal_exact(&source->texts, value);
        (--cell)->text.length = source->texts.length - start;
        w->microseconds +=
            (mpz_size(mpq_numref(value)) + mpz_size(mpq_denref(value)) - 1) / WORDS_PER_MICROSECOND;
        number /= r->count;
    }
    span texts = buffer_span(&source->texts);
    for (cell += source->input.count; cell-- > source->input.cells;) {
        cell->text.data = texts.data;
        texts = span_after(texts, cell->text.length);
    }
}

static void read_row(rows *source, row_place r, arguments *a, const arguments *shared, work *w) {
    spell_values(source, r.number, shared, w);
    if (source->texts.state != BUFFER_OK)
        a->state = work_after_writing(w, source->texts.state);
    const input_cell *cell = source->input.cells;
    for (const argument *slot = shared->slots; slot < shared->slots + shared->own; slot++) {
        if (slot->range) {
            arguments_add(
                a, &(entry){span_of(cell->name), cell->text, .number = slot->range->value}, w);
            cell++;
        }
    }
}

static const rows_type RANGES = {next_row, read_row, NULL};

outcome ranges_open(rows *source, const arguments *a, size_t most_rows, work *w) {
    const parameter *ranged[MAX_PARAMETERS];
    size_t count = 0, row_count = 1, digits = 0;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++) {
        if (!slot->range)
            continue;
        ranged[count++] = slot->rule;
        digits += range_digits(slot->range);
        if (__builtin_mul_overflow(row_count, slot->range->count, &row_count))
            row_count = SIZE_MAX;
    }
    if (count == 0)
        return DONE;
    if (source->type)
        return argument_refuse_range(ranged[0], w);
    if (row_count > most_rows)
        return work_refuse(w, LIMIT_EXCEEDED, count == 1 ? ranged[0]->name : NULL,
                           "ranges may make at most %zu rows; ask for them in parts", most_rows);
    /* Each row repeats its values, even if it fails. */
    if (most_rows < SIZE_MAX && row_count * digits > MAX_REPLY_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, NULL,
                           "so many long values would take the reply past %d MiB; ask for fewer",
                           MAX_REPLY_BYTES >> 20);
    *source = (rows){&RANGES, .count = row_count};
    outcome added = rows_add_input(source, count, w);
    source->input.is_range = true;
    for (size_t i = 0; added == DONE && i < count; i++)
        source->input.cells[i].name = ranged[i]->name;
    return added;
}
