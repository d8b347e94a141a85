/* UTF-8, and the other encodings that files come in. libunistring decodes them all. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "text/buffer.h"

#include <stdint.h>

/* The bytes in the first character of `text`, which is not empty; 0 if that is not UTF-8. */
size_t utf8_length(span text);

/* Takes that character. A byte that is not UTF-8 is taken alone, as U+FFFD. */
uint32_t utf8_take(span *text);

bool utf8_is_valid(span text);

/* Writes `text` for a message: at most `limit` characters, then "...". Control characters and
 * broken UTF-8 become \xNN. That is at most 4 limit + 4 bytes with the terminator. */
void utf8_excerpt(char *out, span text, size_t limit);

/* The charset of UTF-16 that starts with a byte-order mark, or NULL. */
const char *utf16_marked(span bytes);
uint32_t utf16_unit_before(span bytes, size_t end, const char *charset);

/* Appends `bytes` as UTF-8. At a fault it ends with a byte that is not UTF-8, so that whoever reads
 * on can say where that is. */
void utf16_convert(buffer *out, span bytes, const char *charset);

/* What a line that is not UTF-8 is read as. An empty or unknown name stands for Windows-1252. */
typedef struct {
    char text[40];
} charset_name;

charset_name legacy_charset(span declared);

/* Takes some lines off `bytes`, with at most one conversion, and appends them as UTF-8. Each line
 * is that already, or else `legacy`, in which a byte that means nothing becomes ?. */
void utf8_take_lines(buffer *out, span *bytes, const charset_name *legacy);

#endif
