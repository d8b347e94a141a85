#include "routes/board/shared.h"

#include <stdlib.h>

enum { TO = BOARD_PARAMETER_COUNT };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&ONE_CELL),
    [TO] = {"to", &ONE_CELL, .required = true},
    {.name = NULL},
};

enum { PIECE_FIELD, REACHABLE_FIELD, MOVES_FIELD, PATH_FIELD, SQUARES_FIELD };
static const char *const FIELDS[] = {"piece", "reachable", "moves", "path", "squares", NULL};

static void record_path(record *r, size_t field, cell_list path) {
    buffer *out = record_open(r, field);
    if (!out)
        return;
    for (const gs_cell *cell = path.start; cell < path.end; cell++) {
        buffer_add(out, cell == path.start ? "[" : ",");
        buffer_add(out, field == SQUARES_FIELD ? "\"" : "[");
        if (field == SQUARES_FIELD) {
            buffer_add(out, square_name_of(cell->x, cell->y).text);
        } else {
            decimal_word(out, (unsigned long)cell->x);
            buffer_add(out, ",");
            decimal_word(out, (unsigned long)cell->y);
        }
        buffer_add(out, field == SQUARES_FIELD ? "\"" : "]");
    }
    buffer_add(out, "]");
    record_close(r, field);
}

static outcome answer_route(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    const gs_cell *target = cells_of(argument_value(&q->arguments, TO)).start;
    gs_maze maze;
    gs_cell *path = NULL;
    gs_maze_init(&maze);
    outcome found = board_search(&maze, q, (board_limits){target, .ends_at_target = true});
    if (found == DONE)
        found = board_path(&path, &maze, q, *target);
    size_t moves = path ? (size_t)*gs_maze_at(&maze, *target) : 0;
    bool has_names = maze.width <= FILE_LETTERS;
    gs_maze_clear(&maze);

    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_bool(r, REACHABLE_FIELD, path != NULL);
    if (path) {
        record_quoted_count(r, MOVES_FIELD, moves);
        record_path(r, PATH_FIELD, (cell_list){path, path + moves + 1});
    }
    if (path && has_names)
        record_path(r, SQUARES_FIELD, (cell_list){path, path + moves + 1});
    free(path);
    return found;
}

const operation BOARD_ROUTE = {
    .path = "/board/route",
    .summary = "A shortest path of any piece on a board with edges and blocked cells",
    .example = "/board/route?piece=knight&from=a1&to=c2",
    .parameters = PARAMETERS,
    .check = board_check,
    .estimate = board_estimate,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
