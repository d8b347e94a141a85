/* Borrowed text, which may hold any byte and has no terminator. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *data;
    size_t length;
} span;

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline span span_between(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

static inline span span_after(span text, size_t count) {
    return (span){text.data + count, text.length - count};
}

static inline bool span_starts(span text, const char *prefix) {
    size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0;
}

/* Drops `prefix` from the start of `text` if it is there, and returns whether it was. */
static inline bool span_skip(span *text, const char *prefix) {
    bool found = span_starts(*text, prefix);
    if (found)
        *text = span_after(*text, strlen(prefix));
    return found;
}

static inline bool span_equals(span a, span b) {
    return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

static inline bool span_starts_any_case(span text, span prefix) {
    return text.length >= prefix.length && strncasecmp(text.data, prefix.data, prefix.length) == 0;
}

static inline bool span_is_any_case(span text, const char *word) {
    return text.length == strlen(word) && span_starts_any_case(text, span_of(word));
}

static inline bool span_skip_any_case(span *text, const char *prefix) {
    bool found = span_starts_any_case(*text, span_of(prefix));
    if (found)
        *text = span_after(*text, strlen(prefix));
    return found;
}

/* Where `part` first stands in `text`, or NULL. */
static inline const char *span_find(span text, const char *part) {
    return text.length > 0 ? memmem(text.data, text.length, part, strlen(part)) : NULL;
}

/* Whether any of `characters` stands in `text`. */
static inline bool span_has_any(span text, const char *characters) {
    while (*characters && !(text.length > 0 && memchr(text.data, *characters, text.length)))
        characters++;
    return *characters != '\0';
}

/* Returns what stands before the first `separator`, and leaves in `text` what stands after it. With
 * no separator, it takes all of the text. */
static inline span span_cut(span *text, char separator) {
    const char *found = text->length ? memchr(text->data, separator, text->length) : NULL;
    span before = found ? span_between(text->data, found) : *text;
    *text = span_after(*text, before.length + (found != NULL));
    return before;
}

static inline bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

/* Returns what stands before the first line end, and leaves in `text` the rest, from that end on.
 */
static inline span span_take_line(span *text) {
    const char *at = text->data, *end = at + text->length;
    while (at < end && ((unsigned char)*at > '\r' || !is_line_end(*at)))
        at++;
    span line = span_between(text->data, at);
    *text = span_between(at, end);
    return line;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Returns the digits at the start of `text`, and leaves what stands after them. */
static inline span span_take_digits(span *text) {
    span digits = {text->data, 0};
    while (digits.length < text->length && is_digit(text->data[digits.length]))
        digits.length++;
    *text = span_after(*text, digits.length);
    return digits;
}

static inline bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* Returns the letters at the start of `text`, and leaves what stands after them. */
static inline span span_take_letters(span *text) {
    span letters = {text->data, 0};
    while (letters.length < text->length && is_letter(text->data[letters.length]))
        letters.length++;
    *text = span_after(*text, letters.length);
    return letters;
}

/* Drops any of `characters` from the start of `text`. */
static inline void span_skip_all(span *text, const char *characters) {
    while (text->length > 0 && text->data[0] && strchr(characters, text->data[0]))
        *text = span_after(*text, 1);
}

/* Returns the value of the decimal `digits`, capped at `most`, which has to be below 2^60. */
static inline size_t span_count(span digits, size_t most) {
    size_t value = 0;
    for (size_t i = 0; i < digits.length && value < most; i++)
        value = 10 * value + (size_t)(digits.data[i] - '0');
    return value < most ? value : most;
}

/* Returns the value of a hexadecimal digit, or -1 for any other character. */
static inline int hex_value(char c) {
    int lower = c | 0x20;
    return is_digit(c) ? c - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/* Takes a %XX from the start of `text` and returns its byte, or returns -1. */
static inline int span_take_percent_escape(span *text) {
    if (text->length < 3 || text->data[0] != '%')
        return -1;
    int high = hex_value(text->data[1]), low = hex_value(text->data[2]);
    if (high < 0 || low < 0)
        return -1;
    *text = span_after(*text, 3);
    return 16 * high + low;
}

/* Drops the white space at the start of `text`. Returns true if it held a line break, or if no text
 * is left. */
static inline bool span_skip_to_next_line(span *text) {
    bool has_break = false;
    for (; text->length > 0 && is_space(text->data[0]); *text = span_after(*text, 1))
        has_break = has_break || is_line_end(text->data[0]);
    return has_break || text->length == 0;
}

static inline bool span_ends_any_case(span text, const char *suffix) {
    size_t length = strlen(suffix);
    return text.length >= length &&
           span_is_any_case(span_after(text, text.length - length), suffix);
}

static inline span span_trim(span text) {
    while (text.length > 0 && is_space(text.data[0]))
        text = span_after(text, 1);
    while (text.length > 0 && is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

#endif
