#include "routes/board/shared.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* For each cell: writing it in the reply, and trying one leap's directions from it. */
    WRITING_NANOSECONDS = 25,
    LEAP_NANOSECONDS = 40,
    /* Its distance, and its place in the search's queue or else in the path. */
    WORKING_BYTES_PER_CELL = sizeof(int32_t) + sizeof(gs_cell)
};

/* `side` is WIDTH or HEIGHT. */
static size_t length_of(const arguments *a, size_t side) {
    const map *m = argument_value(a, THE_MAP);
    if (m)
        return side == WIDTH ? m->width : m->height;
    bool is_huge = mpz_cmp_ui(argument_integer(a, side), GS_MAX_MAZE_CELLS) > 0;
    return is_huge ? GS_MAX_MAZE_CELLS + 1 : argument_count(a, side);
}

static size_t cell_count(const arguments *a) {
    return length_of(a, WIDTH) * length_of(a, HEIGHT);
}

/* Like 7,7 (h8). */
static excerpt spell_cell(gs_cell cell) {
    excerpt spelt = {"a cell"};
    if (cell.x < FILE_LETTERS && cell.y < GS_MAX_MAZE_CELLS)
        snprintf(spelt.text, sizeof spelt.text, "%d,%d (%s)", cell.x, cell.y,
                 square_name_of(cell.x, cell.y).text);
    else if (cell.x < GS_MAX_MAZE_CELLS && cell.y < GS_MAX_MAZE_CELLS)
        snprintf(spelt.text, sizeof spelt.text, "%d,%d", cell.x, cell.y);
    return spelt;
}

static bool check_cells(const arguments *a, size_t index, problem *p) {
    gs_maze board = {(int32_t)length_of(a, WIDTH), (int32_t)length_of(a, HEIGHT), .cells = NULL};
    const char *name = a->slots[index].rule->name;
    cell_list cells = cells_of(argument_value(a, index));
    for (const gs_cell *cell = cells.start; cell != cells.end; cell++)
        if (!gs_maze_holds(&board, *cell))
            return problem_set(
                p, INVALID_PARAMETER, name,
                "%s in %s is off the board, which runs from 0,0 (a1) at the lower left to %s",
                spell_cell(*cell).text, name,
                spell_cell((gs_cell){board.width - 1, board.height - 1}).text);
    return true;
}

bool board_check(const arguments *a, problem *p) {
    size_t most_cells =
        argument_value_of(a, SVG_FORMAT.parameters) ? MAX_PICTURE_CELLS : GS_MAX_MAZE_CELLS;
    bool has_map = argument_is_given(a, THE_MAP);
    if (has_map && (argument_is_given(a, WIDTH) || argument_is_given(a, HEIGHT)))
        return problem_set(p, INVALID_PARAMETER, "map",
                           "give either map, or width and height, but not both");
    const char *longer = length_of(a, HEIGHT) > length_of(a, WIDTH) ? "height" : "width";
    if (cell_count(a) > most_cells)
        return problem_set(p, LIMIT_EXCEEDED, has_map ? "map" : longer,
                           "the board may have at most %zu cells here; make it smaller",
                           most_cells);
    for (size_t i = 0; i < a->own; i++) {
        const parameter_type *type = a->slots[i].rule->type;
        if ((type == &ONE_CELL || type == &SOME_CELLS || type == &ANY_CELLS) &&
            !check_cells(a, i, p))
            return false;
    }
    return true;
}

estimate board_estimate(const arguments *a) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    size_t nanoseconds = WRITING_NANOSECONDS + LEAP_NANOSECONDS * piece->leaps.count;
    return (estimate){.microseconds =
                          CHEAP_ROUTE_MICROSECONDS + cell_count(a) * nanoseconds / 1000};
}

static const char *drawn_at(const map *m, gs_cell cell) {
    return &m->cells.data[(m->height - 1 - (size_t)cell.y) * m->width + (size_t)cell.x];
}

static void copy_map(gs_maze *maze, const map *m) {
    for (gs_cell start = {0, 0}; start.y < maze->height; start.y++) {
        const char *drawn = drawn_at(m, start);
        int32_t *row = gs_maze_at(maze, start);
        for (size_t x = 0; x < m->width; x++)
            row[x] = drawn[x] == MAP_FREE ? GS_UNREACHED : GS_BLOCKED;
    }
}

static void fill(gs_maze *maze, cell_list cells, int32_t value) {
    for (const gs_cell *cell = cells.start; cell != cells.end; cell++)
        *gs_maze_at(maze, *cell) = value;
}

outcome board_search(gs_maze *maze, question *q, board_limits limits) {
    const arguments *a = &q->arguments;
    if (!board_check(a, &q->work.problem))
        return FAILED;
    outcome ready = question_reserve(q, 0, cell_count(a) * WORKING_BYTES_PER_CELL);
    if (ready == DONE)
        ready = work_after(&q->work, gs_maze_set(maze, length_of(a, WIDTH), length_of(a, HEIGHT)));
    if (ready != DONE)
        return ready;
    const map *m = argument_value(a, THE_MAP);
    if (m)
        copy_map(maze, m);
    fill(maze, cells_of(argument_value(a, BLOCKED)), GS_BLOCKED);
    if (m && limits.target && *drawn_at(m, *limits.target) == MAP_PIECE)
        *gs_maze_at(maze, *limits.target) = GS_UNREACHED;
    fill(maze, cells_of(argument_value(a, FROM)), 0);

    const named_piece *piece = argument_value(a, THE_PIECE);
    bool is_limited = limits.most_moves && mpz_fits_ulong_p(limits.most_moves);
    return work_after(
        &q->work,
        gs_maze_search(maze, &piece->leaps, is_limited ? mpz_get_ui(limits.most_moves) : ULONG_MAX,
                       limits.ends_at_target ? limits.target : NULL, work_context(&q->work)));
}

outcome board_path(gs_cell **path, const gs_maze *maze, question *q, gs_cell target) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    int32_t moves = *gs_maze_at(maze, target);
    *path = moves < 0 ? NULL : malloc(((size_t)moves + 1) * sizeof **path);
    if (*path)
        gs_maze_path(*path, maze, &piece->leaps, target);
    return work_after(&q->work, *path || moves < 0 ? GS_OK : GS_NO_MEMORY);
}
