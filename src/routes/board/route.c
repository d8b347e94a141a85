#include "question/types/square.h"
#include "routes/board/shared.h"

#include <stdio.h>
#include <stdlib.h>

enum { TO = BOARD_PARAMETER_COUNT };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&ONE_CELL),
    [TO] = {"to", &ONE_CELL, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"piece", "reachable", "moves", "path", "squares", NULL};

static bool check_route(const arguments *a, problem *p) {
    return board_check(a, GS_MAX_MAZE_CELLS, p);
}

static void record_path(record *r, cell_list path) {
    record_list(r, "path");
    for (const gs_cell *cell = path.start; cell < path.end; cell++) {
        record_list(r, NULL);
        record_count(r, NULL, (unsigned long)cell->x);
        record_count(r, NULL, (unsigned long)cell->y);
        record_list_end(r);
    }
    record_list_end(r);
}

static void record_squares(record *r, cell_list path) {
    record_list(r, "squares");
    for (const gs_cell *cell = path.start; cell < path.end; cell++) {
        char name[sizeof "a-2147483648"];
        snprintf(name, sizeof name, "%c%d", 'a' + cell->x, cell->y + 1);
        record_text(r, NULL, span_of(name));
    }
    record_list_end(r);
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

    record_text(r, "piece", buffer_span(&piece->spelling));
    record_bool(r, "reachable", path != NULL);
    if (path) {
        record_quoted_count(r, "moves", moves);
        record_path(r, (cell_list){path, path + moves + 1});
    }
    if (path && has_names)
        record_squares(r, (cell_list){path, path + moves + 1});
    free(path);
    /* A path that is too long for the reply is refused before it is copied there. */
    return found == DONE ? question_reserve(q, r->text.length, 0) : found;
}

const operation BOARD_ROUTE = {
    .path = "/board/route",
    .summary = "A shortest path of any piece on a board with edges and blocked cells",
    .example = "/board/route?piece=knight&from=a1&to=c2",
    .parameters = PARAMETERS,
    .check = check_route,
    .estimate = board_estimate,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
