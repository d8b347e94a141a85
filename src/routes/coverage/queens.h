/* Counts what a block of queens covers and writes the answer or its picture, whether the board was
 * given as Fibonacci tiles or by its sides. */
#ifndef ROUTES_COVERAGE_QUEENS_H
#define ROUTES_COVERAGE_QUEENS_H

#include "routes/pictures.h"

#define PERCENT_DIGITS_PARAMETER                                                                   \
    { "digits", &COUNT, .max = MAX_DIGITS, .fallback = "2" }

/* The number of the first tile, for a solution that is checked. */
#define BASE_PARAMETER                                                                             \
    { "base", &COUNT, .max = 1, .fallback = "1" }

/* These come last in a route's fields, and are counted from the first of them. */
enum {
    PERCENT,
    COVERED,
    TOTAL,
    BOARD_WIDTH,
    BOARD_HEIGHT,
    TILE_LEFT,
    TILE_BOTTOM,
    TILE_SIZE,
    QUEENS_FIELD_COUNT
};
#define QUEENS_FIELDS                                                                              \
    "percent", "covered", "total", "board.width", "board.height", "tile.left", "tile.bottom",      \
        "tile.size"

/* The time for a board whose longer side has that many digits. */
size_t queens_microseconds(size_t side_digits, size_t percent_digits);

/* A scene with the numbers that it points to. Fill in `board` and the scene's other members. */
typedef struct {
    gs_board board;
    mpz_t covered, total;
    coverage_scene scene;
} queens;

void queens_init(queens *s, size_t percent_digits);
void queens_clear(queens *s);

/* These count the covered cells, write the answer or the picture, and clear `s`. */
outcome queens_record(record *r, queens *s, work *w);
outcome queens_draw(record *r, queens *s, question *q);

#endif
