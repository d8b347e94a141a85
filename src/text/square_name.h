/* How a cell is written: as chess names it, like c4, or as two numbers. */
#ifndef TEXT_SQUARE_NAME_H
#define TEXT_SQUARE_NAME_H

#include "text/decimal.h"

enum { FILE_LETTERS = 26 };

typedef struct {
    char text[sizeof "a18446744073709551615"];
} square_name;

/* Returns the chess name of a cell. `x` and `y` count from 0, and `x` has to be below
 * FILE_LETTERS. */
static inline square_name square_name_of(long x, long y) {
    square_name name = {{(char)('a' + x)}};
    decimal_put_word(name.text + 1, (unsigned long)y + 1);
    return name;
}

/* Takes a name such as c4 off `text`, sets `x` to its file from 0, and returns the digits of its
 * rank. They are empty if the text does not start with a name, but a leading letter is still
 * taken. */
static inline span square_name_take(span *text, int *x) {
    if (text->length == 0 || !is_letter(text->data[0]))
        return (span){text->data, 0};
    *x = (text->data[0] | 0x20) - 'a';
    *text = span_after(*text, 1);
    return span_take_digits(text);
}

/* How two numbers name a cell: as x and y from the bottom left, as x and y from the top left, or as
 * row and column from the top left. */
typedef enum { BOTTOM_LEFT, TOP_LEFT, ROW_COLUMN } coordinates;

typedef struct {
    long first, second;
} cell_numbers;

/* Returns the two numbers that name, in the system `c`, the cell (x, y) counted from the lower
 * left. */
static inline cell_numbers cell_numbers_of(long x, long y, long height, coordinates c) {
    long row = c == BOTTOM_LEFT ? y : height - 1 - y;
    return c == ROW_COLUMN ? (cell_numbers){row, x} : (cell_numbers){x, row};
}

#endif
