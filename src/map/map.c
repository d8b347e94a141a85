#include "map/map.h"

#include <stdlib.h>

enum { WEIGHED_CELLS = 1024 }; /* how many are added between two looks at the time */

outcome map_open(map *m, bool takes_numbers, work *w) {
    map_clear(m);
    *m = (map){.cells.budget = w->memory,
               .ranking.budget = w->memory,
               .places.budget = w->memory,
               .ends_of_places.budget = w->memory};
    tally_init(&m->tally, takes_numbers, w->memory);
    return work_after_writing(w, tally_state(&m->tally));
}

void map_clear(map *m) {
    tally_clear(&m->tally);
    buffer_free(&m->cells);
    buffer_free(&m->ranking);
    buffer_free(&m->places);
    buffer_free(&m->ends_of_places);
}

void map_expect(map *m, size_t cells) {
    buffer_room(&m->cells, (cells < GS_MAX_MAZE_CELLS ? cells : 0) * sizeof(uint32_t));
}

static size_t cell_count(const map *m) {
    return m->cells.length / sizeof(uint32_t);
}

/* Adds `count` cells at `*added`, for the caller to fill. A few digits can stand for many cells, so
 * the work is weighed before it is done. */
static inline outcome grow(map *m, uint32_t **added, size_t count, work *w) {
    size_t before = cell_count(m), after = before + count;
    if (after > GS_MAX_MAZE_CELLS)
        return work_refuse(w, LIMIT_EXCEEDED, "map", "map may have at most %d cells",
                           GS_MAX_MAZE_CELLS);
    outcome allowed =
        pace_allow_text(w, (after / WEIGHED_CELLS - before / WEIGHED_CELLS) * WEIGHED_CELLS);
    if (allowed != OK)
        return allowed;
    *added = (void *)buffer_room(&m->cells, count * sizeof **added);
    if (!*added)
        return work_after_writing(w, m->cells.state);
    m->cells.length = after * sizeof **added;
    return OK;
}

inline outcome map_add(map *m, span cell, size_t count, work *w) {
    uint32_t *added = NULL, kind = tally_add(&m->tally, cell, cell_count(m));
    if (kind == EMPTY_KIND && cell.length > 0) /* at once, so that others get the memory */
        return work_after_writing(w, tally_state(&m->tally));
    outcome grown = grow(m, &added, count, w);
    for (size_t i = 0; added && i < count; i++)
        added[i] = kind;
    tally_at(&m->tally, kind)->count += (uint32_t)count;
    return grown;
}

outcome map_add_each(map *m, span characters, work *w) {
    size_t place = cell_count(m);
    uint32_t *added = NULL;
    outcome grown = grow(m, &added, characters.length, w);
    if (added)
        tally_count_each(&m->tally, added, characters, place);
    return grown;
}

bool map_end_row(map *m) {
    size_t length = map_row_length(m);
    if (m->height > 0 && length != m->width)
        return false;
    m->width = length;
    m->height++;
    return true;
}

outcome map_refuse_empty_row(const map *m, work *w) {
    return work_refuse(w, INVALID_PARAMETER, "map",
                       "row %zu of map is an empty line, which could part two maps; send one map "
                       "with no such line, and write out every cell of a free row",
                       m->height + 1);
}

static int by_count_and_first(const void *first, const void *second, void *kinds) {
    const cell_kind *a = tally_at(kinds, *(const uint32_t *)first),
                    *b = tally_at(kinds, *(const uint32_t *)second);
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static void add_to_ranking(map *m, bool are_single) {
    for (uint32_t kind = EMPTY_KIND + 1; kind < tally_size(&m->tally); kind++)
        if ((tally_at(&m->tally, kind)->count == 1) == are_single)
            buffer_append(&m->ranking, &kind, sizeof kind);
}

/* Kinds of a single cell are in order as they were met, and a matrix of costs can have millions. */
static void rank_kinds(map *m) {
    add_to_ranking(m, false);
    if (map_kind_count(m) > 1)
        qsort_r(m->ranking.data, map_kind_count(m), sizeof(uint32_t), by_count_and_first,
                &m->tally);
    add_to_ranking(m, true);
}

/* Finds the kinds that have all their cells in the `row` at that edge. It takes those cells out of
 * the counts, sees which are left at 0, and puts them back. */
static void note_row(map *m, int edge, const uint32_t *row) {
    for (size_t x = 0; x < m->width; x++) {
        cell_kind *k = tally_at(&m->tally, row[x]);
        if (--k->count == 0)
            k->only_in_row |= (uint8_t)(1 << edge);
    }
    for (size_t x = 0; x < m->width; x++)
        tally_at(&m->tally, row[x])->count++;
}

static bool has_column_of(const map *m, const cell_kind *k) {
    for (size_t x = 0; k && x < m->width; x++) {
        size_t y = 0;
        while (y < m->height && tally_at(&m->tally, map_row(m, y)[x]) == k)
            y++;
        if (y == m->height)
            return true;
    }
    return false;
}

outcome map_close(map *m, work *w) {
    if (cell_count(m) == 0)
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "map has no cell; draw it like ..x/.../x..");
    outcome allowed = pace_allow_text(w, tally_size(&m->tally));
    if (allowed != OK)
        return allowed;
    rank_kinds(m);
    note_row(m, TOP_EDGE, map_row(m, 0));
    note_row(m, BOTTOM_EDGE, map_row(m, m->height - 1));
    m->has_column_of_spaces = has_column_of(m, tally_find(&m->tally, span_of(" ")));
    buffer_inherit(&m->ranking, tally_state(&m->tally));
    return work_after_writing(w, m->ranking.state);
}

/* A counting sort. */
static outcome sort_places(map *m, work *w) {
    outcome allowed = pace_allow_text(w, cell_count(m));
    if (allowed != OK)
        return allowed;
    buffer_restart(&m->places);
    buffer_restart(&m->ends_of_places);
    uint32_t *places = (void *)buffer_room(&m->places, m->cells.length),
             *ends = (void *)buffer_room(&m->ends_of_places, tally_size(&m->tally) * sizeof *ends);
    if (!places || !ends)
        return work_after_writing(w, places ? m->ends_of_places.state : m->places.state);
    for (uint32_t kind = 0, start = 0; kind < tally_size(&m->tally); kind++) {
        ends[kind] = start;
        start += tally_at(&m->tally, kind)->count;
    }
    for (uint32_t place = 0; place < cell_count(m); place++)
        places[ends[map_row(m, 0)[place]]++] = place;
    m->places.length = m->cells.length;
    return OK;
}

outcome map_find(buffer *cells, map *m, const cell_kind *k, work *w) {
    const uint32_t *places = &k->first;
    if (k->count > 1) {
        outcome sorted = m->places.length > 0 ? OK : sort_places(m, w);
        if (sorted != OK)
            return sorted;
        const uint32_t *ends = (const void *)m->ends_of_places.data;
        places = (const uint32_t *)(const void *)m->places.data + ends[k - tally_at(&m->tally, 0)] -
                 k->count;
    }
    for (size_t i = 0; i < k->count; i++) {
        gs_cell cell = {(int32_t)(places[i] % m->width),
                        (int32_t)(m->height - 1 - places[i] / m->width)};
        buffer_append(cells, &cell, sizeof cell);
    }
    return work_after_writing(w, cells->state);
}
