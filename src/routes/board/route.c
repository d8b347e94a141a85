#include "routes/board/board.h"

enum { TO = BOARD_PARAMETER_COUNT };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&ONE_CELL),
    [TO] = {"to", &ONE_CELL, .required = true},
    {.name = NULL},
};

enum { PIECE_FIELD, REACHABLE_FIELD, MOVES_FIELD, PATH_FIELD, SQUARES_FIELD };
static const char *const FIELDS[] = {"piece", "reachable", "moves", "path", "squares", NULL};

static void record_path(record *r, size_t field, const board_state *s, const buffer *path) {
    if (record_wants(r, field)) {
        board_write_path(record_open(r, field), s, cells_in(path), field == SQUARES_FIELD);
        record_close(r, field);
    }
}

static outcome answer_route(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    board_state *s = NULL;
    buffer path = {.budget = q->work.memory};
    outcome found = board_search(&s, q, (search_scope){.target = TO, .ends_at_target = true});
    if (found == OK)
        found = board_path(&path, s, q);
    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_bool(r, REACHABLE_FIELD, path.length > 0);
    if (found == OK && path.length > 0) {
        if (!question_is_batch(q))
            searching_clear(&s->searching); /* a long path needs the memory */
        record_quoted_count(r, MOVES_FIELD, path.length / sizeof(gs_cell) - 1);
        record_path(r, PATH_FIELD, s, &path);
        if (s->board.width <= FILE_LETTERS)
            record_path(r, SQUARES_FIELD, s, &path);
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
