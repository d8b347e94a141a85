/* By Steinitz's lemma the moves of any route can be ordered so that it stays within four moves of
 * the straight line. A search of a board with that margin around the target is therefore exact.
 * The eight symmetries of the moves fold the board into one eighth, 0 <= y <= x.
 *
 * Boards come in fixed sizes and the target alone picks one, so a route does not depend on what was
 * asked before it. */
#include "core/route/nearby.h"

#include <stdint.h>
#include <stdlib.h>

enum { MARGIN_IN_MOVES = 4 };

struct nearby {
    nearby *next;
    cell corner;
    uint8_t marks[]; /* 1 + the fewest moves, which stay far below 255 here; 0 if not reached */
};

typedef struct {
    uint16_t x, y;
} queued_cell;

static cell folded(cell c) {
    long x = labs(c.x), y = labs(c.y);
    return (cell){x > y ? x : y, x > y ? y : x};
}

static bool is_within(cell corner, cell c) {
    return c.x <= corner.x && c.y <= corner.y;
}

static size_t place_of(cell corner, cell c) {
    return (size_t)(c.x * (corner.y + 1) + c.y);
}

static cell corner_for(const small_piece *piece, cell target) {
    long longest = 0;
    for (size_t i = 0; i < piece->move_count; i++)
        longest = piece->moves[i].x > longest ? piece->moves[i].x : longest;
    cell needed = cell_plus(folded(target), MARGIN_IN_MOVES, (cell){longest, longest});
    cell corner = cell_plus((cell){0, 0}, MARGIN_IN_MOVES + 2, (cell){longest, longest});
    while (corner.x < needed.x)
        corner.x += corner.x / 4;
    while (corner.y < needed.y)
        corner.y += corner.y / 2;
    return corner;
}

static gs_status search(nearby *board, queued_cell *queue, const small_piece *piece,
                        const gs_context *context) {
    const small_piece own = *piece; /* a copy that writing a mark cannot alias */
    const cell corner = board->corner;
    size_t head = 0, tail = 0;
    queue[tail++] = (queued_cell){0, 0};
    board->marks[0] = 1;
    for (uint8_t mark = 2; head < tail; mark++) {
        if (gs_should_stop(context))
            return GS_STOPPED;
        for (size_t layer_end = tail; head < layer_end; head++) {
            cell from = {queue[head].x, queue[head].y};
            for (size_t i = 0; i < own.move_count; i++) {
                cell to = folded(cell_plus(from, 1, own.moves[i]));
                if (is_within(corner, to) && !board->marks[place_of(corner, to)]) {
                    board->marks[place_of(corner, to)] = mark;
                    queue[tail++] = (queued_cell){(uint16_t)to.x, (uint16_t)to.y};
                }
            }
        }
    }
    return GS_OK;
}

static gs_status add_board(nearby **boards, const small_piece *piece, cell corner,
                           const gs_context *context) {
    size_t cells = place_of(corner, corner) + 1;
    nearby *board = calloc(1, sizeof *board + cells);
    queued_cell *queue = malloc(cells * sizeof *queue);
    gs_status status = GS_NO_MEMORY;
    if (board && queue) {
        board->corner = corner;
        status = search(board, queue, piece, context);
    }
    free(queue);
    if (status == GS_OK)
        *boards = board;
    else
        free(board);
    return status;
}

void gs_nearby_free(nearby *boards) {
    while (boards) {
        nearby *next = boards->next;
        free(boards);
        boards = next;
    }
}

size_t gs_nearby_bytes(const nearby *boards) {
    size_t bytes = 0;
    for (; boards; boards = boards->next)
        bytes += place_of(boards->corner, boards->corner) + 1;
    return bytes;
}

static int mark_at(const nearby *board, cell c) {
    c = folded(c);
    return is_within(board->corner, c) ? board->marks[place_of(board->corner, c)] : 0;
}

gs_status gs_nearby_route(long *times, nearby **boards, const small_piece *piece, cell target,
                          const gs_context *context) {
    cell corner = corner_for(piece, target);
    while (*boards && ((*boards)->corner.x != corner.x || (*boards)->corner.y != corner.y))
        boards = &(*boards)->next;
    gs_status status = *boards ? GS_OK : add_board(boards, piece, corner, context);
    if (status != GS_OK)
        return status;

    /* Keeping to one move for as long as it leads home makes for few kinds of move. */
    size_t i = 0;
    for (int mark = mark_at(*boards, target); mark > 1; mark--) {
        while (mark_at(*boards, cell_plus(target, -1, piece->moves[i])) != mark - 1)
            i = (i + 1) % piece->move_count;
        target = cell_plus(target, -1, piece->moves[i]);
        times[i]++;
    }
    return GS_OK;
}
