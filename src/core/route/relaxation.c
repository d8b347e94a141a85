/* Let h be the linear function with h(u) = h(v) = 1. As u and v are neighbouring corners of the
 * moves' convex hull, every other move w has h(w) <= 1 and wastes 1 - h(w). A route to t has h(t)
 * moves plus its waste. Free moves waste nothing and can be undone, so cells that differ by them
 * are one node, and the least waste is a shortest path from the origin's node (Dijkstra).
 *
 * With u and v free there are |u x v| nodes. With only u free the nodes are a
 * cylinder, of which a stretch of some tens of thousands is needed. */
#include "core/route/relaxation.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A weight is waste above a count of moves, which prefers among equal paths the one that leaves
 * most to the free moves. A queue entry is a weight above a node's number. */
enum { COUNT_BITS = 24, NODE_BITS = 32, NODES_PER_POLL = 4096 };
__extension__ typedef unsigned __int128 entry;

typedef struct {
    uint64_t weight;
    int32_t x, y; /* where the best path really ends */
    uint8_t last_move;
    bool reached;
} node;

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

/* NULL off the end of the cylinder. */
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
            *to = (node){weight, (int32_t)end.x, (int32_t)end.y, (uint8_t)i, true};
            heap_push(queue, (entry)weight << NODE_BITS | (size_t)(to - table->nodes));
        }
    }
}

static gs_status find_paths(const relaxation *table, heap *queue, const gs_context *context) {
    const small_piece *piece = table->piece;
    cell u = piece->moves[table->u], v = piece->moves[table->v];
    uint64_t weights[MAX_SMALL_MOVES];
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

gs_status gs_relaxation_of_two(relaxation **table, const small_piece *piece, size_t u, size_t v,
                               const gs_context *context) {
    relaxation plan = {.piece = piece, .u = u, .v = v, .v_is_free = true};
    choose_basis(&plan);
    plan.rows = row_of(&plan, piece->moves[v]);
    return solve(table, plan, context);
}

gs_status gs_relaxation_of_one(relaxation **table, const relaxation *both, size_t kept_free,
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

void gs_relaxation_free(relaxation *table) {
    if (table)
        free(table->nodes);
    free(table);
}

size_t gs_relaxation_bytes(const relaxation *table) {
    return table ? (size_t)(table->rows * table->ring) * sizeof(node) : 0;
}

void gs_relaxation_route(long *times, const relaxation *table, cell target) {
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
