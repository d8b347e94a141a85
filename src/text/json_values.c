#include "text/json_values.h"

#include "text/unicode.h"

static bool is_separator(char c) {
    return c == ',' || c == ':' || is_space(c);
}

static const char *closing_quote(const char *at) {
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at;
}

span json_next_value(span *values) {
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

span json_decode_string(span quoted, buffer *scratch) {
    span text = json_inside(quoted);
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
