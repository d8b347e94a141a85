#include "question/input/arguments.h"

#include <assert.h>
#include <stdlib.h>

/* The slot of `id` follows those of the route's own parameters. */
static size_t id_place(const arguments *a) {
    return a->own;
}

static void add_slot(arguments *a, const parameter *rule) {
    assert(a->count < MAX_PARAMETERS);
    if (rule->required || rule->fallback)
        a->lacking |= 1U << a->count;
    a->changed |= 1U << a->count;
    a->slots[a->count++] = (argument){.rule = rule};
}

void arguments_init(arguments *a, const parameter *own, const parameter *common) {
    *a = (arguments){.state = OK};
    for (; own->name; own++)
        add_slot(a, own);
    a->own = a->count;
    add_slot(a, &ID_PARAMETER);
    for (; common->name; common++)
        add_slot(a, common);
}

void arguments_init_like(arguments *a, const arguments *model) {
    *a = (arguments){.own = model->own, .values_read = model->values_read};
    for (size_t i = 0; i < model->count; i++)
        add_slot(a, model->slots[i].rule);
}

void arguments_move(arguments *to, arguments *from) {
    *to = *from;
    arguments_init_like(from, to);
}

void arguments_clear(arguments *a) {
    for (argument *slot = a->slots; slot < a->slots + a->count; slot++) {
        if (slot->storage && slot->rule->type->clear)
            slot->rule->type->clear(slot->storage);
        free(slot->storage);
        range_free(slot->range);
    }
}

void arguments_restart(arguments *a, const arguments *shared) {
    static const argument ABSENT = {.named = false};
    a->state = OK;
    a->in_item = false;
    a->lacking = shared->lacking;
    for (; a->changed; a->changed &= a->changed - 1) {
        int i = __builtin_ctz(a->changed);
        argument *slot = &a->slots[i];
        const argument *from = shared->slots[i].range ? &ABSENT : &shared->slots[i];
        *slot = (argument){.rule = slot->rule,
                           .named = from->named,
                           .is_empty = from->is_empty,
                           .given = from->given,
                           .value = from->value,
                           .storage = slot->storage,
                           .serial = from->serial};
    }
}

outcome argument_refuse_twice(const parameter *rule, work *w) {
    const char *joining = rule->type->joining;
    return work_refuse(w, INVALID_PARAMETER, rule->name, "%s is given twice; give it only once%s%s",
                       rule->name, joining ? ", with " : "", joining ? joining : "");
}

outcome argument_refuse_range(const parameter *rule, work *w) {
    return work_refuse(
        w, INVALID_PARAMETER, rule->name,
        "%s must be one number here: a range or a name cannot be part of a picture, a batch, "
        "a table or test questions",
        rule->name);
}

static outcome read_value(arguments *a, size_t index, const entry *e, work *w) {
    argument *slot = &a->slots[index];
    a->changed |= 1U << index;
    a->lacking &= ~(1U << index);
    const parameter_type *type = slot->rule->type;
    if (!slot->storage) {
        slot->storage = calloc(1, type->size);
        if (!slot->storage)
            return work_after(w, GS_NO_MEMORY);
        if (type->init)
            type->init(slot->storage);
    }
    outcome read = type->read(slot->storage, slot->rule, e, w);
    slot->value = read == OK ? slot->storage : NULL;
    slot->serial = ++a->values_read;
    return read;
}

/* Tells x=n-1 from text that only has a name in it, such as n/a. */
static bool is_sound_formula(const entry *e, const parameter *rule, const parameter *rules,
                             const work *w) {
    work trial = {.turn = w->turn};
    range *r = NULL;
    bool is_sound = is_formula(e, rules) && range_of_formula(&r, e, &trial) == OK &&
                    range_check_formula(r, rule, rules, &trial) == OK;
    range_free(r);
    return is_sound;
}

static outcome fill(arguments *a, size_t index, const entry *e, work *w) {
    argument *slot = &a->slots[index];
    const parameter *rule = slot->rule;
    if (slot->named)
        return argument_refuse_twice(rule, w);
    slot->named = true;
    a->changed |= 1U << index;
    bool is_blank = span_trim(e->value).length == 0;
    slot->is_empty = is_blank && !e->table;
    slot->given =
        e->kind != ENTRY_NULL && (rule->type->takes_blank ? e->value.length > 0 : !is_blank);
    if (!slot->given)
        return OK;
    bool is_number = rule->type->is_number;
    if (is_number && a->takes_batches && is_formula(e, a->slots[0].rule))
        return range_of_formula(&slot->range, e, w);
    if (is_number && a->takes_batches && is_range(e))
        return range_new(&slot->range, rule, e, w);
    outcome read = read_value(a, index, e, w);
    bool is_misplaced = read == FAILED && is_number &&
                        (is_range(e) || is_sound_formula(e, rule, a->slots[0].rule, w));
    return is_misplaced ? argument_refuse_range(rule, w) : read;
}

void arguments_fill(arguments *a, size_t index, const entry *e, work *w) {
    if (a->state == OK)
        a->state = fill(a, index, e, w);
    else if (index == id_place(a)) /* with a work of its own, so that the first problem stays */
        fill(a, index, e, &(work){.turn = w->turn});
}

outcome arguments_drop_range(arguments *a, size_t index, work *w) {
    range *r = a->slots[index].range;
    outcome read = read_value(
        a, index, &(entry){.value = r->formula->entry.value, .number = range_value(r, 0)}, w);
    range_free(r);
    a->slots[index].range = NULL;
    return read;
}

static outcome refuse_name(const arguments *a, const entry *e, work *w) {
    buffer known = {.data = NULL};
    for (size_t i = 0; i < a->count; i++)
        buffer_printf(&known, "%s%s", i > 0 ? ", " : "", a->slots[i].rule->name);
    excerpt name = excerpt_of(e->name);
    work_refuse(w, UNKNOWN_PARAMETER, name.text, "unknown parameter \"%s\"; the known ones are %s",
                name.text, buffer_text(&known));
    work_after_writing(w, known.state);
    buffer_free(&known);
    return FAILED;
}

size_t arguments_place_of(const arguments *a, span name) {
    size_t i = 0;
    while (i < a->count && !span_is_any_case(name, a->slots[i].rule->name))
        i++;
    return i;
}

bool arguments_have(const arguments *a, span name) {
    return arguments_place_of(a, name) < a->count;
}

argument *arguments_find(arguments *a, span name) {
    size_t place = arguments_place_of(a, name);
    return place <= id_place(a) ? &a->slots[place] : NULL;
}

void arguments_add(arguments *a, const entry *e, work *w) {
    size_t place = arguments_place_of(a, e->name);
    const argument *slot = place < a->count ? &a->slots[place] : NULL;
    if (slot && !(a->in_item && slot->rule->is_for_all_rows))
        arguments_fill(a, place, e, w);
    else if (a->state == OK && slot)
        a->state = work_refuse(w, UNKNOWN_PARAMETER, slot->rule->name,
                               "%s applies to all the questions, so give it outside the JSON",
                               slot->rule->name);
    else if (a->state == OK && !span_is_any_case(e->name, "_"))
        a->state = refuse_name(a, e, w);
}

size_t arguments_left(const parameter *left[MAX_PARAMETERS], const arguments *a) {
    size_t count = 0;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++)
        if (slot->rule->required && !slot->named)
            left[count++] = slot->rule;
    return count;
}

const argument *arguments_by_name(const arguments *a) {
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++)
        if (argument_is_supplied(slot) &&
            (slot->rule->part == CASE_QUESTION || slot->rule->part == CASE_ANSWER))
            return slot;
    return NULL;
}

outcome arguments_require(const arguments *a, work *w) {
    const parameter *missing = NULL;
    bool is_table = false;
    bool is_by_name = arguments_take_cases(a) && !argument_is_supplied(&a->slots[THE_CASE]) &&
                      (arguments_by_name(a) || a->slots[THE_ANSWER].named);
    for (const argument *slot = a->slots; slot < a->slots + a->count; slot++) {
        bool is_required = is_by_name ? is_asked_in_case(slot->rule) : slot->rule->required;
        if (!missing && is_required && !argument_is_supplied(slot))
            missing = slot->rule;
        is_table = is_table || slot->is_column;
    }
    if (!missing)
        return OK;
    return work_refuse(w, MISSING_PARAMETER, missing->name, "%s is required; %s, like %s=%s",
                       missing->name,
                       is_table ? "add a column with that name, or give one value for all rows"
                                : "give it a value",
                       missing->name, missing->example ? missing->example : missing->type->example);
}

outcome arguments_add_defaults(arguments *a, work *w) {
    for (size_t i = 0; a->state == OK && i < a->count; i++) {
        const argument *slot = &a->slots[i];
        if (!slot->value && !slot->range && slot->rule->fallback)
            a->state = read_value(a, i, &(entry){.value = span_of(slot->rule->fallback)}, w);
    }
    return a->state;
}

outcome arguments_complete(arguments *a, work *w) {
    if (a->state != OK || !a->lacking)
        return a->state;
    a->state = arguments_require(a, w);
    return arguments_add_defaults(a, w);
}

const void *argument_value_of(const arguments *a, const parameter *rule) {
    for (const argument *slot = a->slots + a->count; slot-- > a->slots;)
        if (slot->rule == rule)
            return slot->value;
    return NULL;
}

span arguments_id(const arguments *a) {
    const id *label = argument_value(a, id_place(a));
    return label ? (span){label->text, label->length} : span_of("");
}
