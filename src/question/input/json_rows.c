/* JSON as questions: an object is one, and each item of a batch is a row. The text has passed
 * json_check, so nothing here looks for faults of syntax. */
#include "question/input/rows.h"

#include "text/json_values.h"

static bool is_number_or_string(span value) {
    return value.length > 0 &&
           (value.data[0] == '"' || value.data[0] == '-' || is_digit(value.data[0]));
}

/* R sends each value as an array of one. */
static span unboxed(span value) {
    if (value.data[0] != '[')
        return value;
    span rest = json_inside(value), first = json_next_value(&rest);
    return is_number_or_string(first) && span_trim(rest).length == 0 ? first : value;
}

static entry entry_of(span name, span value, buffer *scratch) {
    value = unboxed(value);
    if (!is_number_or_string(value))
        return (entry){name, value, .kind = value.data[0] == 'n' ? ENTRY_NULL : ENTRY_OTHER};
    return (entry){name, value.data[0] == '"' ? json_decode_string(value, scratch) : value,
                   .kind = ENTRY_TEXT};
}

static bool next_member(entry *out, span *members, buffer *scratch) {
    span name = json_next_value(members), value = json_next_value(members);
    /* Decoding only shortens, so with this room the name stays put while the value is added. */
    scratch->length = 0;
    if (name.length == 0 || !buffer_room(scratch, name.length + value.length))
        return false;
    name = json_decode_string(name, scratch);
    *out = entry_of(name, value, scratch);
    return true;
}

/* In a batch, a bare value is the one required parameter that is left. */
static void add_bare(arguments *a, span value, bool is_in_batch, buffer *scratch, work *w) {
    const parameter *left[MAX_PARAMETERS];
    if (is_in_batch && is_number_or_string(unboxed(value)) && arguments_left(left, a) == 1) {
        entry e = entry_of(span_of(left[0]->name), value, scratch);
        arguments_add(a, &e, w);
    } else if (a->state == OK) {
        const parameter *first = a->slots[0].rule;
        a->state = work_refuse(w, INVALID_PARAMETER, NULL,
                               "a question must be a JSON object, like {\"%s\":\"%s\"}; got %s",
                               first->name, first->type->example, excerpt_of(value).text);
    }
}

outcome json_read(arguments *a, span value, bool is_in_batch, work *w) {
    buffer scratch = {.budget = w->memory};
    a->in_item = true;
    if (value.data[0] == '{') {
        span members = json_inside(value);
        for (entry e; next_member(&e, &members, &scratch);)
            arguments_add(a, &e, w);
    } else {
        add_bare(a, value, is_in_batch, &scratch, w);
    }
    if (scratch.state != BUFFER_OK)
        a->state = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    return a->state;
}

/* An array that has a line to itself stands for its elements. */
static span take_item(rows *source) {
    span item;
    while ((item = json_next_value(&source->list)).length == 0) {
        bool starts_line = source->is_at_line_start;
        item = json_next_value(&source->unread);
        source->is_at_line_start = span_skip_to_next_line(&source->unread);
        if (!source->has_lists || !span_starts(item, "[") || !starts_line ||
            !source->is_at_line_start)
            break;
        source->list = json_inside(item);
    }
    return item;
}

static bool next_row(rows *source, row_place *out) {
    *out = (row_place){take_item(source), source->taken};
    source->taken += out->text.length > 0;
    return out->text.length > 0;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    (void)source;
    json_read(a, r.text, true, w);
}

static bool gives(const rows *source, const char *name) {
    buffer scratch = {.data = NULL};
    bool found = false;
    rows ahead = *source;
    for (span value; !found && (value = take_item(&ahead)).length > 0;) {
        span members = value.data[0] == '{' ? json_inside(value) : span_of("");
        for (entry e; !found && next_member(&e, &members, &scratch);)
            found = span_is_any_case(e.name, name) && e.kind != ENTRY_NULL && e.value.length > 0 &&
                    (e.kind == ENTRY_TEXT || strcmp(name, ID_PARAMETER.name) != 0);
    }
    /* Without memory to look, a column too many is better than ids lost. */
    found = found || scratch.state != BUFFER_OK;
    buffer_free(&scratch);
    return found;
}

rows json_rows(span values, bool has_lists) {
    static const rows_type JSON_ROWS = {next_row, read_row, gives};
    return (rows){&JSON_ROWS, .unread = values, .list = span_of(""), .has_lists = has_lists};
}
