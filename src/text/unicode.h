/* UTF-8, and the other encodings that files come in. libunistring decodes them all. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "text/buffer.h"

#include <stdint.h>

/* Returns the length in bytes of the first character of `text`, or 0 if that is not UTF-8. The text
 * must not be empty. */
size_t utf8_length(span text);

/* Takes the first character off `text`, which must not be empty, and returns its code point. A byte
 * that is not UTF-8 is taken alone, as U+FFFD. */
uint32_t utf8_take(span *text);

bool utf8_is_valid(span text);

/* Whether `byte` is a later byte of a character in UTF-8, and not its first. */
static inline bool utf8_continues(char byte) {
    return (byte & 0xC0) == 0x80;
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

/* Returns "UTF-16BE" or "UTF-16LE" if `bytes` start with that byte-order mark, and otherwise
 * NULL. */
const char *utf16_marked(span bytes);

/* Returns the UTF-16 unit in the two bytes before offset `end`. `charset` comes from
 * utf16_marked. */
uint32_t utf16_unit_before(span bytes, size_t end, const char *charset);

/* Converts `bytes` from UTF-16, and appends them as UTF-8. At a fault it stops and appends a byte
 * that is not UTF-8, so that whoever reads `out` can say where the fault is. */
void utf16_convert(buffer *out, span bytes, const char *charset);

/* The charset in which to read a line that is not UTF-8. An empty or unknown name stands for
 * Windows-1252. */
typedef struct {
    char text[40];
} charset_name;

/* Chooses the charset for lines that are not UTF-8, from the one that the sender `declared`. ASCII,
 * Latin-1, Unicode's encodings and unusable names all give Windows-1252. */
charset_name legacy_charset(span declared);

/* Takes some lines off `bytes` and appends them as UTF-8; call it again for the rest. A line that
 * is valid UTF-8 is copied. Any other is converted from `legacy`, in which a byte that means
 * nothing becomes ?. One call converts at most one run of such lines. */
void utf8_take_lines(buffer *out, span *bytes, const charset_name *legacy);

#endif
