#include "routes/board/shared.h"

#include <stdlib.h>

enum { MOVES = BOARD_PARAMETER_COUNT };
enum { PERCENT_DIGITS = 2 };

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&SOME_CELLS),
    [MOVES] = {.name = "moves", .type = &COUNT},
    {.name = NULL},
};

enum {
    PIECE_FIELD,
    WIDTH_FIELD,
    HEIGHT_FIELD,
    REACHED_FIELD,
    TOTAL_FIELD,
    PERCENT_FIELD,
    COUNTS_FIELD,
    DISTANCES_FIELD
};
static const char *const FIELDS[] = {"piece",   "width",  "height",    "reached", "total",
                                     "percent", "counts", "distances", NULL};

static void record_totals(record *r, const gs_maze *maze) {
    mpz_t reached, total;
    mpz_init_set_si(reached, maze->reached);
    mpz_init_set_si(total, maze->total);
    record_count(r, WIDTH_FIELD, (unsigned long)maze->width);
    record_count(r, HEIGHT_FIELD, (unsigned long)maze->height);
    record_integer(r, REACHED_FIELD, reached);
    record_integer(r, TOTAL_FIELD, total);
    record_percent(r, PERCENT_FIELD, reached, total, PERCENT_DIGITS);
    mpz_clears(reached, total, NULL);
}

/* A board has millions, so each goes straight into the buffer. A negative one is null. */
static void write_counts(buffer *out, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *room = buffer_room(out, sizeof ",2147483647"), *end = room;
        if (!room)
            return;
        *end++ = i > 0 ? ',' : '[';
        end = values[i] < 0 ? stpcpy(end, "null") : decimal_put_word(end, (unsigned long)values[i]);
        out->length += (size_t)(end - room);
    }
    buffer_add(out, "]");
}

static gs_status record_tally(record *r, const gs_maze *maze) {
    if (!record_wants(r, COUNTS_FIELD))
        return GS_OK;
    int32_t *counts = calloc((size_t)maze->farthest + 1, sizeof *counts);
    if (!counts)
        return GS_NO_MEMORY;
    for (int32_t i = 0; i < maze->width * maze->height; i++)
        if (maze->cells[i] >= 0)
            counts[maze->cells[i]]++;
    write_counts(record_open(r, COUNTS_FIELD), counts, (size_t)maze->farthest + 1);
    record_close(r, COUNTS_FIELD);
    free(counts);
    return GS_OK;
}

static void record_distances(record *r, const gs_maze *maze) {
    buffer *out = record_open(r, DISTANCES_FIELD);
    for (int32_t y = maze->height; y-- > 0;) {
        buffer_add(out, y == maze->height - 1 ? "[" : ",");
        write_counts(out, gs_maze_at(maze, (gs_cell){0, y}), (size_t)maze->width);
    }
    buffer_add(out, "]");
    record_close(r, DISTANCES_FIELD);
}

static outcome answer_distances(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    gs_maze maze;
    gs_maze_init(&maze);
    outcome found = board_search(
        &maze, q, (board_limits){.most_moves = argument_integer(&q->arguments, MOVES)});
    if (found == DONE) {
        record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
        record_totals(r, &maze);
        found = work_after(&q->work, record_tally(r, &maze));
    }
    if (found == DONE && record_wants(r, DISTANCES_FIELD))
        record_distances(r, &maze);
    gs_maze_clear(&maze);
    return found;
}

const operation BOARD_DISTANCES = {
    .path = "/board/distances",
    .summary = "The fewest moves of any piece to every cell of a board",
    .example = "/board/distances?piece=knight&from=a1&width=3&height=3",
    .parameters = PARAMETERS,
    .check = board_check,
    .estimate = board_estimate,
    .fields = FIELDS,
    .main_answer = "reached",
    .answer = answer_distances,
};
