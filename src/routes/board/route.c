#include "routes/board/board.h"

enum { TO = BOARD_PARAMETER_COUNT };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&ONE_CELL),
    [TO] = {"to", &ONE_CELL, .required = true},
    {.name = NULL},
};

enum { PIECE_FIELD, REACHABLE_FIELD, MOVES_FIELD, PATH_FIELD, SQUARES_FIELD };
static const char *const FIELDS[] = {"piece", "reachable", "moves", "path", "squares", NULL};

static void record_path(record *r, size_t field, const board *b, const buffer *path) {
    if (!record_wants(r, field))
        return;
    board_write_path(record_open(r, field), b, cells_in(path), field == SQUARES_FIELD);
    record_close(r, field);
}

static outcome answer_route(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    board *b = NULL;
    buffer path = {.budget = q->work.memory};
    outcome found = board_search(&b, q, true, NULL);
    if (found == DONE)
        found = board_path(&path, b, q);
    board_finish(q);

    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_bool(r, REACHABLE_FIELD, path.length > 0);
    if (found == DONE && path.length > 0) {
        record_quoted_count(r, MOVES_FIELD, path.length / sizeof(gs_cell) - 1);
        record_path(r, PATH_FIELD, b, &path);
        if (b->width <= FILE_LETTERS)
            record_path(r, SQUARES_FIELD, b, &path);
    }
    buffer_free(&path);
    return found;
}

const operation BOARD_ROUTE = {
    .path = "/board/route",
    .summary = "A shortest path of any piece on a board with edges and blocked cells",
    .example = "/board/route?piece=knight&from=a1&to=c2",
    .parameters = PARAMETERS,
    .plan = board_plan,
    .prepare = board_prepare,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
