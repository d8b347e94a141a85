#include "text/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <uniconv.h>
#include <unigbrk.h>
#include <unistr.h>

/* (u8_check) in brackets is libunistring's function, and not its macro, which draws warnings. */

#define UTF16_BIG "UTF-16BE"

enum { LONGEST_RUN_BYTES = 64 << 10, LONGEST_GRAPHEME_BYTES = 1024 };

static const uint8_t *units_of(span text) {
    return (const uint8_t *)text.data;
}

size_t utf8_length(span text) {
    ucs4_t character = 0;
    int length = u8_mbtoucr(&character, units_of(text), text.length);
    return length > 0 ? (size_t)length : 0;
}

uint32_t utf8_take(span *text) {
    ucs4_t character = 0;
    int length = u8_mbtoucr(&character, units_of(*text), text->length);
    *text = span_after(*text, length > 0 ? (size_t)length : 1);
    return character;
}

bool utf8_is_valid(span text) {
    return !(u8_check)(units_of(text), text.length);
}

/* The library is slow beside a test of two bytes, and within ASCII it joins only CR and LF. */
static bool may_start_longer_grapheme(span text) {
    const uint8_t *bytes = units_of(text);
    return text.length > 1 && ((bytes[0] | bytes[1]) >= 0x80 || bytes[0] == '\r');
}

/* u8_grapheme_next would split flags and joined emoji, so this finds the breaks in a window, which
 * grows until it holds one. */
static size_t grapheme_length(span text) {
    char starts[LONGEST_GRAPHEME_BYTES];
    for (size_t window = 8;; window *= 2) {
        size_t length = window < text.length ? window : text.length;
        while (length > 1 && length < text.length && utf8_continues(text.data[length]))
            length--; /* to end with a whole code point */
        u8_grapheme_breaks(units_of(text), length, starts);
        starts[0] = 0;
        const char *next = memchr(starts, 1, length);
        if (next || length == text.length || window == sizeof starts)
            return next ? (size_t)(next - starts) : length;
    }
}

span take_grapheme(span *text) {
    span grapheme = {text->data, may_start_longer_grapheme(*text) ? grapheme_length(*text) : 1};
    *text = span_after(*text, grapheme.length);
    return grapheme;
}

span take_ascii_graphemes(span *text) {
    span rest = *text;
    while (rest.length > 0 && !may_start_longer_grapheme(rest))
        rest = span_after(rest, 1);
    span ascii = span_between(text->data, rest.data);
    *text = rest;
    return ascii;
}

void utf8_excerpt(char *out, span text, size_t limit) {
    for (; text.length > 0 && limit > 0; limit--) {
        span character = {text.data, utf8_length(text)};
        uint32_t code = utf8_take(&text);
        if (character.length == 0)
            code = (unsigned char)character.data[0];
        if (character.length == 0 || code < ' ' || (code >= 0x7F && code < 0xA0))
            out += snprintf(out, sizeof "\\xff", "\\x%02x", (unsigned char)code);
        else
            out = mempcpy(out, character.data, character.length);
    }
    snprintf(out, sizeof "...", "%s", text.length > 0 ? "..." : "");
}

/* Converts `bytes` from `charset`, and appends them as UTF-8. Returns false if the charset is
 * unknown or the library runs out of memory. */
static bool convert(buffer *out, span bytes, const char *charset) {
    size_t length = 0;
    uint8_t *text = u8_conv_from_encoding(charset, iconveh_question_mark, bytes.data, bytes.length,
                                          NULL, NULL, &length);
    if (text)
        buffer_append(out, text, length);
    else if (errno == ENOMEM)
        buffer_inherit(out, BUFFER_NO_MEMORY);
    free(text);
    return text != NULL;
}

const char *utf16_marked(span bytes) {
    if (span_starts(bytes, "\xFE\xFF"))
        return UTF16_BIG;
    return span_starts(bytes, "\xFF\xFE") ? "UTF-16LE" : NULL;
}

uint32_t utf16_unit_before(span bytes, size_t end, const char *charset) {
    uint32_t first = units_of(bytes)[end - 2], second = units_of(bytes)[end - 1];
    return strcmp(charset, UTF16_BIG) == 0 ? first << 8 | second : second << 8 | first;
}

/* libunistring does not say where a fault is, and silently drops half a surrogate pair at the end.
 * So this finds the well-formed start itself, and converts only that. */
void utf16_convert(buffer *out, span bytes, const char *charset) {
    span paired = {bytes.data, 0};
    for (size_t end = 2; end <= bytes.length; end += 2) {
        uint32_t half = utf16_unit_before(bytes, end, charset) & 0xFC00;
        if ((half == 0xDC00) != (end > paired.length + 2))
            break;
        paired.length = half == 0xD800 ? paired.length : end;
    }
    if (!convert(out, paired, charset) || paired.length < bytes.length)
        buffer_add(out, "\xFF");
}

charset_name legacy_charset(span declared) {
    /* Programs declare these for files that are really in Windows-1252. */
    static const char *const LOOSE[] = {"us-ascii",  "ascii",      "iso-8859-1",
                                        "iso8859-1", "iso_8859-1", "latin1"};
    charset_name name = {""};
    bool is_loose = declared.length == 0 || declared.length >= sizeof name.text ||
                    span_find(declared, "/") || span_starts_any_case(declared, span_of("utf")) ||
                    span_starts_any_case(declared, span_of("ucs")) ||
                    span_starts_any_case(declared, span_of("unicode"));
    for (size_t i = 0; i < sizeof LOOSE / sizeof *LOOSE; i++)
        is_loose = is_loose || span_is_any_case(declared, LOOSE[i]);
    if (!is_loose)
        memcpy(name.text, declared.data, declared.length);
    return name;
}

static span first_line(span bytes) {
    span line = {bytes.data, 0};
    while (line.length < bytes.length && !is_line_end(bytes.data[line.length++]))
        continue;
    return line;
}

void utf8_take_lines(buffer *out, span *bytes, const charset_name *legacy) {
    const char *fault = (const char *)(u8_check)(units_of(*bytes), bytes->length);
    span sound = fault ? span_between(bytes->data, fault) : *bytes;
    while (fault && sound.length > 0 && !is_line_end(sound.data[sound.length - 1]))
        sound.length--;
    buffer_append(out, sound.data, sound.length);
    *bytes = span_after(*bytes, sound.length);

    span run = {bytes->data, 0};
    for (span line; run.length < LONGEST_RUN_BYTES && !utf8_is_valid(line = first_line(*bytes));) {
        *bytes =
            span_after(*bytes, line.length + span_starts(span_after(*bytes, line.length), "\n"));
        run.length = (size_t)(bytes->data - run.data);
    }
    if (run.length > 0 && !(legacy->text[0] && convert(out, run, legacy->text)) &&
        !convert(out, run, "WINDOWS-1252"))
        buffer_inherit(out, BUFFER_NO_MEMORY);
}
