#include "api/input/json_reader.h"

#include "text/unicode.h"

static bool is_separator(char c) {
    return c == ',' || c == ':' || is_space(c);
}

static const char *closing_quote(const char *at) {
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at;
}

/* Takes the next name or value off `values`. Empty at the end. */
static span next_value(span *values) {
    const char *at = values->data, *end = at + values->length;
    while (at < end && is_separator(*at))
        at++;
    const char *start = at;
    for (int depth = 0; at < end && (depth > 0 || !is_separator(*at));) {
        char c = *at;
        at = (c == '"' ? closing_quote(at) : at) + 1;
        if (c == '{' || c == '[')
            depth++;
        else if ((c == '}' || c == ']') && --depth == 0)
            break;
    }
    *values = span_between(at, end);
    return span_between(start, at);
}

/* The unit of a \uXXXX at the start of `text`, or 0. */
static uint32_t escaped_unit(span text) {
    uint32_t unit = 0;
    if (span_skip(&text, "\\u"))
        for (size_t i = 0; i < 4; i++)
            unit = 16 * unit + (uint32_t)hex_value(text.data[i]);
    return unit;
}

static span decode_escape(buffer *out, span text) {
    static const char NAMES[] = "\"\\/bfnrt", MEANINGS[] = "\"\\/\b\f\n\r\t";
    if (text.data[1] != 'u') {
        buffer_append(out, &MEANINGS[strchr(NAMES, text.data[1]) - NAMES], 1);
        return span_after(text, 2);
    }
    uint32_t unit = escaped_unit(text), pair = utf16_pair(unit, escaped_unit(span_after(text, 6)));
    utf8_append(out, pair ? pair : unit);
    return span_after(text, pair ? 12 : 6);
}

static span decode_string(span quoted, buffer *scratch) {
    span text = {quoted.data + 1, quoted.length - 2};
    if (!memchr(text.data, '\\', text.length))
        return text;
    size_t start = scratch->length;
    while (text.length > 0) {
        const char *escape = memchr(text.data, '\\', text.length);
        size_t plain = escape ? (size_t)(escape - text.data) : text.length;
        buffer_append(scratch, text.data, plain);
        text = escape ? decode_escape(scratch, span_after(text, plain)) : span_after(text, plain);
    }
    return span_after(buffer_span(scratch), start);
}

static bool next_member(field *out, span *members, buffer *scratch) {
    span name = next_value(members), value = next_value(members);
    /* Decoding only shortens, so with this room the name stays put while the value is added. */
    scratch->length = 0;
    if (name.length == 0 || !buffer_room(scratch, name.length + value.length))
        return false;
    char first = value.data[0];
    out->name = decode_string(name, scratch);
    out->value = first == '"' ? decode_string(value, scratch) : value;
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
    span members = {value.data + 1, value.length - 2};
    for (field f; next_member(&f, &members, &scratch);)
        arguments_add(a, &f, w);
    if (scratch.state != BUFFER_OK)
        a->state = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    return a->state;
}

static bool next_row(rows *source, row *out) {
    *out = (row){next_value(&source->unread), source->taken++};
    return out->text.length > 0;
}

static void read_row(rows *source, row r, arguments *a, work *w) {
    (void)source;
    json_read(a, r.text, w);
}

rows json_rows(span values) {
    return (rows){.next = next_row, .read = read_row, .unread = values};
}
