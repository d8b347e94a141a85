/* UTF-8, and the other encodings that files come in. libunistring knows the first, and iconv the
 * rest. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "text/buffer.h"

#include <iconv.h>
#include <stdint.h>

/* Returns the length in bytes of the first character of `text`, or 0 if that is not UTF-8. The text
 * must not be empty. */
size_t utf8_length(span text);

/* Takes the first character off `text`, which must not be empty, and returns its code point. A byte
 * that is not UTF-8 is taken alone, as U+FFFD. */
uint32_t utf8_take(span *text);

/* The first byte of `text` that is not UTF-8, or NULL. */
const char *utf8_find_fault(span text);

static inline bool utf8_is_valid(span text) {
    return !utf8_find_fault(text);
}

/* Whether `byte` is a later byte of a character in UTF-8, and not its first. */
static inline bool utf8_continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

static inline bool is_control_character(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

/* Takes what a reader sees as one character, such as a letter with its accent, off `text`. The text
 * must be UTF-8, and not empty. */
span take_grapheme(span *text);

/* Takes ASCII off the start of `text`, for as long as each byte is sure to be a whole character. */
span take_ascii_graphemes(span *text);

static inline bool is_one_grapheme(span text) {
    return text.length > 0 && (take_grapheme(&text), text.length == 0);
}

/* Copies `text` to `out` for a message: at most `limit` characters, then "..." if there are more.
 * Control characters and broken UTF-8 become \xNN. `out` needs 4 * limit + 4 bytes, which includes
 * the terminator. */
void utf8_excerpt(char *out, span text, size_t limit);

static inline bool has_utf16_mark(span bytes) {
    return span_starts(bytes, "\xFE\xFF") || span_starts(bytes, "\xFF\xFE");
}

/* Converts from a charset to UTF-8. It starts as zeros. */
typedef struct {
    iconv_t converter; /* NULL unless it is open */
    char charset[40];
} decoder;

/* Returns false, with errno set, if the charset is unknown or memory runs out. */
bool decoder_open(decoder *d, span charset);
void decoder_close(decoder *d);

/* Takes characters off `bytes` and appends them to `out`. Returns false at one that does not fit
 * the charset. One that is only cut short stays in `bytes`, and is no fault unless they `are_last`.
 */
bool decoder_convert(decoder *d, buffer *out, span *bytes, bool are_last);

#endif
