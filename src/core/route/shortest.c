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
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A path's weight has its waste in the high bits and its moves in the low COUNT_BITS, so that of
 * equally wasteful paths the one that leaves most to the free moves wins. A queue entry has a
 * weight in the high bits and a node's number in the low NODE_BITS. */
enum { COUNT_BITS = 24, NODE_BITS = 32, NODES_PER_POLL = 4096 };
__extension__ typedef unsigned __int128 entry;

typedef struct {
    uint64_t weight;
    int32_t x, y; /* where the best path really ends */
    uint8_t last_move;
    bool reached;
} node;

/* A relaxation is the table of attempt 1 or 2.
 *
 * Let h be the linear function with h(u) = h(v) = 1. As u and v are neighbouring corners of the
 * moves' convex hull, every other move w has h(w) <= 1 and wastes 1 - h(w). A route to t has h(t)
 * moves plus its waste. Free moves waste nothing and can be undone, so cells that differ by them
 * are one node, and the least waste is a shortest path from the origin's node (Dijkstra).
 *
 * With u and v free there are |u x v| nodes. With only u free the nodes are a cylinder, of which a
 * stretch of some tens of thousands is needed. */
struct relaxation {
    const small_piece *piece;
    size_t u, v;
    bool v_is_free;
    /* u is `ring` times the primitive vector `along`. With `across`, on v's side, that is a basis
     * of the grid, in which a cell is a `row` across and a place on the row. */
    cell along, across;
    long ring, side;
    long first_row, rows;
    node *nodes;
};

typedef struct {
    entry *entries;
    size_t count, capacity;
} heap;

static bool heap_make_room(heap *h) {
    if (h->count + MAX_SMALL_MOVES <= h->capacity)
        return true;
    size_t capacity = 2 * h->capacity + MAX_SMALL_MOVES;
    entry *entries = realloc(h->entries, capacity * sizeof *entries);
    if (entries)
        *h = (heap){entries, h->count, capacity};
    return entries != NULL;
}

static void heap_push(heap *h, entry added) {
    size_t i = h->count++;
    for (; i > 0 && h->entries[(i - 1) / 2] > added; i = (i - 1) / 2)
        h->entries[i] = h->entries[(i - 1) / 2];
    h->entries[i] = added;
}

static entry heap_pop(heap *h) {
    entry least = h->entries[0], last = h->entries[--h->count];
    size_t i = 0;
    for (size_t child = 1; child < h->count; i = child, child = 2 * i + 1) {
        child += child + 1 < h->count && h->entries[child + 1] < h->entries[child];
        if (h->entries[child] >= last)
            break;
        h->entries[i] = h->entries[child];
    }
    h->entries[i] = last;
    return least;
}

static long row_of(const relaxation *table, cell c) {
    return table->side * cell_cross(table->along, c);
}

/* Returns the node that stands for cell `c`, or NULL if it is beyond the table's rows. */
static node *node_of(const relaxation *table, cell c) {
    long row = row_of(table, c) - table->first_row;
    if (table->v_is_free) {
        c = cell_plus(c, -floor_divide(row, table->rows), table->piece->moves[table->v]);
        row = floor_mod(row, table->rows);
    }
    if (row < 0 || row >= table->rows)
        return NULL;
    long place = table->ring > 1 ? floor_mod(cell_cross(c, table->across), table->ring) : 0;
    return &table->nodes[row * table->ring + place];
}

static void choose_basis(relaxation *table) {
    cell u = table->piece->moves[table->u];
    table->side = cell_cross(u, table->piece->moves[table->v]) > 0 ? 1 : -1;
    /* Euclid's algorithm on u's coordinates, keeping u = a first + b second. */
    cell first = {1, 0}, second = {0, 1};
    long a = u.x, b = u.y;
    while (b != 0) {
        cell next = cell_plus(second, a / b, first);
        long rest = a % b;
        second = first;
        first = next;
        a = b;
        b = rest;
    }
    table->ring = labs(a);
    table->along = (cell){u.x / table->ring, u.y / table->ring};
    table->across = second;
}

static void move_from(const relaxation *table, heap *queue, node from, const uint64_t *weights) {
    for (size_t i = 0; i < table->piece->move_count; i++) {
        cell end = cell_plus((cell){from.x, from.y}, 1, table->piece->moves[i]);
        node *to = node_of(table, end);
        uint64_t weight = from.weight + weights[i];
        if (to && (!to->reached || weight < to->weight)) {
            *to = (node){.weight = weight,
                         .x = (int32_t)end.x,
                         .y = (int32_t)end.y,
                         .last_move = (uint8_t)i,
                         .reached = true};
            heap_push(queue, (entry)weight << NODE_BITS | (size_t)(to - table->nodes));
        }
    }
}

static gs_status find_paths(const relaxation *table, heap *queue, const gs_context *context) {
    const small_piece *piece = table->piece;
    cell u = piece->moves[table->u], v = piece->moves[table->v];
    uint64_t weights[MAX_SMALL_MOVES] = {0};
    for (size_t i = 0; i < piece->move_count; i++) {
        cell w = piece->moves[i];
        long waste = table->side * (cell_cross(u, v) - cell_cross(w, v) - cell_cross(u, w));
        assert(waste >= 0);
        weights[i] = ((uint64_t)waste << COUNT_BITS) + 1;
    }

    node *origin = node_of(table, (cell){0, 0});
    origin->reached = true;
    heap_push(queue, (size_t)(origin - table->nodes));
    for (size_t taken = 1; queue->count > 0; taken++) {
        if (taken % NODES_PER_POLL == 0 && gs_should_stop(context))
            return GS_STOPPED;
        if (!heap_make_room(queue))
            return GS_NO_MEMORY;
        entry least = heap_pop(queue);
        node from = table->nodes[(uint32_t)least];
        if (from.weight == least >> NODE_BITS)
            move_from(table, queue, from, weights);
    }
    return GS_OK;
}

static gs_status solve(relaxation **table, relaxation plan, const gs_context *context) {
    heap queue = {.entries = NULL};
    plan.nodes = calloc((size_t)(plan.rows * plan.ring), sizeof *plan.nodes);
    gs_status status =
        plan.nodes && heap_make_room(&queue) ? find_paths(&plan, &queue, context) : GS_NO_MEMORY;
    free(queue.entries);
    *table = status == GS_OK ? malloc(sizeof **table) : NULL;
    if (*table) {
        **table = plan;
        return GS_OK;
    }
    free(plan.nodes);
    return status == GS_OK ? GS_NO_MEMORY : status;
}

/* Makes the table in which the neighbouring corners number `u` and `v` are free, which means that
 * they may be played a negative number of times. */
static gs_status relaxation_of_two(relaxation **table, const small_piece *piece, size_t u, size_t v,
                                   const gs_context *context) {
    relaxation plan = {.piece = piece, .u = u, .v = v, .v_is_free = true};
    choose_basis(&plan);
    plan.rows = row_of(&plan, piece->moves[v]);
    return solve(table, plan, context);
}

/* Makes the table in which only `kept_free`, one of the two free moves of `both`, is free. It
 * serves the targets between those moves for which `both` plays the other one a negative number of
 * times. */
static gs_status relaxation_of_one(relaxation **table, const relaxation *both, size_t kept_free,
                                   const gs_context *context) {
    relaxation plan = {
        .piece = both->piece, .u = kept_free, .v = kept_free == both->u ? both->v : both->u};
    choose_basis(&plan);

    /* `both` has to undo v only if its path ends on a row beyond the target's. And any moves can
     * be ordered to stay within one move of the rows between the origin and the target. */
    long one_move = 0;
    for (size_t i = 0; i < plan.piece->move_count; i++) {
        long row = row_of(&plan, plan.piece->moves[i]);
        one_move = row > one_move ? row : one_move;
    }
    long last_row = one_move;
    for (long i = 0; i < both->rows * both->ring; i++) {
        long row = row_of(&plan, (cell){both->nodes[i].x, both->nodes[i].y});
        last_row = row > last_row ? row : last_row;
    }
    plan.first_row = -one_move;
    plan.rows = last_row - plan.first_row + 1;
    return solve(table, plan, context);
}

static void relaxation_free(relaxation *table) {
    if (table)
        free(table->nodes);
    free(table);
}

static size_t relaxation_bytes(const relaxation *table) {
    return table ? (size_t)(table->rows * table->ring) * sizeof(node) : 0;
}

/* Adds to `times` how often a best relaxed route to `target` plays each move. */
static void relaxation_route(long *times, const relaxation *table, cell target) {
    const cell *moves = table->piece->moves;
    for (;;) {
        const node *at = node_of(table, target);
        assert(at && at->reached);
        if (at->weight == 0)
            break;
        times[at->last_move]++;
        target = cell_plus(target, -1, moves[at->last_move]);
    }
    /* What is left is made of free moves. */
    cell u = moves[table->u], v = moves[table->v];
    times[table->u] += cell_cross(target, v) / cell_cross(u, v);
    times[table->v] += cell_cross(u, target) / cell_cross(u, v);
}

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

/* Returns the board of the size that `target` needs, adding it to `boards` if it is new. Returns
 * NULL if memory runs out. */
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

/* A candidate route: the bearing's whole moves, plus each move `extra` times to make up the `rest`
 * of the target. */
typedef struct {
    bearing whole;
    cell rest;
    long extra[MAX_SMALL_MOVES];
} attempt;

void gs_shortest_clear(shortest_tables *tables) {
    for (size_t u = 0; u < tables->piece.move_count; u++)
        for (size_t kind = 0; kind < RELAXATIONS; kind++)
            relaxation_free(tables->relaxations[u][kind]);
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
            bytes += relaxation_bytes(tables->relaxations[u][kind]);
    return bytes;
}

static mpz_ptr whole_times(attempt *a, size_t move) {
    return move == a->whole.u ? a->whole.along_u : a->whole.along_v;
}

static bool is_negative(attempt *a, size_t move) {
    return mpz_cmp_si(whole_times(a, move), -a->extra[move]) < 0;
}

/* Prepares the next attempt after `move` came out negative. Its whole moves, which are therefore
 * few, go back into the rest, and `extra` is cleared. */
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
    gs_status status = *both ? GS_OK : relaxation_of_two(both, piece, u, v, context);
    if (status != GS_OK)
        return status;
    relaxation_route(a->extra, *both, a->rest);
    if (!is_negative(a, u) && !is_negative(a, v))
        return GS_OK;

    size_t kept = is_negative(a, v) ? u : v;
    relaxation **one = &tables->relaxations[u][kept == u ? U_FREE : V_FREE];
    status = *one ? GS_OK : relaxation_of_one(one, *both, kept, context);
    if (status != GS_OK)
        return status;
    retry_without(a, kept == u ? v : u, piece);
    relaxation_route(a->extra, *one, a->rest);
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
