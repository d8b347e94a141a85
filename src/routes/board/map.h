/* A map as a grid of cells, which notation.c or drawing.c fills from the user's text. */
#ifndef ROUTES_BOARD_MAP_H
#define ROUTES_BOARD_MAP_H

#include "gridsolve/maze.h"
#include "question/types/types.h"

/* The value of `map`, `walls` or `free`. What each means depends on the others, so each is first
 * kept as UTF-8. */
typedef struct {
    buffer text;
    entry_kind kind;
    bool had_pluses; /* which a URL or form has made spaces */
} kept_text;

extern const parameter_type MAP, WALLS, FREE;

/* A cell is its ASCII character, or MAP_NUMBER if it is a number or empty, or MAP_OTHER_CHARACTER.
 * MAP_BLOCKED is added if it is blocked. */
enum { MAP_NUMBER = '0', MAP_OTHER_CHARACTER = 0x7F, MAP_BLOCKED = 0x80 };

typedef struct {
    size_t width, height;
    buffer cells;                  /* a byte for each, top row first */
    buffer others;                 /* a uint32_t for each MAP_OTHER_CHARACTER, in order */
    bool has_pieces;               /* which block like walls, but on which a path may end */
    char warning[sizeof(problem)]; /* says that the text was most likely misread, or is "" */
    const char *doubt;             /* a milder warning about a drawn map's shape, or NULL */
} map;

/* Empties `m`, which starts as zeros, so that it can be read into. */
void map_restart(map *m, budget *memory);
void map_clear(map *m);

/* Adds `count` cells at `*added`, for the caller to fill. */
outcome map_grow(map *m, char **added, size_t count, work *w);

/* Ends a row, and refuses it unless it is as long as the first. `reading` is for that refusal, and
 * says what was counted as a cell. */
outcome map_end_row(map *m, const char *reading, work *w);

static inline uint8_t map_at(const map *m, gs_cell cell) {
    return (uint8_t)m->cells.data[(m->height - 1 - (size_t)cell.y) * m->width + (size_t)cell.x];
}

/* Whether the cell is blocked, and holds no piece. */
bool map_has_wall(const map *m, gs_cell cell);

/* Appends a gs_cell for each cell that has the character `mark`. */
void map_find(buffer *cells, const map *m, uint32_t mark);

#endif
