#include "text/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <unigbrk.h>
#include <unistr.h>

/* (u8_check) in brackets is libunistring's function, and not its macro, which draws warnings. */

enum {
    LONGEST_GRAPHEME_BYTES = 1024,
    LONGEST_STEP_BYTES = 64 /* of UTF-8 that one character of another charset can become */
};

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

const char *utf8_find_fault(span text) {
    return (const char *)(u8_check)(units_of(text), text.length);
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
    const char *at = text->data, *end = at + text->length;
    while (at < end && (signed char)*at > '\r')
        at++;
    at -= at < end && at > text->data; /* what follows may join the last */
    span ascii = span_between(text->data, at);
    *text = span_between(at, end);
    return ascii;
}

void utf8_excerpt(char *out, span text, size_t limit) {
    for (; text.length > 0 && limit > 0; limit--) {
        span character = {text.data, utf8_length(text)};
        uint32_t code = utf8_take(&text);
        if (character.length == 0)
            code = (unsigned char)character.data[0];
        if (character.length == 0 || is_control_character(code))
            out += snprintf(out, sizeof "\\xff", "\\x%02x", (unsigned char)code);
        else
            out = mempcpy(out, character.data, character.length);
    }
    snprintf(out, sizeof "...", "%s", text.length > 0 ? "..." : "");
}

bool decoder_open(decoder *d, span charset) {
    /* iconv takes what follows a slash as leave to guess, and a name with no letter or digit as the
     * locale's charset. */
    errno = EINVAL;
    if (charset.length == 0 || charset.length >= sizeof d->charset || span_find(charset, "/") ||
        !(is_letter(charset.data[0]) || is_digit(charset.data[0])) || !utf8_is_valid(charset))
        return false;
    *(char *)mempcpy(d->charset, charset.data, charset.length) = '\0';
    iconv_t converter = iconv_open("UTF-8", d->charset);
    d->converter = (intptr_t)converter == -1 ? NULL : converter;
    return d->converter != NULL;
}

void decoder_close(decoder *d) {
    if (d->converter)
        iconv_close(d->converter);
    d->converter = NULL;
}

/* Converts `bytes`, or what the converter holds back if that is NULL. Returns 0 or an errno. */
static int convert(decoder *d, buffer *out, span *bytes) {
    char *in = bytes ? (char *)(uintptr_t)bytes->data : NULL;
    size_t unread = bytes ? bytes->length : 0;
    int error = E2BIG;
    for (char *end; error == E2BIG && (end = buffer_room(out, unread + LONGEST_STEP_BYTES));) {
        size_t room = unread + LONGEST_STEP_BYTES;
        error = iconv(d->converter, &in, &unread, &end, &room) == (size_t)-1 ? errno : 0;
        out->length = (size_t)(end - out->data);
    }
    if (bytes)
        *bytes = (span){in, unread};
    return error;
}

bool decoder_convert(decoder *d, buffer *out, span *bytes, bool are_last) {
    int error = convert(d, out, bytes);
    if (error == 0 && are_last)
        error = convert(d, out, NULL);
    return error == 0 || (error == EINVAL && !are_last);
}
