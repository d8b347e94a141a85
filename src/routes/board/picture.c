#include "routes/board/shared.h"

#include <stdlib.h>

enum { MOVES = BOARD_PARAMETER_COUNT, TO };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&SOME_CELLS),
    [MOVES] = {.name = "moves", .type = &COUNT},
    [TO] = {.name = "to", .type = &ONE_CELL},
    {.name = NULL},
};

static bool has_one_start(const arguments *a) {
    cell_list starts = cells_of(argument_value(a, FROM));
    for (const gs_cell *cell = starts.start; cell != starts.end; cell++)
        if (cell->x != starts.start->x || cell->y != starts.start->y)
            return false;
    return true;
}

static bool check_picture(const arguments *a, problem *p) {
    return board_check(a, p) &&
           (!argument_is_given(a, TO) || has_one_start(a) ||
            problem_set(p, INVALID_PARAMETER, "to",
                        "a path needs one start; give one cell in from, or leave out to"));
}

static outcome draw_board(record *r, question *q) {
    const arguments *a = &q->arguments;
    const named_piece *piece = argument_value(a, THE_PIECE);
    board_limits limits = {
        .target = argument_is_given(a, TO) ? cells_of(argument_value(a, TO)).start : NULL,
        .most_moves = argument_integer(a, MOVES)};
    gs_maze maze;
    gs_cell *path = NULL;
    gs_maze_init(&maze);
    outcome found = board_search(&maze, q, limits);
    if (found == DONE && limits.target)
        found = board_path(&path, &maze, q, *limits.target);
    if (found == DONE) {
        bool cut_short = limits.most_moves && mpz_cmp_si(limits.most_moves, maze.farthest) == 0;
        picture out = picture_open(r, a);
        svg_board(&out, &(board_scene){&maze, buffer_span(&piece->spelling), cut_short,
                                       limits.target, path});
        picture_close(r);
    }
    free(path);
    gs_maze_clear(&maze);
    return found;
}

const operation BOARD_PICTURE = {
    .path = "/board.svg",
    .summary = "A picture of the fewest moves to every cell of a board, and of a path",
    .example = "/board.svg?piece=knight&from=a1&to=h8",
    .parameters = PARAMETERS,
    .check = check_picture,
    .estimate = board_estimate,
    .format = &SVG_FORMAT,
    .fields = PICTURE_FIELDS,
    .answer = draw_board,
};
