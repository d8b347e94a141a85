#include "routes/board/board.h"

#include <limits.h>

enum {
    /* For each cell and each leap: trying its directions, and writing the cell in the reply. */
    LEAP_NANOSECONDS = 40,
    /* Its distance, and its place in the search's queue. */
    WORKING_BYTES_PER_CELL = 2 * sizeof(int32_t)
};

static void drop_paths(board *b) {
    gs_paths_free(b->paths);
    b->paths = NULL;
}

static void drop_maze(board *b) {
    drop_paths(b);
    gs_search_free(b->search);
    gs_maze_clear(&b->maze);
    b->search = NULL;
    b->has_blocked_cells = false;
}

static void clear(void *state) {
    board *b = state;
    drop_maze(b);
    map_clear(&b->map);
    buffer *const buffers[] = {&b->starts, &b->target, &b->blocked, &b->walls.text, &b->opened};
    for (size_t i = 0; i < sizeof buffers / sizeof(buffer *); i++)
        buffer_free(buffers[i]);
}

/* The buffers charge the budget themselves. */
static size_t bytes(const void *state) {
    const board *b = state;
    return (size_t)b->maze.width * (size_t)b->maze.height * WORKING_BYTES_PER_CELL +
           (b->paths ? gs_paths_bytes(b->paths) : 0);
}

static board *board_of(question *q) {
    static const state_type STATE = {sizeof(board), NULL, clear, bytes};
    board *b = question_state(q, &STATE);
    if (b)
        b->starts.budget = b->blocked.budget = b->opened.budget = q->work.memory;
    return b;
}

/* The map, or NULL. One of only spaces is a map if it is drawn. */
static const kept_text *map_text(const arguments *a) {
    const kept_text *text = argument_value(a, THE_MAP);
    span written = text ? buffer_span(&text->text) : span_of("");
    bool is_blank = span_trim(written).length == 0;
    return !is_blank || (argument_is_given(a, THE_WALLS) && span_find(written, " ")) ? text : NULL;
}

static bool is_map_known(const board *b, const kept_text *text, const kept_text *walls) {
    if (!stamps_are_equal(b->map_stamp, text->stamp) || b->map.has_pieces != !walls)
        return false;
    return !walls || (walls->kind == b->walls.kind &&
                      span_equals(buffer_span(&walls->text), buffer_span(&b->walls.text)));
}

static void forget_board(board *b) {
    drop_maze(b);
    b->map_stamp = b->blocked_stamp = (stamp){NULL, 0};
    b->start_mark = b->target_mark = 0;
    b->width = b->height = 0;
}

static outcome read_map(board *b, const kept_text *text, question *q) {
    const kept_text *walls = argument_value(&q->arguments, THE_WALLS);
    if (is_map_known(b, text, walls))
        return DONE;
    forget_board(b);
    buffer_restart(&b->walls.text);
    if (walls) {
        buffer_append(&b->walls.text, walls->text.data, walls->text.length);
        b->walls.kind = walls->kind;
    }
    outcome read = map_read(&b->map, text, walls, &q->work);
    if (read == DONE)
        read = work_after_writing(&q->work, b->walls.text.state);
    if (read == DONE)
        b->map_stamp = text->stamp;
    return read;
}

/* A fault in a map that all rows share fails the whole request, unless they say how to read it. */
outcome board_plan(question *q) {
    const kept_text *text = map_text(&q->arguments);
    if (!text || (!argument_is_given(&q->arguments, THE_WALLS) && rows_give(&q->source, "walls")))
        return DONE;
    board *b = board_of(q);
    return b ? read_map(b, text, q) : work_after(&q->work, GS_NO_MEMORY);
}

/* `side` is WIDTH or HEIGHT. */
static size_t length_of(const board *b, const arguments *a, size_t side) {
    if (b->has_map)
        return side == WIDTH ? b->map.width : b->map.height;
    bool is_huge = mpz_cmp_ui(argument_integer(a, side), GS_MAX_MAZE_CELLS) > 0;
    return is_huge ? GS_MAX_MAZE_CELLS + 1 : argument_count(a, side);
}

static outcome check_size(const board *b, size_t width, size_t height, question *q) {
    bool is_picture = q->format == &SVG_FORMAT;
    size_t most_cells = is_picture ? MAX_PICTURE_CELLS : GS_MAX_MAZE_CELLS;
    if (width * height <= most_cells)
        return DONE;
    const char *longer = height > width ? "height" : "width";
    work_refuse(&q->work, LIMIT_EXCEEDED, b->has_map ? "map" : longer,
                "the board may have at most %zu cells here; make it smaller", most_cells);
    if (b->has_map && b->map.has_pieces)
        problem_add_advice(&q->work.problem,
                           "without walls, a number in map is that many free cells");
    return FAILED;
}

static outcome read_size(board *b, question *q) {
    const arguments *a = &q->arguments;
    const kept_text *text = map_text(a);
    work *w = &q->work;
    b->has_map = text != NULL;
    if (!text && argument_is_given(a, THE_WALLS))
        return work_refuse(w, INVALID_PARAMETER, "walls",
                           "walls says how to read a map, but map is missing or empty; give one, "
                           "or leave out walls");
    outcome read = text ? read_map(b, text, q) : DONE;
    if (read != DONE)
        return read;
    if (text && (argument_is_given(a, WIDTH) || argument_is_given(a, HEIGHT)))
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "give either map, or width and height, but not both");
    size_t width = length_of(b, a, WIDTH), height = length_of(b, a, HEIGHT);
    if (check_size(b, width, height, q) != DONE)
        return FAILED;
    if (!text && (b->map_stamp.value || (size_t)b->width != width || (size_t)b->height != height))
        forget_board(b);
    b->width = (int32_t)width;
    b->height = (int32_t)height;
    if (text && b->map.warning[0])
        question_warn(q, b->map.is_about_drawing ? ABOUT_THE_DRAWING : ABOUT_THE_MAP, "%s",
                      b->map.warning);
    else if (!text && a->slots[THE_MAP].is_empty)
        question_warn(q, ABOUT_THE_MAP,
                      "map is empty, so a board of %zu by %zu with no walls was used; give the "
                      "map's contents, or leave map out",
                      width, height);
    return DONE;
}

/* Keeps the maze's count of free cells in step. */
static void set_cell(gs_maze *maze, gs_cell cell, bool is_blocked) {
    maze->total += (*gs_maze_at(maze, cell) == GS_BLOCKED) - is_blocked;
    *gs_maze_at(maze, cell) = is_blocked ? GS_BLOCKED : GS_UNREACHED;
}

static outcome place_blocked(board *b, question *q) {
    const written_cells *cells = argument_value(&q->arguments, BLOCKED);
    if (cells && cells->looks_like_matrix)
        question_warn(q, ABOUT_THE_DRAWING,
                      "the lines of 0 and 1 in blocked were paired up into cells; give a matrix as "
                      "map, with walls=1");
    if (cells && stamps_are_equal(cells->stamp, b->blocked_stamp) &&
        b->blocked_numbering == b->numbering)
        return DONE;
    cell_list old = cells_in(&b->blocked);
    for (const gs_cell *cell = old.start; b->has_blocked_cells && cell < old.end; cell++)
        set_cell(&b->maze, *cell, b->has_map && (map_at(&b->map, *cell) & MAP_BLOCKED));
    b->has_blocked_cells = false;
    outcome placed = board_place_cells(&b->blocked, b, BLOCKED, q);
    b->blocked_stamp = cells && placed == DONE ? cells->stamp : (stamp){NULL, 0};
    b->blocked_numbering = b->numbering;
    return placed;
}

/* Finding a mark takes a pass over the map, so the last one is remembered. */
static outcome place_ends(buffer *out, uint32_t *known_mark, const board *b, size_t index,
                          question *q) {
    const written_cells *cells = argument_value(&q->arguments, index);
    if (cells->mark && cells->mark == *known_mark)
        return DONE;
    outcome placed = board_place_cells(out, b, index, q);
    *known_mark = placed == DONE ? cells->mark : 0;
    return placed;
}

static outcome read_board(board *b, question *q) {
    const arguments *a = &q->arguments;
    size_t target = FROM;
    for (size_t i = BOARD_PARAMETER_COUNT; i < a->own; i++)
        target = a->slots[i].rule->type == &ONE_CELL && a->slots[i].value ? i : target;
    outcome read = read_size(b, q);
    if (read == DONE)
        read = board_read_numbering(b, a, target, &q->work);
    if (read == DONE)
        read = place_ends(&b->starts, &b->start_mark, b, FROM, q);
    if (read == DONE)
        read = place_blocked(b, q);
    if (read != DONE || target == FROM)
        return read;
    read = place_ends(&b->target, &b->target_mark, b, target, q);
    const written_cells *written = argument_value(a, target);
    if (read != DONE || !b->has_map) {
        b->target_is_free = false;
        return read;
    }
    gs_cell cell = *cells_in(&b->target).start;
    bool is_piece = (map_at(&b->map, cell) & MAP_BLOCKED) && !map_has_wall(&b->map, cell);
    b->target_is_free = written->mark || is_piece;
    return DONE;
}

outcome board_prepare(question *q) {
    board *b = board_of(q);
    if (!b)
        return work_after(&q->work, GS_NO_MEMORY);
    outcome read = read_board(b, q);
    b->is_read = read == DONE;
    /* A cell that cannot be found is often the first sign that the map was misread. */
    if (read == FAILED && q->warned == ABOUT_THE_MAP && q->work.problem.code == INVALID_PARAMETER)
        problem_add_advice(&q->work.problem, q->warning);
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    q->foreseen.microseconds +=
        (size_t)b->width * (size_t)b->height * (1 + piece->leaps.count) * LEAP_NANOSECONDS / 1000;
    return read;
}

static gs_status lay_out_maze(board *b) {
    gs_status status = gs_maze_set(&b->maze, (size_t)b->width, (size_t)b->height);
    if (status != GS_OK)
        return status;
    int32_t walls = 0;
    for (int32_t y = 0; b->has_map && y < b->height; y++) {
        const uint8_t *drawn =
            (const uint8_t *)b->map.cells.data + (size_t)(b->height - 1 - y) * b->map.width;
        int32_t *row = gs_maze_at(&b->maze, (gs_cell){0, y});
        for (size_t x = 0; x < b->map.width; x++) {
            int32_t is_wall = drawn[x] / MAP_BLOCKED;
            row[x] = GS_UNREACHED + is_wall * (GS_BLOCKED - GS_UNREACHED);
            walls += is_wall;
        }
    }
    b->maze.total = b->width * b->height - walls;
    b->search = gs_search_new(&b->maze);
    return b->search ? GS_OK : GS_NO_MEMORY;
}

static void open_cells(board *b, const buffer *cells) {
    cell_list list = cells_in(cells);
    for (const gs_cell *cell = list.start; cell < list.end; cell++) {
        if (*gs_maze_at(&b->maze, *cell) == GS_BLOCKED && buffer_room(&b->opened, sizeof *cell)) {
            buffer_append(&b->opened, cell, sizeof *cell);
            set_cell(&b->maze, *cell, false);
        }
    }
}

static outcome set_up(board *b, question *q) {
    outcome ready = b->is_read ? DONE : read_board(b, q);
    b->is_read = false;
    if (ready == DONE)
        ready =
            question_reserve(q, 0, (size_t)b->width * (size_t)b->height * WORKING_BYTES_PER_CELL);
    if (ready == DONE && !b->search)
        ready = work_after(&q->work, lay_out_maze(b));
    if (ready != DONE)
        return ready;
    cell_list blocked = cells_in(&b->blocked);
    for (const gs_cell *cell = blocked.start; !b->has_blocked_cells && cell < blocked.end; cell++)
        set_cell(&b->maze, *cell, true);
    b->has_blocked_cells = true;
    open_cells(b, &b->starts);
    if (b->target_is_free)
        open_cells(b, &b->target);
    return work_after_writing(&q->work, b->opened.state);
}

outcome board_search(board **searched, question *q, bool ends_at_target, mpz_srcptr most_moves) {
    board *b = *searched = board_of(q);
    outcome ready = b ? set_up(b, q) : work_after(&q->work, GS_NO_MEMORY);
    if (!b || ready != DONE)
        return ready;
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    const size_t *rule = argument_value(&q->arguments, DIAGONALS);
    gs_search_plan plan = {&piece->leaps,
                           (gs_diagonals)*rule,
                           cells_in(&b->starts).start,
                           b->starts.length / sizeof(gs_cell),
                           most_moves && mpz_fits_ulong_p(most_moves) ? mpz_get_ui(most_moves)
                                                                      : ULONG_MAX,
                           ends_at_target ? board_target(b) : NULL};
    if (plan.goal && *gs_maze_at(&b->maze, *plan.goal) == GS_BLOCKED)
        plan.most_moves = 0;
    return work_after(&q->work, gs_search_run(b->search, &plan, work_context(&q->work)));
}

void board_finish(question *q) {
    board *b = q->state;
    if (!b)
        return;
    drop_paths(b);
    /* With no row to follow, the reply can have the memory. */
    if (!question_is_batch(q))
        drop_maze(b);
    if (b->search)
        gs_search_undo(b->search);
    cell_list opened = cells_in(&b->opened);
    for (const gs_cell *cell = opened.start; b->search && cell < opened.end; cell++)
        set_cell(&b->maze, *cell, true);
    buffer_restart(&b->opened);
}

outcome board_path(buffer *path, const board *b, question *q) {
    int32_t moves = *gs_maze_at(&b->maze, *board_target(b));
    if (moves < 0)
        return DONE;
    size_t size = ((size_t)moves + 1) * sizeof(gs_cell);
    gs_cell *cells = (void *)buffer_room(path, size);
    if (!cells)
        return work_after_writing(&q->work, path->state);
    path->length = size;
    return work_after(&q->work,
                      gs_search_path(cells, b->search, *board_target(b), work_context(&q->work)));
}
