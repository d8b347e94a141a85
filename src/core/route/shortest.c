/* A far target is reached almost wholly by u and v, the two corners of the moves' convex hull that
 * flank its direction. Three attempts, each of which is a lower bound and so the optimum as soon as
 * it is a real route:
 *
 * 1. Let u and v be played a negative number of times. This fails only within a bounded distance of
 *    the line of u or of v.
 * 2. If v came out negative, allow that for u alone, and the other way round. This fails only
 *    within a bounded distance of the origin.
 * 3. Search the board there.
 *
 * Every table is bounded by the piece, and the distance costs two divisions. docs/mathematics.md
 * has the whole argument. */
#include "core/route/shortest.h"

#include "core/flood.h"
#include "core/route/steps.h"

#include <assert.h>
#include <string.h>

/* By Steinitz's lemma the moves of any route can be ordered so that it stays within four moves of
 * the straight line. A search of a board with that margin around the target is therefore exact.
 *
 * Boards come in fixed sizes and the target alone picks one, so a route does not depend on what was
 * asked before it. */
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

/* Adds to `times` how often a shortest route to `target` plays each move. Time and memory grow
 * with the square of the distance. */
static gs_status search_board(long *times, nearby **boards, const small_piece *piece, cell target,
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

/* A route: the bearing's whole moves, corrected by `extra`, which makes up the `rest`. */
typedef struct {
    bearing whole;
    cell rest;
    long extra[MAX_SMALL_MOVES];
} attempt;

void gs_shortest_clear(shortest_tables *tables) {
    for (size_t u = 0; u < tables->piece.move_count; u++)
        for (size_t kind = 0; kind < RELAXATIONS; kind++)
            gs_relaxation_free(tables->relaxations[u][kind]);
    while (tables->boards) {
        nearby *board = tables->boards;
        tables->boards = board->next;
        gs_flood_clear(&board->flood);
        free(board);
    }
}

size_t gs_shortest_bytes(const shortest_tables *tables) {
    size_t bytes = 0;
    for (const nearby *board = tables->boards; board; board = board->next)
        bytes += gs_flood_bytes(&board->flood);
    for (size_t u = 0; u < tables->piece.move_count; u++)
        for (size_t kind = 0; kind < RELAXATIONS; kind++)
            bytes += gs_relaxation_bytes(tables->relaxations[u][kind]);
    return bytes;
}

static mpz_ptr whole_times(attempt *a, size_t move) {
    return move == a->whole.u ? a->whole.along_u : a->whole.along_v;
}

static bool is_negative(attempt *a, size_t move) {
    return mpz_cmp_si(whole_times(a, move), -a->extra[move]) < 0;
}

/* Hands the whole moves of a kind that came out negative, so are few, back to the rest. */
static void retry_without(attempt *a, size_t move, const small_piece *piece) {
    assert(mpz_fits_slong_p(whole_times(a, move)));
    a->rest = cell_plus(a->rest, mpz_get_si(whole_times(a, move)), piece->moves[move]);
    mpz_set_ui(whole_times(a, move), 0);
    memset(a->extra, 0, sizeof a->extra);
}

static gs_status make_attempts(attempt *a, shortest_tables *tables, const gs_context *context) {
    const small_piece *piece = &tables->piece;
    size_t u = a->whole.u, v = a->whole.v;

    relaxation **both = &tables->relaxations[u][BOTH_FREE];
    gs_status status = *both ? GS_OK : gs_relaxation_of_two(both, piece, u, v, context);
    if (status != GS_OK)
        return status;
    gs_relaxation_route(a->extra, *both, a->rest);
    if (!is_negative(a, u) && !is_negative(a, v))
        return GS_OK;

    size_t kept = is_negative(a, v) ? u : v;
    relaxation **one = &tables->relaxations[u][kept == u ? U_FREE : V_FREE];
    status = *one ? GS_OK : gs_relaxation_of_one(one, *both, kept, context);
    if (status != GS_OK)
        return status;
    retry_without(a, kept == u ? v : u, piece);
    gs_relaxation_route(a->extra, *one, a->rest);
    if (!is_negative(a, kept))
        return GS_OK;

    retry_without(a, kept, piece);
    return search_board(a->extra, &tables->boards, piece, a->rest, context);
}

static void write_route(gs_route *route, attempt *a, const compass *c) {
    assert(!is_negative(a, a->whole.u) && !is_negative(a, a->whole.v));
    gs_steps_add(route, &c->moves[a->whole.u], a->whole.along_u);
    gs_steps_add(route, &c->moves[a->whole.v], a->whole.along_v);
    mpz_t times;
    mpz_init(times);
    for (size_t i = 0; i < c->count; i++) {
        mpz_set_si(times, a->extra[i]);
        gs_steps_add(route, &c->moves[i], times);
    }
    mpz_clear(times);
    gs_steps_finish(route);
    mpz_set(route->lower_bound, route->moves);
}

gs_status gs_shortest_route(gs_route *route, shortest_tables *tables, const compass *c,
                            const gaussian *target, const gs_context *context) {
    small_piece *piece = &tables->piece;
    assert(c->complete && c->count <= MAX_SMALL_MOVES);
    for (; piece->move_count < c->count; piece->move_count++)
        piece->moves[piece->move_count] = cell_of(&c->moves[piece->move_count]);

    attempt a = {.extra = {0}};
    gaussian rest;
    gs_gaussian_init(&rest);
    gs_bearing_init(&a.whole, c, target);
    gs_bearing_round_down(&a.whole, &rest, c, target);
    a.rest = cell_of(&rest);
    gs_status status = make_attempts(&a, tables, context);
    if (status == GS_OK)
        status = gs_steps_start(route, c->count);
    if (status == GS_OK)
        write_route(route, &a, c);
    gs_bearing_clear(&a.whole);
    gs_gaussian_clear(&rest);
    return status;
}
