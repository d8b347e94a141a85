#include "core/flood.h"

#include <string.h>

enum { CELLS_PER_POLL = 4096 };

void gs_flood_init(flood *f, const small_piece *piece, cell corner) {
    *f = (flood){.piece = piece, .corner = corner, .moves = -1};
}

void gs_flood_clear(flood *f) {
    free(f->last.cells);
    free(f->next.cells);
    free(f->marks);
}

size_t gs_flood_bytes(const flood *f) {
    return f->mark_count + (f->last.capacity + f->next.capacity) * sizeof(flooded_cell);
}

/* Returns the index of a folded cell's mark. The marks go column by column, so that a wider search
 * only adds to their end. */
static size_t place_of(cell corner, cell c) {
    return (size_t)(c.x * (corner.y + 1) + c.y);
}

int gs_flood_mark(const flood *f, cell c) {
    c = folded(c);
    size_t place = place_of(f->corner, c);
    return c.y <= f->corner.y && place < f->mark_count ? f->marks[place] : 0;
}

/* The marks grow by a quarter, since moving a large block at every move stalls other threads. */
static bool make_room_for_marks(flood *f) {
    long x = (f->moves + 1) * gs_small_piece_longest(f->piece);
    if (place_of(f->corner, (cell){x < f->corner.x ? x : f->corner.x, 0}) < f->mark_count)
        return true;
    x += x / 4;
    size_t count = place_of(f->corner, (cell){(x < f->corner.x ? x : f->corner.x) + 1, 0});
    uint8_t *marks = realloc(f->marks, count);
    if (!marks)
        return false;
    memset(marks + f->mark_count, 0, count - f->mark_count);
    f->marks = marks;
    f->mark_count = count;
    return true;
}

static bool make_room_for_cells(layer *l) {
    if (l->count + MAX_SMALL_MOVES <= l->capacity)
        return true;
    size_t capacity = 2 * l->capacity + MAX_SMALL_MOVES;
    flooded_cell *cells = realloc(l->cells, capacity * sizeof *cells);
    if (cells)
        *l = (layer){cells, l->count, capacity};
    return cells != NULL;
}

static void move_from(flood *f, cell from, uint8_t mark) {
    /* These are local copies, so that the compiler need not reload them after each mark. */
    const cell corner = f->corner, *move = f->piece->moves, *end = move + f->piece->move_count;
    uint8_t *marks = f->marks;
    flooded_cell *next = f->next.cells + f->next.count;
    for (; move < end; move++) {
        cell to = cell_plus(from, 1, *move);
        if (__builtin_expect(to.y < 0 || to.y > to.x, false))
            to = folded(to);
        if (to.x <= corner.x && to.y <= corner.y && !marks[place_of(corner, to)]) {
            marks[place_of(corner, to)] = mark;
            *next++ = (flooded_cell){(int32_t)to.x, (int32_t)to.y};
        }
    }
    f->next.count = (size_t)(next - f->next.cells);
}

gs_status gs_flood_advance(flood *f, const gs_context *context) {
    if (!make_room_for_marks(f) || !make_room_for_cells(&f->next))
        return GS_NO_MEMORY;
    uint8_t mark = (uint8_t)(1 + (f->moves + 1) % 3);
    if (f->moves < 0) {
        f->marks[0] = mark;
        f->next.cells[f->next.count++] = (flooded_cell){0, 0};
    }
    for (; f->done < f->last.count; f->done++) {
        if (f->done % CELLS_PER_POLL == 0 && gs_should_stop(context))
            return GS_STOPPED;
        if (!make_room_for_cells(&f->next))
            return GS_NO_MEMORY;
        move_from(f, (cell){f->last.cells[f->done].x, f->last.cells[f->done].y}, mark);
    }
    layer spare = f->last;
    f->last = f->next;
    f->next = (layer){spare.cells, 0, spare.capacity};
    f->done = 0;
    f->moves++;
    return GS_OK;
}
