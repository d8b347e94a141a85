/* The rows that ranges stand for: nested loops, the last parameter changing fastest. A parameter
 * with a formula is a loop whose range is worked out anew for the values of the earlier ones.
 *
 * A row's text is the odometer's places, from which a batch can find it again. The command turns
 * the odometer row by row. The server lists all its places first, to know that they are not too
 * many. */
#include "question/input/rows.h"

enum { PLACES_PER_MICROSECOND = 16 };

static range *range_at(const rows *source, size_t level) {
    return source->input.cells[level].range;
}

/* Formulas */

static outcome check_names(const arguments *a, size_t index, work *w) {
    const char *own = a->slots[index].rule->name;
    for (size_t i = 0; i < a->own; i++) {
        const argument *slot = &a->slots[i];
        if (!(a->slots[index].range->formula->used >> i & 1))
            continue;
        if (i >= index)
            return work_refuse(w, INVALID_PARAMETER, own,
                               "%s cannot use the name %s, which does not come before it in the "
                               "route's order; write a number, or the name of an earlier parameter",
                               own, slot->rule->name);
        if (!slot->given || !slot->rule->type->is_number)
            return work_refuse(w, INVALID_PARAMETER, own,
                               "%s uses the name %s, which is not given as a number or a range; "
                               "%swrite a number in its place",
                               own, slot->rule->name,
                               slot->rule->type->is_number ? "give it, or " : "");
    }
    return OK;
}

/* Checks the formulas in order. One that uses no range becomes a plain number or a plain range. */
static outcome settle_formulas(mpq_srcptr values[MAX_PARAMETERS], arguments *a, work *w) {
    const parameter *rules = a->slots[0].rule;
    slot_set ranged = 0;
    outcome going = OK;
    for (size_t i = 0; going == OK && i < a->own; i++) {
        argument *slot = &a->slots[i];
        const formula *f = slot->range ? slot->range->formula : NULL;
        if (f)
            going = range_check_formula(slot->range, slot->rule, rules, w);
        if (f && going == OK)
            going = check_names(a, i, w);
        if (f && going == OK && !(f->used & ranged)) {
            going = range_follow(slot->range, slot->rule, &(named_values){rules, values, 0}, w);
            if (going == OK && !is_range(&f->entry))
                going = arguments_drop_range(a, i, w);
        }
        ranged |= slot->range ? 1U << i : 0;
        values[i] = slot->range ? slot->range->value : slot->value;
    }
    return going;
}

/* Works out the formula at `level`. A fault of its own, or of a value that it uses, stays with it.
 */
static outcome follow_formula(rows *source, size_t level, work *w) {
    odometer *o = &source->ranges;
    range *own = range_at(source, level);
    const problem *fault = NULL;
    for (size_t i = 0; i < level; i++) {
        range *earlier = range_at(source, i);
        if (!(own->formula->used >> source->input.cells[i].slot & 1))
            continue;
        if (earlier->has_fault)
            fault = &earlier->formula->fault;
        else
            range_value(earlier, o->places[i]);
    }
    if (!fault) {
        outcome followed = range_follow(own, &o->rules[source->input.cells[level].slot],
                                        &(named_values){o->rules, o->values, 0}, w);
        bool is_own_fault = followed == FAILED && w->problem.parameter.text[0];
        if (followed != OK && !is_own_fault)
            return followed; /* a lack of time or memory */
        fault = is_own_fault ? &w->problem : NULL;
    }
    own->has_fault = fault != NULL;
    if (fault) {
        own->formula->fault = *fault;
        own->count = 1;
    }
    return OK;
}

/* The odometer */

/* Makes the range at `level` that of the places before it, whose ranges have to be current. */
static inline outcome make_current(rows *source, size_t level, work *w) {
    odometer *o = &source->ranges;
    if (level < o->current)
        return OK;
    outcome made = range_at(source, level)->formula ? follow_formula(source, level, w) : OK;
    o->current += made == OK;
    return made;
}

static void set_place(odometer *o, size_t level, size_t place) {
    if (o->places[level] != place && o->current > level + 1)
        o->current = level + 1;
    o->places[level] = place;
}

/* Moves on to the next row, or to the next range that is empty. Returns DONE after the last. */
static inline outcome turn_odometer(rows *source, work *w) {
    odometer *o = &source->ranges;
    if (o->has_started) {
        while (o->depth > 0 && o->places[o->depth - 1] + 1 == range_at(source, o->depth - 1)->count)
            o->depth--;
        if (o->depth == 0)
            return DONE;
        set_place(o, o->depth - 1, o->places[o->depth - 1] + 1);
    }
    o->has_started = true;
    for (; o->depth < source->input.count; o->depth++) {
        outcome made = make_current(source, o->depth, w);
        if (made != OK || range_at(source, o->depth)->count == 0)
            return made;
        set_place(o, o->depth, 0);
    }
    return OK;
}

static bool is_at_row(const rows *source) {
    return source->ranges.depth == source->input.count;
}

static span places_of(const rows *source) {
    return (span){(const char *)source->ranges.places, source->input.count * sizeof(size_t)};
}

/* Rows */

static outcome next_row(rows *source, row_place *out, work *w) {
    outcome turned = turn_odometer(source, w);
    while (turned == OK && !is_at_row(source)) {
        turned = pace_allow(w, 1);
        if (turned == OK)
            turned = turn_odometer(source, w);
    }
    *out = (row_place){places_of(source), source->taken++};
    return turned;
}

/* Sets each range to its value at `places`, and spells it. One that has no value gets no text. */
static outcome spell_values(rows *source, const size_t *places, work *w) {
    input_cell *cells = source->input.cells;
    outcome going = OK;
    buffer_restart(&source->texts);
    for (size_t level = 0; level < source->input.count; level++) {
        size_t start = source->texts.length;
        going = going == OK ? make_current(source, level, w) : going;
        set_place(&source->ranges, level, places[level]);
        if (going == OK && !cells[level].range->has_fault)
            decimal_exact(&source->texts, range_value(cells[level].range, places[level]));
        cells[level].text.length = source->texts.length - start;
    }
    span texts = buffer_span(&source->texts);
    for (size_t level = 0; level < source->input.count; level++) {
        cells[level].text.data = texts.data;
        texts = span_after(texts, cells[level].text.length);
    }
    pace_count(w, source->texts.length / BYTES_PER_MICROSECOND);
    return going == OK ? work_after_writing(w, source->texts.state) : going;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    const size_t *places = (const void *)r.text.data;
    if (a->state != OK) { /* with a work of its own, so that the first problem stays */
        spell_values(source, places, &(work){.turn = w->turn, .memory = w->memory});
        pace_count(w, source->texts.length / BYTES_PER_MICROSECOND);
        return;
    }
    a->state = spell_values(source, places, w);
    for (size_t level = 0; a->state == OK && level < source->input.count; level++) {
        const input_cell *c = &source->input.cells[level];
        if (c->range->has_fault) {
            w->problem = c->range->formula->fault;
            a->state = FAILED;
        } else {
            arguments_fill(a, c->slot, &(entry){.value = c->text, .number = c->range->value}, w);
        }
    }
}

static outcome refuse_so_many(const rows *source, size_t most_rows, work *w) {
    return work_refuse(w, LIMIT_EXCEEDED,
                       source->input.count == 1 ? source->input.cells[0].name : NULL,
                       "ranges may make at most %zu rows, and an empty one counts as a row; ask "
                       "for them in parts",
                       most_rows);
}

/* Each combination of the ranges before the first formula counts at least once. */
static bool is_plainly_too_many(const rows *source, size_t most_rows) {
    size_t least = 1;
    for (size_t i = 0; i < source->input.count && !range_at(source, i)->formula; i++)
        if (__builtin_mul_overflow(least, range_at(source, i)->count, &least) || least > most_rows)
            return true;
    return false;
}

static outcome list_rows(rows *source, size_t most_rows, work *w) {
    static const rows_type LISTED_RANGES = {rows_next_listed, read_row, NULL};
    if (is_plainly_too_many(source, most_rows))
        return refuse_so_many(source, most_rows, w);
    source->type = &LISTED_RANGES;
    source->list.budget = w->memory;
    source->item_bytes = places_of(source).length;
    size_t counted = 0, digits = 0;
    outcome going = OK;
    while (going == OK && (going = turn_odometer(source, w)) == OK) {
        if (++counted > most_rows)
            return refuse_so_many(source, most_rows, w);
        if (is_at_row(source))
            buffer_append(&source->list, source->ranges.places, source->item_bytes);
        for (size_t i = 0; is_at_row(source) && i < source->input.count; i++)
            digits += range_at(source, i)->digits;
        going = pace_allow(w, counted % PLACES_PER_MICROSECOND == 0);
    }
    /* Each row repeats its values, even if it fails. */
    if (going == DONE && digits > MAX_REPLY_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, NULL,
                           "so many long values would take the reply past %d MiB; ask for fewer",
                           MAX_REPLY_BYTES >> 20);
    return going == DONE ? work_after_writing(w, source->list.state) : going;
}

/* Fills `ranged` with the slots that have a range, and returns how many there are. */
static size_t find_ranged(const argument *ranged[MAX_PARAMETERS], const arguments *a) {
    size_t count = 0;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++)
        if (slot->range)
            ranged[count++] = slot;
    return count;
}

outcome ranges_open(rows *source, arguments *a, size_t most_rows, work *w) {
    static const rows_type RANGES = {next_row, read_row, NULL};
    const argument *ranged[MAX_PARAMETERS];
    if (find_ranged(ranged, a) == 0)
        return OK;
    if (source->type)
        return argument_refuse_range(ranged[0]->rule, w);
    source->ranges.rules = a->slots[0].rule;
    outcome opened = settle_formulas(source->ranges.values, a, w);
    size_t count = find_ranged(ranged, a);
    if (opened != OK || count == 0)
        return opened;
    source->type = &RANGES;
    if (rows_add_input(source, count, w) != OK)
        return FAILED;
    source->input.is_range = true;
    for (size_t i = 0; i < count; i++)
        source->input.cells[i] = (input_cell){.name = ranged[i]->rule->name,
                                              .text = span_of(""),
                                              .is_parameter = true,
                                              .slot = (size_t)(ranged[i] - a->slots),
                                              .range = ranged[i]->range};
    return most_rows == SIZE_MAX ? OK : list_rows(source, most_rows, w);
}
