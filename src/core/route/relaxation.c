/* Let h be the linear function with h(u) = h(v) = 1. The moves lie on a circle and u and v are
 * neighbours, so every other move w has h(w) < 1 and wastes 1 - h(w). A route to t has h(t) moves
 * plus its waste. Free moves waste nothing and can be undone, so cells that differ by them are one
 * node, and the least waste is a shortest path from the origin's node (Dijkstra).
 *
 * With u and v free there are |u x v| nodes, at most the norm. With only u free the nodes are a
 * cylinder, of which a stretch of some tens of thousands is needed. */
#include "core/route/relaxation.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A queue entry is a weight above a node number. A weight is waste above a count of moves, which
 * prefers among equal paths the one that leaves most to the free moves. */
enum { NODE_BITS = 24, COUNT_BITS = 16 };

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
    uint64_t *entries;
    size_t count;
} heap;

static void heap_push(heap *h, uint64_t entry) {
    size_t i = h->count++;
    for (; i > 0 && h->entries[(i - 1) / 2] > entry; i = (i - 1) / 2)
        h->entries[i] = h->entries[(i - 1) / 2];
    h->entries[i] = entry;
}

static uint64_t heap_pop(heap *h) {
    uint64_t least = h->entries[0], last = h->entries[--h->count];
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

static long floor_mod(long value, long modulus) {
    long rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

static long row_of(const relaxation *table, cell c) {
    return table->side * cell_cross(table->along, c);
}

/* NULL off the end of the cylinder. */
static node *node_of(const relaxation *table, cell c) {
    long row = row_of(table, c) - table->first_row;
    if (table->v_is_free) {
        long wrapped = floor_mod(row, table->rows);
        c = cell_plus(c, (wrapped - row) / table->rows, table->piece->moves[table->v]);
        row = wrapped;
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

static void find_paths(relaxation *table, heap *queue) {
    const small_piece *piece = table->piece;
    cell u = piece->moves[table->u], v = piece->moves[table->v];
    uint64_t weights[MAX_SMALL_MOVES];
    for (size_t i = 0; i < piece->move_count; i++) {
        cell w = piece->moves[i];
        long waste = table->side * (cell_cross(u, v) - cell_cross(w, v) - cell_cross(u, w));
        weights[i] = ((uint64_t)waste << COUNT_BITS) + 1;
    }

    node *origin = node_of(table, (cell){0, 0});
    origin->reached = true;
    heap_push(queue, (uint64_t)(origin - table->nodes));
    while (queue->count > 0) {
        uint64_t entry = heap_pop(queue);
        node from = table->nodes[entry & ((1U << NODE_BITS) - 1)];
        if (from.weight != entry >> NODE_BITS)
            continue;
        for (size_t i = 0; i < piece->move_count; i++) {
            cell end = cell_plus((cell){from.x, from.y}, 1, piece->moves[i]);
            node *to = node_of(table, end);
            uint64_t weight = from.weight + weights[i];
            if (to && (!to->reached || weight < to->weight)) {
                *to = (node){weight, (int32_t)end.x, (int32_t)end.y, (uint8_t)i, true};
                heap_push(queue, weight << NODE_BITS | (uint64_t)(to - table->nodes));
            }
        }
    }
}

static relaxation *solve(relaxation plan) {
    size_t node_count = (size_t)(plan.rows * plan.ring);
    relaxation *table = malloc(sizeof *table);
    plan.nodes = calloc(node_count, sizeof *plan.nodes);
    heap queue = {malloc(node_count * plan.piece->move_count * sizeof *queue.entries), 0};
    if (table && plan.nodes && queue.entries) {
        *table = plan;
        find_paths(table, &queue);
    } else {
        free(plan.nodes);
        free(table);
        table = NULL;
    }
    free(queue.entries);
    return table;
}

relaxation *gs_relaxation_of_two(const small_piece *piece, size_t u, size_t v) {
    relaxation plan = {.piece = piece, .u = u, .v = v, .v_is_free = true};
    choose_basis(&plan);
    plan.rows = row_of(&plan, piece->moves[v]);
    return solve(plan);
}

relaxation *gs_relaxation_of_one(const relaxation *both, size_t kept_free) {
    relaxation plan = {
        .piece = both->piece, .u = kept_free, .v = kept_free == both->u ? both->v : both->u};
    choose_basis(&plan);

    /* `both` has to undo v only if its path ends on a row beyond the target's. And any moves can
     * be ordered to stay within one move of the rows between the origin and the target. */
    long one_move = both->piece->norm / plan.ring, last_row = one_move;
    for (long i = 0; i < both->rows * both->ring; i++) {
        long row = row_of(&plan, (cell){both->nodes[i].x, both->nodes[i].y});
        last_row = row > last_row ? row : last_row;
    }
    plan.first_row = -one_move;
    plan.rows = last_row - plan.first_row + 1;
    return solve(plan);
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
    for (const node *at = node_of(table, target); at->weight > 0; at = node_of(table, target)) {
        times[at->last_move]++;
        target = cell_plus(target, -1, moves[at->last_move]);
    }
    /* What is left is made of free moves. */
    cell u = moves[table->u], v = moves[table->v];
    times[table->u] += cell_cross(target, v) / cell_cross(u, v);
    times[table->v] += cell_cross(u, target) / cell_cross(u, v);
}
