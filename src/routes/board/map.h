/* The values that describe a board, as they were written, and the map that they make. */
#ifndef ROUTES_BOARD_MAP_H
#define ROUTES_BOARD_MAP_H

#include "gridsolve/maze.h"
#include "question/types/types.h"

/* What `map` and `walls` mean depends on each other, so each is first kept as UTF-8. */
typedef struct {
    buffer text;
    entry_kind kind;
    bool had_pluses; /* which a URL or form has made spaces */
} kept_text;

extern const parameter_type MAP, WALLS;

/* A coordinate that is off every board is GS_MAX_MAZE_CELLS or more. */
typedef struct {
    int32_t first, second;
    bool is_name; /* and so x and y, whatever the coordinates are */
} written_cell;

/* Cells, each a name like c4 or two numbers like 2,3; or else a mark. */
typedef struct {
    buffer list; /* of written_cell */
    bool has_numbers;
    bool looks_like_matrix; /* lines of 0 and 1, which pair up into cells that repeat */
    uint32_t mark;          /* or 0 */
    char spelt_mark[sizeof "\U0010FFFF"];
} written_cells;

/* Exactly one, at least one, and any number, which cannot be a mark. */
extern const parameter_type ONE_CELL, SOME_CELLS, ANY_CELLS;

/* A cell is its character, or one of the first two, and with the third if it is blocked. */
enum { MAP_NUMBER = '0', MAP_OTHER_CHARACTER = 0x7F, MAP_BLOCKED = 0x80 };

typedef struct {
    size_t width, height;
    buffer cells;                  /* a byte for each, top row first */
    buffer others;                 /* a uint32_t for each MAP_OTHER_CHARACTER, in order */
    bool has_pieces;               /* which block like walls, but on which a path may end */
    char warning[sizeof(problem)]; /* or "" */
    bool is_about_drawing;         /* and so gives way to any other warning */
} map;

/* `walls` may be NULL. `m` starts as zeros, and may be read into again. */
outcome map_read(map *m, const kept_text *text, const kept_text *walls, work *w);
void map_clear(map *m);

static inline uint8_t map_at(const map *m, gs_cell cell) {
    return (uint8_t)m->cells.data[(m->height - 1 - (size_t)cell.y) * m->width + (size_t)cell.x];
}

/* Whether the cell is blocked, and holds no piece. */
bool map_has_wall(const map *m, gs_cell cell);

/* Appends a gs_cell for each cell that has the character `mark`. */
void map_find(buffer *cells, const map *m, uint32_t mark);

/* The two ways to read one. Each makes room for cells with map_grow, and then calls map_end_row. */
outcome map_read_notation(map *m, const kept_text *text, work *w);
outcome map_read_drawing(map *m, const kept_text *text, const kept_text *walls, work *w);

/* Adds `count` cells at `*added`, for the caller to fill. */
outcome map_grow(map *m, char **added, size_t count, work *w);

/* `reading` says what was counted as a cell, if the row is not as long as the first. */
outcome map_end_row(map *m, const char *reading, work *w);

#endif
