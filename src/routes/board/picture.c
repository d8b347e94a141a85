#include "routes/board/board.h"

enum { MOVES = BOARD_PARAMETER_COUNT, TO };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&SOME_CELLS),
    [MOVES] = {.name = "moves", .type = &COUNT},
    [TO] = {.name = "to", .type = &ONE_CELL},
    {.name = NULL},
};

static outcome check_one_start(const board_state *s, work *w) {
    cell_list starts = cells_in(&s->placing.starts.cells);
    for (const gs_cell *cell = starts.start; board_target(s) && cell < starts.end; cell++)
        if (cell->x != starts.start->x || cell->y != starts.start->y)
            return work_refuse(w, INVALID_PARAMETER, "to",
                               "a path needs one start; give one cell in from, or leave out to");
    return OK;
}

static outcome draw_board(record *r, question *q) {
    const arguments *a = &q->arguments;
    const named_piece *piece = argument_value(a, THE_PIECE);
    mpz_srcptr most_moves = argument_integer(a, MOVES);
    board_state *s = NULL;
    buffer path = {.budget = q->work.memory};
    outcome found = board_search(&s, q, (search_scope){.target = TO, .most_moves = most_moves});
    if (found == OK)
        found = check_one_start(s, &q->work);
    if (found == OK && board_target(s))
        found = board_path(&path, s, q);
    if (found == OK) {
        bool cut_short = most_moves && mpz_cmp_si(most_moves, s->searching.maze.farthest) == 0;
        picture out = picture_open(r, a);
        svg_board(&out, &(board_scene){.maze = &s->searching.maze,
                                       .free_cells = s->searching.free_cells,
                                       .piece = buffer_span(&piece->spelling),
                                       .name = piece_name(piece),
                                       .cut_short = cut_short,
                                       .target = board_target(s),
                                       .numbering = s->placing.numbering,
                                       .wants_numbers = argument_is_given(a, COORDINATES),
                                       .path = path.length > 0 ? cells_in(&path).start : NULL});
        picture_close(r);
    }
    buffer_free(&path);
    return found;
}

const operation BOARD_PICTURE = {
    .path = "/board.svg",
    .summary = "A picture of the fewest moves to every cell of a board, and of a path",
    .example = "/board.svg?piece=knight&from=a1&to=h8",
    .parameters = PARAMETERS,
    .prepare = board_prepare,
    .format = &SVG_FORMAT,
    .answer = draw_board,
};
