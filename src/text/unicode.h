/* UTF-8, and the UTF-16 that Windows tools and JSON escapes use. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "text/buffer.h"

#include <stdint.h>

/* The bytes in the first character of `text`, which is not empty; 0 if that is not UTF-8. */
size_t utf8_length(span text);

/* Takes that character. A byte that is not UTF-8 is taken alone, as U+FFFD. */
uint32_t utf8_take(span *text);

bool utf8_is_valid(span text);

/* Half a surrogate pair comes out as bytes that utf8_length refuses. */
void utf8_append(buffer *out, uint32_t code_point);

/* The character that two UTF-16 units make together, or 0 if they are no pair. */
uint32_t utf16_pair(uint32_t high, uint32_t low);

typedef enum { NOT_UTF16, UTF16_LITTLE, UTF16_BIG } utf16_order;

/* Takes a UTF-16 byte-order mark off `text`, if it starts with one. */
utf16_order utf16_take_mark(span *text);

/* Appends `text` as UTF-8. Broken UTF-16 becomes broken UTF-8, so that whoever reads it on can say
 * where the fault is. */
void utf16_convert(buffer *out, span text, utf16_order order);

/* Appends Windows-1252 as UTF-8. */
void windows_1252_convert(buffer *out, span text);

/* Writes `text` for a message: at most `limit` characters, then "...". Control characters and
 * broken UTF-8 become \xNN. That is at most 4 limit + 4 bytes with the terminator. */
void utf8_excerpt(char *out, span text, size_t limit);

#endif
