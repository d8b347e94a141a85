/* A breadth-first search from the origin of the infinite board, one move at a time. The eight
 * symmetries of the moves fold the board into one eighth, 0 <= y <= x. */
#ifndef CORE_FLOOD_H
#define CORE_FLOOD_H

#include "core/small_piece.h"

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t x, y;
} flooded_cell;

typedef struct {
    flooded_cell *cells;
    size_t count, capacity;
} layer;

typedef struct {
    const small_piece *piece;
    cell corner; /* no cell beyond it is visited */

    long moves;       /* the search is complete up to here, */
    layer last, next; /* and `last` holds the cells that take this many */
    size_t done;      /* of those, how many have been moved from */

    /* 0 if not reached, else 1 + the fewest moves modulo 3. That is enough to find the way back,
     * since one move changes the fewest by at most 1. */
    uint8_t *marks;
    size_t mark_count;
} flood;

static inline cell folded(cell c) {
    long x = labs(c.x), y = labs(c.y);
    return (cell){x > y ? x : y, x > y ? y : x};
}

/* `piece` has to outlast the flood, which starts with no cell, at -1 moves. */
void gs_flood_init(flood *f, const small_piece *piece, cell corner);
void gs_flood_clear(flood *f);
size_t gs_flood_bytes(const flood *f);

/* Finds the cells that take one more move. After a failure it can be called again. */
gs_status gs_flood_advance(flood *f, const gs_context *context);

int gs_flood_mark(const flood *f, cell c);

#endif
