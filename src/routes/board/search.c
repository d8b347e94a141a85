/* The state and the hooks of the routes about a real board, and its search. Rows that share a board
 * share one maze, in which each search changes only the cells of its own question. */
#include "routes/board/board.h"

enum {
    /* For each cell and each leap: trying its directions, and writing the cell in the reply. */
    LEAP_NANOSECONDS = 40,
    /* Its distance, and its place in the search's queue, with an eighth more for huge pages. */
    WORKING_BYTES_PER_CELL = 2 * sizeof(int32_t) + 1
};

void searching_clear(searching *s) {
    gs_search_free(s->search);
    gs_maze_clear(&s->maze);
    buffer_free(&s->closed);
    buffer_free(&s->opened);
    *s = (searching){.search = NULL};
}

static void clear(void *state) {
    board_state *s = state;
    reading_clear(&s->board.reading);
    buffer_free(&s->placing.starts.cells);
    buffer_free(&s->placing.target.cells);
    buffer_free(&s->placing.blocked.cells);
    searching_clear(&s->searching);
}

/* The state's buffers are left out, since they charge the budget themselves. */
static size_t bytes(const void *state) {
    const searching *s = &((const board_state *)state)->searching;
    return (size_t)s->maze.width * (size_t)s->maze.height * WORKING_BYTES_PER_CELL +
           (s->paths ? gs_paths_bytes(s->paths) : 0);
}

static const state_type STATE = {.size = sizeof(board_state), .clear = clear, .bytes = bytes};

static size_t cell_count(const board *b) {
    return (size_t)b->width * (size_t)b->height;
}

outcome board_plan(question *q) {
    board_state *s = question_state(q, &STATE);
    return s ? board_read_shared(&s->board, q) : work_after(&q->work, GS_NO_MEMORY);
}

static size_t microseconds_for(size_t cells, const question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    return cells * (1 + piece->leaps.count) * LEAP_NANOSECONDS / 1000;
}

outcome board_prepare(estimate *cost, question *q) {
    board_state *s = question_state(q, &STATE);
    if (!s)
        return work_after(&q->work, GS_NO_MEMORY);
    cost->microseconds += microseconds_for(board_estimate_cells(&s->board, &q->arguments), q);
    return OK;
}

/* A row's own map is parsed only here, as part of its answer, so that a batch parses it just once.
 * It may have more cells than board_prepare estimated, and so need a worker after all. */
static outcome find_board_and_cells(board_state *s, size_t target, question *q) {
    size_t estimated = board_estimate_cells(&s->board, &q->arguments);
    outcome read = board_read(&s->board, q);
    if (read == OK)
        read = placing_read(&s->placing, &s->board, target, q);
    /* A cell that cannot be found is often the first sign that the legend is wrong. */
    if (read == FAILED && q->warning[0] && q->work.problem.code == INVALID_PARAMETER)
        problem_add_advice(&q->work.problem, q->warning);
    if (read != OK || cell_count(&s->board) <= estimated)
        return read;
    return pace_allow(&q->work, microseconds_for(cell_count(&s->board) - estimated, q));
}

static void block_walls(searching *s, const map *m) {
    gs_maze *maze = &s->maze;
    const cell_kind *kinds = tally_at(&m->tally, 0);
    for (int32_t y = 0; y < maze->height; y++) {
        const uint32_t *drawn = map_row(m, (size_t)(maze->height - 1 - y));
        int32_t *row = gs_maze_at(maze, (gs_cell){0, y});
        for (size_t x = 0; x < m->width; x++)
            row[x] = kinds[drawn[x]].is_blocked ? GS_BLOCKED : GS_UNREACHED;
    }
    for (size_t kind = 0; kind < tally_size(&m->tally); kind++)
        s->free_cells -= kinds[kind].is_blocked ? (int32_t)kinds[kind].count : 0;
}

static gs_status lay_out_maze(searching *s, const board *b, budget *memory) {
    searching_clear(s);
    s->closed.budget = s->opened.budget = memory;
    s->board_serial = b->serial;
    gs_status status = gs_maze_set(&s->maze, (size_t)b->width, (size_t)b->height);
    if (status != GS_OK)
        return status;
    s->free_cells = b->width * b->height;
    if (b->map)
        block_walls(s, b->map);
    s->search = gs_search_new(&s->maze);
    return s->search ? GS_OK : GS_NO_MEMORY;
}

/* Blocks or frees `cells`. Those that this changes are added to `changed`, unless that is NULL. */
static void set_cells(searching *s, const buffer *cells, bool are_blocked, buffer *changed) {
    gs_maze *maze = &s->maze;
    cell_list list = cells_in(cells);
    for (const gs_cell *cell = list.start; cell < list.end; cell++) {
        if ((*gs_maze_at(maze, *cell) == GS_BLOCKED) == are_blocked)
            continue;
        *gs_maze_at(maze, *cell) = are_blocked ? GS_BLOCKED : GS_UNREACHED;
        s->free_cells += are_blocked ? -1 : 1;
        if (changed)
            buffer_append(changed, cell, sizeof *cell);
    }
}

/* Takes the last question out of the maze, and puts this one in. The next run of the search
 * takes out the old distances. */
static buffer_state set_question(searching *s, const placing *p) {
    set_cells(s, &s->opened, true, NULL);
    buffer_restart(&s->opened);
    if (!same_placing_key(s->blocked_key, p->blocked.key)) {
        set_cells(s, &s->closed, false, NULL);
        buffer_restart(&s->closed);
        set_cells(s, &p->blocked.cells, true, &s->closed);
        s->blocked_key = p->blocked.key;
    }
    set_cells(s, &p->starts.cells, false, &s->opened);
    if (p->target_is_free)
        set_cells(s, &p->target.cells, false, &s->opened);
    return s->closed.state != BUFFER_OK ? s->closed.state : s->opened.state;
}

static outcome set_up(board_state *state, question *q) {
    searching *s = &state->searching;
    outcome ready = question_hold_memory(q, cell_count(&state->board) * WORKING_BYTES_PER_CELL);
    if (ready == OK && (!s->search || s->board_serial != state->board.serial))
        ready = work_after(&q->work, lay_out_maze(s, &state->board, q->work.memory));
    if (ready == OK)
        ready = work_after_writing(&q->work, set_question(s, &state->placing));
    if (ready != OK)
        searching_clear(s); /* its changes may not all be on record */
    return ready;
}

outcome board_search(board_state **searched, question *q, search_scope scope) {
    board_state *s = *searched = question_state(q, &STATE);
    if (!s)
        return work_after(&q->work, GS_NO_MEMORY);
    outcome ready = find_board_and_cells(s, scope.target, q);
    if (ready == OK)
        ready = set_up(s, q);
    if (ready != OK)
        return ready;
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    const size_t *rule = argument_value(&q->arguments, DIAGONALS);
    cell_list starts = cells_in(&s->placing.starts.cells);
    gs_search_plan plan = {.piece = &piece->leaps,
                           .diagonals = (gs_diagonals)*rule,
                           .starts = starts.start,
                           .start_count = (size_t)(starts.end - starts.start),
                           .goal = scope.ends_at_target ? board_target(s) : NULL};
    if (plan.goal && *gs_maze_at(&s->searching.maze, *plan.goal) == GS_BLOCKED) {
        plan.is_limited = true; /* to no move, since none could reach it */
    } else if (scope.most_moves && mpz_fits_ulong_p(scope.most_moves)) {
        plan.is_limited = true;
        plan.most_moves = mpz_get_ui(scope.most_moves);
    }
    return work_after(&q->work, gs_search_run(s->searching.search, &plan, work_context(&q->work)));
}

outcome board_path(buffer *path, const board_state *s, question *q) {
    int32_t moves = *gs_maze_at(&s->searching.maze, *board_target(s));
    if (moves < 0)
        return OK;
    size_t size = ((size_t)moves + 1) * sizeof(gs_cell);
    gs_cell *cells = (void *)buffer_room(path, size);
    if (!cells)
        return work_after_writing(&q->work, path->state);
    path->length = size;
    return work_after(&q->work, gs_search_path(cells, s->searching.search, *board_target(s),
                                               work_context(&q->work)));
}
