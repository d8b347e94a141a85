#include "routes/board/shared.h"

#include <stdlib.h>

enum { MOVES = BOARD_PARAMETER_COUNT };
enum { PERCENT_DIGITS = 2 };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&SOME_CELLS),
    [MOVES] = {.name = "moves", .type = &COUNT},
    {.name = NULL},
};

static const char *const FIELDS[] = {"piece",   "width",  "height",    "reached", "total",
                                     "percent", "counts", "distances", NULL};

static bool check_distances(const arguments *a, problem *p) {
    return board_check(a, GS_MAX_MAZE_CELLS, p);
}

static void record_totals(record *r, const gs_maze *maze) {
    mpz_t reached, total;
    mpz_init_set_si(reached, maze->reached);
    mpz_init_set_si(total, maze->total);
    record_count(r, "width", (unsigned long)maze->width);
    record_count(r, "height", (unsigned long)maze->height);
    record_integer(r, "reached", reached);
    record_integer(r, "total", total);
    record_percent(r, "percent", reached, total, PERCENT_DIGITS);
    mpz_clears(reached, total, NULL);
}

static gs_status record_tally(record *r, const gs_maze *maze) {
    int32_t *counts = calloc((size_t)maze->farthest + 1, sizeof *counts);
    if (!counts)
        return GS_NO_MEMORY;
    for (int32_t i = 0; i < maze->width * maze->height; i++)
        if (maze->cells[i] >= 0)
            counts[maze->cells[i]]++;
    record_counts(r, "counts", counts, (size_t)maze->farthest + 1);
    free(counts);
    return GS_OK;
}

static void record_distances(record *r, const gs_maze *maze) {
    record_list(r, "distances");
    for (int32_t y = maze->height; y-- > 0;)
        record_counts(r, NULL, gs_maze_at(maze, (gs_cell){0, y}), (size_t)maze->width);
    record_list_end(r);
}

static outcome answer_distances(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    gs_maze maze;
    gs_maze_init(&maze);
    outcome found = board_search(
        &maze, q, (board_limits){.most_moves = argument_integer(&q->arguments, MOVES)});
    if (found == DONE) {
        record_text(r, "piece", buffer_span(&piece->spelling));
        record_totals(r, &maze);
        found = work_after(&q->work, record_tally(r, &maze));
    }
    if (found == DONE && record_wants(r, "distances"))
        record_distances(r, &maze);
    gs_maze_clear(&maze);
    return found;
}

const operation BOARD_DISTANCES = {
    .path = "/board/distances",
    .summary = "The fewest moves of any piece to every cell of a board",
    .example = "/board/distances?piece=knight&from=a1&width=3&height=3",
    .parameters = PARAMETERS,
    .check = check_distances,
    .estimate = board_estimate,
    .fields = FIELDS,
    .main_answer = "reached",
    .answer = answer_distances,
};
