/* Chooses the columns of a reply, by default or by their names, and finds their values. */
#include "question/output/format.h"

enum { MOST_LISTED_BYTES = 280 };

static void add(columns *c, column added) {
    buffer_append(&c->list, &added, sizeof added);
    if (added.kind == FIELD_COLUMN)
        c->record->wanted |= 1U << added.index;
}

static void add_all(columns *c, column_kind kind, size_t count) {
    for (size_t i = 0; i < count; i++)
        add(c, (column){kind, i});
}

/* Columns that differ only in letter case are told apart by it. */
static void add_input_named(columns *c, span name) {
    size_t count = c->input->count, found = count;
    for (size_t i = count; i-- > 0;) {
        const char *own = c->input->cells[i].name;
        if (span_is_any_case(name, own) &&
            (found == count || !span_equals(name, span_of(c->input->cells[found].name))))
            found = i;
    }
    if (found < count)
        add(c, (column){INPUT_COLUMN, found});
}

static void add_named(columns *c, span name) {
    if (span_is_any_case(name, "id"))
        add(c, (column){ID_COLUMN, 0});
    else if (span_is_any_case(name, "input"))
        add_all(c, INPUT_COLUMN, c->input->count);
    else if (span_skip_any_case(&name, "input."))
        add_input_named(c, name);
    else
        for (size_t i = 0; i < c->record->count; i++) {
            const char *own = c->record->fields[i].name;
            if (span_starts_any_case(span_of(own), name) &&
                (!own[name.length] || own[name.length] == '.'))
                add(c, (column){FIELD_COLUMN, i});
        }
}

static outcome refuse_name(const columns *c, span name, work *w) {
    buffer known = {.data = NULL};
    for (size_t i = 0; i < c->record->count; i++)
        buffer_printf(&known, "%s, ", c->record->fields[i].name);
    buffer_add(&known, "id");
    for (size_t i = 0; i < c->input->count; i++) {
        excerpt own = excerpt_of(span_of(c->input->cells[i].name));
        if (known.length + strlen(own.text) > MOST_LISTED_BYTES - sizeof ", input., ...") {
            buffer_add(&known, ", ...");
            break;
        }
        buffer_printf(&known, ", input.%s", own.text);
    }
    work_refuse(w, INVALID_PARAMETER, "fields", "no field is called \"%s\"; the known ones are %s",
                excerpt_of(name).text, buffer_text(&known));
    work_after_writing(w, known.state);
    buffer_free(&known);
    return FAILED;
}

static outcome add_names(columns *c, span names, work *w) {
    /* Each name may be compared with every input. */
    outcome allowed = pace_allow_text(w, names.length / strlen("input.a,") * c->input->count);
    if (allowed != OK)
        return allowed;
    size_t most = 2 * (1 + c->input->count + c->record->count);
    do {
        span name = span_trim(span_cut(&names, ','));
        size_t before = columns_count(c);
        add_named(c, name);
        if (c->list.state != BUFFER_OK)
            return work_after_writing(w, c->list.state);
        /* An error is always shown. */
        if (columns_count(c) == before && !span_is_any_case(name, "error"))
            return refuse_name(c, name, w);
        if (columns_count(c) > most)
            return work_refuse(w, INVALID_PARAMETER, "fields",
                               "fields repeats too many names; give each once");
    } while (names.length > 0);
    return OK;
}

outcome columns_choose(columns *c, const span *names, bool has_id, bool has_input, work *w) {
    c->record->wanted = 0;
    add_all(c, ID_COLUMN, has_id);
    add_all(c, INPUT_COLUMN, has_input ? c->input->count : 0);
    add_all(c, FIELD_COLUMN, names ? 0 : c->record->count);
    return names ? add_names(c, *names, w) : work_after_writing(w, c->list.state);
}

shown_value column_value(column c, const result *r) {
    if (c.kind == ID_COLUMN)
        return (shown_value){r->id, .is_users = true};
    if (c.kind == INPUT_COLUMN && r->input->count == 0) /* a failure with no room for it */
        return (shown_value){.text = span_of("")};
    if (c.kind == INPUT_COLUMN)
        return (shown_value){r->input->cells[c.index].text, .is_users = !r->input->is_range};
    const record_field *f = &r->answer->fields[c.index];
    if (r->problem || !record_has(r->answer, c.index))
        return (shown_value){.text = span_of("")};
    return (shown_value){record_text_of(r->answer, f), .is_users = f->is_users,
                         .is_at_most = f->kind == VALUE_AT_MOST};
}

size_t columns_bytes(const columns *c, const result *r) {
    size_t bytes = 0;
    for (size_t i = 0; i < columns_count(c); i++)
        bytes += column_value(columns_at(c, i), r).text.length;
    return bytes;
}
