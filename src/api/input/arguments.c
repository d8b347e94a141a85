#include "api/input/arguments.h"

#include "api/advice.h"
#include "api/types/id.h"

#include <assert.h>
#include <stdlib.h>

static void add_slot(arguments *a, const parameter *rule) {
    assert(a->count < MAX_PARAMETERS);
    a->slots[a->count++] = (argument){.rule = rule};
}

void arguments_init(arguments *a, const parameter *own, const parameter *common) {
    a->count = 0;
    a->state = DONE;
    for (; own->name; own++)
        add_slot(a, own);
    a->own = a->count;
    add_slot(a, &ID_PARAMETER);
    for (; common && common->name; common++)
        add_slot(a, common);
}

void arguments_clear(arguments *a) {
    for (argument *slot = a->slots; slot < a->slots + a->count; slot++) {
        if (slot->storage && slot->rule->type->clear)
            slot->rule->type->clear(slot->storage);
        free(slot->storage);
    }
}

void arguments_restart(arguments *a, const arguments *shared) {
    a->state = DONE;
    for (size_t i = 0; i < a->count; i++) {
        argument *slot = &a->slots[i], from = shared ? shared->slots[i] : (argument){.rule = NULL};
        *slot = (argument){slot->rule, from.named, from.given, from.value, slot->storage};
    }
}

static outcome read_value(argument *slot, const field *f, work *w) {
    const parameter_type *type = slot->rule->type;
    if (!slot->storage) {
        slot->storage = calloc(1, type->size);
        if (!slot->storage)
            return work_after(w, GS_NO_MEMORY);
        if (type->init)
            type->init(slot->storage);
    }
    outcome read = type->read(slot->storage, slot->rule, f, w);
    slot->value = read == DONE ? slot->storage : NULL;
    return read;
}

static outcome fill(argument *slot, const field *f, work *w) {
    const parameter *rule = slot->rule;
    if (slot->named)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "%s is given twice; give it once, in the query or in the body",
                           rule->name);
    slot->named = true;
    slot->given =
        f->kind != FIELD_NULL && (rule->type->takes_blank || span_trim(f->value).length > 0);
    return slot->given ? read_value(slot, f, w) : DONE;
}

static outcome refuse_name(const arguments *a, const field *f, work *w) {
    buffer known = {.data = NULL};
    for (size_t i = 0; i < a->count; i++)
        buffer_printf(&known, "%s%s", i > 0 ? ", " : "", a->slots[i].rule->name);
    const char *advice = f->kind == FIELD_URL_TEXT ? advice_on_form(f->name) : NULL;
    if (advice)
        buffer_printf(&known, "; %s", advice);
    excerpt name = excerpt_of(f->name);
    work_refuse(w, UNKNOWN_PARAMETER, name.text, "unknown parameter \"%s\"; the known ones are %s",
                name.text, buffer_text(&known));
    work_after_writing(w, known.state);
    buffer_free(&known);
    return FAILED;
}

static argument *find(arguments *a, span name) {
    for (argument *slot = a->slots; slot < a->slots + a->count; slot++)
        if (span_is_any_case(name, slot->rule->name))
            return slot;
    return NULL;
}

void arguments_add(arguments *a, const field *f, work *w) {
    argument *slot = find(a, f->name);
    if (a->state != DONE) {
        if (slot && slot->rule == &ID_PARAMETER)
            fill(slot, f, &(work){.turn = w->turn});
    } else if (slot) {
        a->state = fill(slot, f, w);
    } else if (!span_is_any_case(f->name, "_")) {
        a->state = refuse_name(a, f, w);
    }
}

outcome arguments_complete(arguments *a, work *w) {
    for (argument *slot = a->slots; a->state == DONE && slot < a->slots + a->count; slot++) {
        const parameter *rule = slot->rule;
        if (!slot->value && rule->required)
            a->state = work_refuse(w, MISSING_PARAMETER, rule->name,
                                   "%s is required; give it a value, like %s=%s", rule->name,
                                   rule->name, rule->type->example);
        else if (!slot->value && rule->fallback)
            a->state = read_value(slot, &(field){.value = span_of(rule->fallback)}, w);
    }
    return a->state;
}

span arguments_id(const arguments *a) {
    const id *label = argument_value(a, a->own);
    return label ? (span){label->text, label->length} : span_of("");
}
