/* A cell's name as chess has it, like c4: a letter for its file, and its rank from 1. */
#ifndef TEXT_SQUARE_NAME_H
#define TEXT_SQUARE_NAME_H

#include "text/decimal.h"

enum { FILE_LETTERS = 26 };

typedef struct {
    char text[sizeof "a18446744073709551615"];
} square_name;

/* `x` and `y` count from 0, and `x` is below FILE_LETTERS. */
static inline square_name square_name_of(long x, long y) {
    square_name name = {{(char)('a' + x)}};
    decimal_put_word(name.text + 1, (unsigned long)y + 1);
    return name;
}

/* Takes a name off `text`, and returns the digits of its rank, of which there are none if it does
 * not start with one. */
static inline span square_name_take(span *text, int *x) {
    if (text->length == 0 || !is_letter(text->data[0]))
        return (span){text->data, 0};
    *x = (text->data[0] | 0x20) - 'a';
    *text = span_after(*text, 1);
    return span_take_digits(text);
}

#endif
