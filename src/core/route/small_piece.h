/* A piece that reaches every cell and whose moves fit machine words. */
#ifndef CORE_ROUTE_SMALL_PIECE_H
#define CORE_ROUTE_SMALL_PIECE_H

#include <stddef.h>

/* The most moves of any norm up to GS_SHORTEST_UP_TO: 325 = 5^2 13 has them. */
enum { MAX_SMALL_MOVES = 24 };

typedef struct {
    long x, y;
} cell;

typedef struct {
    long norm;
    cell moves[MAX_SMALL_MOVES]; /* counter-clockwise */
    size_t move_count;
} small_piece;

/* Positive if b lies counter-clockwise of a. */
static inline long cell_cross(cell a, cell b) {
    return a.x * b.y - a.y * b.x;
}

static inline cell cell_plus(cell from, long times, cell move) {
    return (cell){from.x + times * move.x, from.y + times * move.y};
}

#endif
