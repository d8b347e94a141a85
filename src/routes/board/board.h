/* What the routes about a real board share. A question is settled in three steps, and each keeps
 * its result in the route's state for the next row of a batch:
 *
 *   Step       Keeps                              Until
 *   ---------  ---------------------------------  -------------------------------------------
 *   board.c    The board, and its map as read     A row has another map, legend or size
 *   placing.c  The cells of from, to and blocked  The board, that value or `coordinates` changes
 *   search.c   The maze, with `blocked` in it     The board changes. Other blocked cells are
 *                                                 only swapped in
 *
 * Two serial numbers tell what has changed: each value that is read has one, and so has each board.
 */
#ifndef ROUTES_BOARD_BOARD_H
#define ROUTES_BOARD_BOARD_H

#include "gridsolve/paths.h"
#include "gridsolve/search.h"
#include "map/reading.h"
#include "routes/board/cells.h"
#include "routes/pictures.h"

/* The parameters that each of these routes starts with. */
enum {
    THE_PIECE,
    FROM,
    WIDTH,
    HEIGHT,
    THE_MAP,
    BLOCKED,
    THE_WALLS,
    THE_FREE,
    COORDINATES,
    DIAGONALS,
    BOARD_PARAMETER_COUNT,
    NO_TARGET = MAX_PARAMETERS
};

#define SIDE_PARAMETER(name)                                                                       \
    { (name), &COUNT, .min = 1, .fallback = "8", .claims_its_word = true, .implied_by = "map" }

#define BOARD_PARAMETERS(type_of_from)                                                             \
    [THE_PIECE] = PIECE_PARAMETER, [FROM] = {"from", type_of_from, .required = true},              \
    [WIDTH] = SIDE_PARAMETER("width"), [HEIGHT] = SIDE_PARAMETER("height"),                        \
    [THE_MAP] = {.name = "map", .type = &MAP},                                                     \
    [BLOCKED] = {"blocked", &ANY_CELLS, .claims_its_word = true},                                  \
    [THE_WALLS] = {.name = "walls", .type = &WALLS}, [THE_FREE] = {.name = "free", .type = &FREE}, \
    [COORDINATES] = {"coordinates", &CHOICE, .choices = "bottom-left, top-left, row-column"},      \
    [DIAGONALS] = {"diagonals", &CHOICE, .fallback = "any", .choices = "any, one-free, both-free"}

/* The legend that a question has in its parameter `walls` and in `free`, which comes next. */
legend_text legend_of(const arguments *a, size_t walls);

typedef struct {
    const gs_cell *start, *end;
} cell_list;

static inline cell_list cells_in(const buffer *b) {
    static const gs_cell NONE;
    const gs_cell *start = b->data ? (const void *)b->data : &NONE;
    return (cell_list){start, start + b->length / sizeof *start};
}

/* A board, which lasts until a row has another map or, with no map, another size. */
typedef struct {
    size_t serial; /* rises whenever it becomes another board */
    int32_t width, height;
    map *map; /* that of `reading`, or NULL if it has none */
    reading reading;
} board;

/* What a parameter's cells are found from. */
typedef struct {
    size_t board_serial, value_serial;
    coordinates numbering;
} placing_key;

static inline bool same_placing_key(placing_key a, placing_key b) {
    return a.board_serial == b.board_serial && a.value_serial == b.value_serial &&
           a.numbering == b.numbering;
}

typedef struct {
    buffer cells;    /* of gs_cell */
    placing_key key; /* all zeros if they could not be found */
} placed_cells;

/* Where a question's cells are, which holds until its answer is written. */
typedef struct {
    coordinates numbering;
    placed_cells starts, target, blocked;
    bool target_is_free; /* even if its cell is blocked, since it is a mark or a piece to take */
} placing;

/* A board as the solver takes it, which lasts as long as that board. The distances in the maze are
 * those of the last search, and hold until the next. */
typedef struct {
    size_t board_serial;
    placing_key blocked_key;
    gs_maze maze;
    int32_t free_cells; /* of the maze */
    gs_search *search;
    gs_paths *paths;       /* NULL unless paths.c is counting; here so that its memory is charged */
    buffer closed, opened; /* the cells that `blocked` has closed, and that the ends have opened */
} searching;

typedef struct {
    board board;
    placing placing;
    searching searching;
} board_state;

/* The hooks of these routes, but for `answer`. */
outcome board_plan(question *q);
outcome board_prepare(estimate *cost, question *q);

/* How far a search has to go. */
typedef struct {
    size_t target; /* the place of the route's parameter `to`, or NO_TARGET */
    bool ends_at_target;
    mpz_srcptr most_moves; /* or NULL */
} search_scope;

/* Reads the question's board, searches it, and points `searched` at the state. */
outcome board_search(board_state **searched, question *q, search_scope scope);

/* Frees the maze, which the next search then lays out anew. */
void searching_clear(searching *s);

/* After a search, puts the cells of a shortest path to the target into `path`, if there is one. */
outcome board_path(buffer *path, const board_state *s, question *q);

/* Makes `b` the question's board, and gives the question any warning about it. */
outcome board_read(board *b, question *q);

/* Reads any map that all the rows of a batch share, so that a fault in it fails the request. */
outcome board_read_shared(board *b, question *q);

/* About how many cells board_read would find, and at most as many as a board may have. */
size_t board_estimate_cells(const board *b, const arguments *a);

/* Finds the question's cells on the board `b`, and refuses any that is not on it. */
outcome placing_read(placing *p, const board *b, size_t target, question *q);

/* The question's target, or NULL if it has none. */
static inline const gs_cell *board_target(const board_state *s) {
    return s->placing.target.cells.length > 0 ? cells_in(&s->placing.target.cells).start : NULL;
}

/* Appends a path as a JSON array of pairs of numbers or, on a narrow enough board, of names. */
void board_write_path(buffer *out, const board_state *s, cell_list path, bool as_names);

#endif
