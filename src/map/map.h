/* A map as a grid of cells, which notation.c or drawing.c fills from the user's text. */
#ifndef MAP_MAP_H
#define MAP_MAP_H

#include "gridsolve/maze.h"
#include "map/tally.h"
#include "question/pace.h"

enum { TOP_EDGE, BOTTOM_EDGE, LEFT_EDGE, RIGHT_EDGE, EDGE_COUNT };

typedef struct {
    size_t width, height;
    buffer cells; /* the number of each one's kind, as a uint32_t, top row first */
    tally tally;

    /* How it was written. */
    bool is_nested_array, has_numbers;
    bool has_unequal_rows;              /* of characters, whether or not they were filled */
    bool is_row_short[BOTTOM_EDGE + 1]; /* the first and the last, before they were filled */

    /* These are set by map_close. */
    buffer ranking; /* the numbers of all kinds but the empty one, by falling count, then as met */
    bool has_column_of_spaces;

    /* The places of all cells, kind by kind, and where each kind's end. map_find makes them. */
    buffer places, ends_of_places;
} map;

/* The kinds that a question gives as its start and its target. Either may be NULL. */
enum { MARK_COUNT = 2 };
typedef struct {
    const cell_kind *kinds[MARK_COUNT];
} map_marks;

static inline bool map_is_mark(const cell_kind *k, map_marks marks) {
    return k == marks.kinds[0] || k == marks.kinds[1];
}

/* Empties `m`, which starts as zeros, so that it can be read into. It `takes_numbers` if its cells
 * are separated. */
outcome map_open(map *m, bool takes_numbers, work *w);
void map_clear(map *m);

/* Makes room for about that many cells at once, which is quicker than room that grows. */
void map_expect(map *m, size_t cells);

/* Adds `count` cells, each of which is `cell`. */
outcome map_add(map *m, span cell, size_t count, work *w);

/* Adds a cell for each of the ASCII `characters`. */
outcome map_add_each(map *m, span characters, work *w);

/* The cells that have been added since the last row ended. */
static inline size_t map_row_length(const map *m) {
    return m->cells.length / sizeof(uint32_t) - m->height * m->width;
}

/* Ends a row, unless it differs in length from the first. Returns whether it did. */
bool map_end_row(map *m);

/* Refuses the row that has not ended, for having no cell. */
outcome map_refuse_empty_row(const map *m, work *w);

/* Call after the last row. Refuses a map with no cell. */
outcome map_close(map *m, work *w);

static inline const uint32_t *map_row(const map *m, size_t rows_above) {
    return (const uint32_t *)(const void *)m->cells.data + rows_above * m->width;
}

static inline const cell_kind *map_at(const map *m, gs_cell cell) {
    return tally_at(&m->tally, map_row(m, m->height - 1 - (size_t)cell.y)[cell.x]);
}

/* How many kinds the ranking has, and the one at `rank` in it. */
static inline size_t map_kind_count(const map *m) {
    return m->ranking.length / sizeof(uint32_t);
}

static inline cell_kind *map_ranked(const map *m, size_t rank) {
    return tally_at(&m->tally, ((const uint32_t *)(const void *)m->ranking.data)[rank]);
}

/* Appends a gs_cell for each cell of the kind `k`. Only the first call costs more than those. */
outcome map_find(buffer *cells, map *m, const cell_kind *k, work *w);

#endif
