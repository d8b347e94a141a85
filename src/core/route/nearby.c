/* By Steinitz's lemma the moves of any route can be ordered so that it stays within four moves of
 * the straight line. A search of a board with that margin around the target is therefore exact.
 *
 * Boards come in fixed sizes and the target alone picks one, so a route does not depend on what was
 * asked before it. */
#include "core/route/nearby.h"

#include "core/flood.h"

enum { MARGIN_IN_MOVES = 4 };

struct nearby {
    nearby *next;
    flood flood;
};

static cell corner_for(const small_piece *piece, cell target) {
    long longest = gs_small_piece_longest(piece);
    cell needed = cell_plus(folded(target), MARGIN_IN_MOVES, (cell){longest, longest});
    cell corner = cell_plus((cell){0, 0}, MARGIN_IN_MOVES + 2, (cell){longest, longest});
    while (corner.x < needed.x)
        corner.x += corner.x / 4;
    while (corner.y < needed.y)
        corner.y += corner.y / 2;
    return corner;
}

/* NULL if memory runs out. */
static flood *board_for(nearby **boards, const small_piece *piece, cell target) {
    cell corner = corner_for(piece, target);
    for (; *boards; boards = &(*boards)->next)
        if ((*boards)->flood.corner.x == corner.x && (*boards)->flood.corner.y == corner.y)
            return &(*boards)->flood;
    *boards = calloc(1, sizeof **boards);
    if (!*boards)
        return NULL;
    gs_flood_init(&(*boards)->flood, piece, corner);
    return &(*boards)->flood;
}

void gs_nearby_free(nearby *boards) {
    while (boards) {
        nearby *next = boards->next;
        gs_flood_clear(&boards->flood);
        free(boards);
        boards = next;
    }
}

size_t gs_nearby_bytes(const nearby *boards) {
    size_t bytes = 0;
    for (; boards; boards = boards->next)
        bytes += gs_flood_bytes(&boards->flood);
    return bytes;
}

gs_status gs_nearby_route(long *times, nearby **boards, const small_piece *piece, cell target,
                          const gs_context *context) {
    flood *board = board_for(boards, piece, target);
    gs_status status = board ? GS_OK : GS_NO_MEMORY;
    while (status == GS_OK && !gs_flood_mark(board, target))
        status = gs_flood_advance(board, context);
    if (status != GS_OK)
        return status;

    /* Keeping to one move for as long as it leads home makes for few kinds of move. */
    for (size_t i = 0; target.x != 0 || target.y != 0; times[i]++) {
        int one_less = (gs_flood_mark(board, target) + 1) % 3 + 1;
        while (gs_flood_mark(board, cell_plus(target, -1, piece->moves[i])) != one_less)
            i = (i + 1) % piece->move_count;
        target = cell_plus(target, -1, piece->moves[i]);
    }
    return GS_OK;
}
