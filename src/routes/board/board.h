/* What the routes about a real board share: their first parameters, the board, and its search. */
#ifndef ROUTES_BOARD_BOARD_H
#define ROUTES_BOARD_BOARD_H

#include "gridsolve/paths.h"
#include "gridsolve/search.h"
#include "routes/board/map.h"
#include "routes/pictures.h"

/* A route's parameters start with these. If it has a target, that is its one ONE_CELL after them.
 */
enum {
    THE_PIECE,
    FROM,
    WIDTH,
    HEIGHT,
    THE_MAP,
    BLOCKED,
    THE_WALLS,
    COORDINATES,
    DIAGONALS,
    BOARD_PARAMETER_COUNT
};

#define BOARD_PARAMETERS(type_of_from)                                                             \
    [THE_PIECE] = PIECE_PARAMETER, [FROM] = {"from", type_of_from, .required = true},              \
    [WIDTH] = {"width", &COUNT, .min = 1, .fallback = "8"},                                        \
    [HEIGHT] = {"height", &COUNT, .min = 1, .fallback = "8"},                                      \
    [THE_MAP] = {.name = "map", .type = &MAP},                                                     \
    [BLOCKED] = {.name = "blocked", .type = &ANY_CELLS},                                           \
    [THE_WALLS] = {"walls", &WALLS, .is_no_column = true},                                         \
    [COORDINATES] = {"coordinates", &CHOICE, .is_no_column = true,                                 \
                     .choices = "bottom-left, top-left, row-column"},                              \
    [DIAGONALS] = {"diagonals", &CHOICE, .is_no_column = true, .fallback = "any",                  \
                   .choices = "any, one-free, both-free"}

typedef struct {
    const gs_cell *start, *end;
} cell_list;

static inline cell_list cells_in(const buffer *b) {
    static const gs_cell NONE;
    const gs_cell *start = b->data ? (const void *)b->data : &NONE;
    return (cell_list){start, start + b->length / sizeof *start};
}

/* The routes' state, so that rows which share a map read it and lay it out only once. */
typedef struct {
    /* The question at hand. Each buffer holds gs_cell. */
    int32_t width, height;
    coordinates numbering;
    buffer starts, target, blocked;
    bool is_read, has_map, target_is_free;

    /* The map and `blocked`, and what they were read from. */
    map map;
    stamp map_stamp, blocked_stamp;
    uint32_t start_mark, target_mark; /* whose cells `starts` and `target` hold, or 0 */
    kept_text walls;
    coordinates blocked_numbering;

    /* The maze, if there is a search, and the cells in it that only this question counts as free.
     */
    gs_maze maze;
    gs_search *search;
    gs_paths *paths; /* or NULL; here so that it is charged with the state, until board_finish */
    bool has_blocked_cells;
    buffer opened;
} board;

/* The hooks of every such route. */
outcome board_plan(question *q);
outcome board_prepare(question *q);

/* Reads the question's board unless board_prepare just has, and searches it: until the target is
 * reached if `ends_at_target`, and for `most_moves`, which may be NULL. Whatever the outcome,
 * board_finish follows. */
outcome board_search(board **searched, question *q, bool ends_at_target, mpz_srcptr most_moves);
void board_finish(question *q);

/* NULL if the question has none. */
static inline const gs_cell *board_target(const board *b) {
    return b->target.length > 0 ? cells_in(&b->target).start : NULL;
}

/* Writes the cells of a shortest path to the target into `path`, or none if there is none. */
outcome board_path(buffer *path, const board *b, question *q);

/* Sets the board's `numbering`, which `walls` does not let numbers go without. `target` is a slot.
 */
outcome board_read_numbering(board *b, const arguments *a, size_t target, work *w);

/* Sets `out` to the cells of the parameter in that slot, which have to lie on the board. */
outcome board_place_cells(buffer *out, const board *b, size_t index, question *q);

/* Appends a path as a JSON array of numbers, or of names, which the board has to be narrow enough
 * for. */
void board_write_path(buffer *out, const board *b, cell_list path, bool as_names);

#endif
