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

    long moves;       /* the search is complete up to this many moves */
    layer last, next; /* the cells that take `moves`, and those found to take one more */
    size_t done;      /* how many cells of `last` have been moved from */

    /* A cell's mark is 0 if it is not reached, else 1 + its fewest moves modulo 3. That is enough
     * to find the way back, since one move changes the fewest by at most 1. */
    uint8_t *marks;
    size_t mark_count;
} flood;

/* Returns the image of `c` in the eighth of the board where 0 <= y <= x. */
static inline cell folded(cell c) {
    long x = labs(c.x), y = labs(c.y);
    return (cell){x > y ? x : y, x > y ? y : x};
}

/* Starts a flood that has reached no cell, with `moves` at -1. `piece` has to outlast it. */
void gs_flood_init(flood *f, const small_piece *piece, cell corner);
void gs_flood_clear(flood *f);
size_t gs_flood_bytes(const flood *f);

/* Finds the cells that take one more move. After a failure it can be called again. */
gs_status gs_flood_advance(flood *f, const gs_context *context);

/* Returns 0 if `c` is not reached, else 1 + its fewest moves modulo 3. `c` need not be folded. */
int gs_flood_mark(const flood *f, cell c);

#endif
