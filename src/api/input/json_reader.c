#include "api/input/json_reader.h"

#include "text/json_values.h"

static bool next_member(field *out, span *members, buffer *scratch) {
    span name = json_next_value(members), value = json_next_value(members);
    /* Decoding only shortens, so with this room the name stays put while the value is added. */
    scratch->length = 0;
    if (name.length == 0 || !buffer_room(scratch, name.length + value.length))
        return false;
    char first = value.data[0];
    out->name = json_decode_string(name, scratch);
    out->value = first == '"' ? json_decode_string(value, scratch) : value;
    if (first == '"' || first == '-' || is_digit(first))
        out->kind = FIELD_TEXT;
    else
        out->kind = first == 'n' ? FIELD_NULL : FIELD_OTHER;
    return true;
}

outcome json_read(arguments *a, span value, work *w) {
    if (value.data[0] != '{' && a->state == DONE)
        a->state = work_refuse(w, INVALID_PARAMETER, NULL,
                               "a question must be a JSON object, like {\"%s\":5}; got %s",
                               a->slots[0].rule->name, excerpt_of(value).text);
    if (value.data[0] != '{')
        return a->state;
    buffer scratch = {.budget = w->memory};
    span members = json_inside(value);
    for (field f; next_member(&f, &members, &scratch);)
        arguments_add(a, &f, w);
    if (scratch.state != BUFFER_OK)
        a->state = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    return a->state;
}

static bool next_row(rows *source, row *out) {
    *out = (row){json_next_value(&source->unread), source->taken++};
    return out->text.length > 0;
}

static void read_row(rows *source, row r, arguments *a, work *w) {
    (void)source;
    json_read(a, r.text, w);
}

rows json_rows(span values) {
    return (rows){.next = next_row, .read = read_row, .unread = values};
}
