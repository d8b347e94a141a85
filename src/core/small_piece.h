/* A piece whose moves fit machine words. */
#ifndef CORE_SMALL_PIECE_H
#define CORE_SMALL_PIECE_H

#include "gridsolve/leaps.h"

enum { MAX_SMALL_MOVES = 8 * GS_MAX_LEAPS };

typedef struct {
    long x, y;
} cell;

typedef struct {
    cell moves[MAX_SMALL_MOVES];
    size_t move_count;
} small_piece;

/* Adds each direction of `leap`, unless its larger number is above `longest`. */
void gs_small_piece_add(small_piece *piece, const gs_leap *leap, long longest);

/* The largest coordinate of any move. */
long gs_small_piece_longest(const small_piece *piece);

/* Returns the cross product, which is positive if b lies counter-clockwise of a. */
static inline long cell_cross(cell a, cell b) {
    return a.x * b.y - a.y * b.x;
}

static inline cell cell_plus(cell from, long times, cell move) {
    return (cell){from.x + times * move.x, from.y + times * move.y};
}

/* floor_divide and floor_mod round towards minus infinity, and need a positive divisor. */
static inline long floor_divide(long value, long divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline long floor_mod(long value, long divisor) {
    return value - floor_divide(value, divisor) * divisor;
}

#endif
