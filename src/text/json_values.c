#include "text/json_values.h"

#include "text/unicode.h"

#include <unistr.h>

static bool is_separator(char c) {
    return c == ',' || c == ':' || is_space(c);
}

/* Returns the end of the string that opens at `at`: the first quote after an even number of
 * backslashes. */
static const char *closing_quote(const char *at, const char *end) {
    size_t backslashes = 0;
    do {
        at = memchr(at + 1, '"', (size_t)(end - at - 1));
        for (backslashes = 0; *(at - 1 - backslashes) == '\\';)
            backslashes++;
    } while (backslashes % 2);
    return at;
}

span json_next_value(span *values) {
    const char *at = values->data, *end = at + values->length;
    while (at < end && is_separator(*at))
        at++;
    const char *start = at;
    for (int depth = 0; at < end && (depth > 0 || !is_separator(*at));) {
        char c = *at;
        at = (c == '"' ? closing_quote(at, end) : at) + 1;
        if (c == '{' || c == '[')
            depth++;
        else if ((c == '}' || c == ']') && --depth == 0)
            break;
    }
    *values = span_between(at, end);
    return span_between(start, at);
}

/* Returns the UTF-16 unit of a \uXXXX at the start of `text`, or 0 if there is none. */
static uint16_t escaped_unit(span text) {
    uint16_t unit = 0;
    if (span_skip(&text, "\\u"))
        for (size_t i = 0; i < 4; i++)
            unit = (uint16_t)(16 * unit + hex_value(text.data[i]));
    return unit;
}

static span decode_escape(buffer *out, span text) {
    static const char NAMES[] = "\"\\/bfnrt", MEANINGS[] = "\"\\/\b\f\n\r\t";
    if (text.data[1] != 'u') {
        buffer_append(out, &MEANINGS[strchr(NAMES, text.data[1]) - NAMES], 1);
        return span_after(text, 2);
    }
    uint16_t units[] = {escaped_unit(text), escaped_unit(span_after(text, 6))};
    ucs4_t character = 0;
    int count = u16_mbtoucr(&character, units, 2);
    /* Half a surrogate pair is encoded as if it were a character. That is not valid UTF-8, and so
     * is refused later. */
    uint8_t bytes[4] = {0xED, 0x80 | (units[0] >> 6 & 0x3F), 0x80 | (units[0] & 0x3F)};
    buffer_append(out, bytes, count < 0 ? 3 : (size_t)u8_uctomb(bytes, character, sizeof bytes));
    return span_after(text, count == 2 ? 12 : 6);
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

bool json_take_text(span *value, buffer *scratch) {
    if (value->data[0] != '"')
        return value->data[0] == '-' || is_digit(value->data[0]);
    scratch->length = 0;
    *value = json_decode_string(*value, scratch);
    return utf8_is_valid(*value);
}
