#include "routes/board/board.h"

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

static void record_totals(record *r, const searching *s) {
    const gs_maze *maze = &s->maze;
    mpz_t reached, total;
    mpz_init_set_si(reached, maze->reached);
    mpz_init_set_si(total, s->free_cells);
    record_count(r, WIDTH_FIELD, (unsigned long)maze->width);
    record_count(r, HEIGHT_FIELD, (unsigned long)maze->height);
    record_integer(r, REACHED_FIELD, reached);
    record_integer(r, TOTAL_FIELD, total);
    record_percent(r, PERCENT_FIELD, reached, total, PERCENT_DIGITS);
    mpz_clears(reached, total, NULL);
}

/* A board has millions of counts, of which few differ, so the small ones are spelt only once. */
typedef struct {
    char text[7];
    uint8_t length;
} spelling;

enum { MOST_SPELT = 4096, COUNTS_PER_ROOM = 256 };

typedef struct {
    spelling of[MOST_SPELT - GS_BLOCKED]; /* from GS_BLOCKED on; a negative one is null */
    int32_t end;
} spellings;

static void spell_counts(spellings *s, int32_t most) {
    s->end = most < MOST_SPELT ? most + 1 : MOST_SPELT;
    for (int32_t count = GS_BLOCKED; count < s->end; count++) {
        spelling *own = &s->of[count - GS_BLOCKED];
        *own = (spelling){",null", strlen(",null")};
        if (count >= 0)
            own->length =
                (uint8_t)(decimal_put_word(own->text + 1, (unsigned long)count) - own->text);
    }
}

static char *put_count(char *out, int32_t count, const spellings *s) {
    if (count >= s->end) {
        *out = ',';
        return decimal_put_word(out + 1, (unsigned long)count);
    }
    spelling own = s->of[count - GS_BLOCKED];
    memcpy(out, &own, sizeof own);
    return out + own.length;
}

static void write_counts(buffer *out, const int32_t *values, size_t count, const spellings *s) {
    size_t start = out->length;
    for (size_t i = 0; i < count;) {
        size_t last = count - i < COUNTS_PER_ROOM ? count : i + COUNTS_PER_ROOM;
        char *end = buffer_room(out, (last - i) * sizeof ",4000000");
        if (!end)
            return;
        for (; i < last; i++)
            end = put_count(end, values[i], s);
        out->length = (size_t)(end - out->data);
    }
    out->data[start] = '[';
    buffer_add(out, "]");
}

static gs_status record_tally(record *r, const gs_maze *maze, const spellings *s) {
    if (!record_wants(r, COUNTS_FIELD))
        return GS_OK;
    /* Blocked and unreached cells are tallied too, since a test for them would be unpredictable. */
    int32_t *counts = calloc((size_t)(maze->farthest + 1 - GS_BLOCKED), sizeof *counts);
    if (!counts)
        return GS_NO_MEMORY;
    for (int32_t i = 0, cells = maze->width * maze->height; i < cells; i++)
        counts[maze->cells[i] - GS_BLOCKED]++;
    write_counts(record_open(r, COUNTS_FIELD), counts - GS_BLOCKED, (size_t)maze->farthest + 1, s);
    record_close(r, COUNTS_FIELD);
    free(counts);
    return GS_OK;
}

static void record_distances(record *r, const gs_maze *maze, const spellings *s) {
    buffer *out = record_open(r, DISTANCES_FIELD);
    /* Each cell takes at least this much, and room made at once is quicker than room that grows. */
    buffer_room(out, (size_t)maze->width * (size_t)maze->height * strlen(",0"));
    for (int32_t y = maze->height; y-- > 0;) {
        buffer_add(out, y == maze->height - 1 ? "[" : ",");
        write_counts(out, gs_maze_at(maze, (gs_cell){0, y}), (size_t)maze->width, s);
    }
    buffer_add(out, "]");
    record_close(r, DISTANCES_FIELD);
}

static outcome answer_distances(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    board_state *s = NULL;
    outcome found = board_search(
        &s, q,
        (search_scope){.target = NO_TARGET, .most_moves = argument_integer(&q->arguments, MOVES)});
    if (found != OK)
        return found;
    const gs_maze *maze = &s->searching.maze;
    spellings spelt;
    spell_counts(&spelt, maze->farthest);
    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_totals(r, &s->searching);
    if (record_wants(r, DISTANCES_FIELD))
        record_distances(r, maze, &spelt);
    return work_after(&q->work, record_tally(r, maze, &spelt));
}

const operation BOARD_DISTANCES = {
    .path = "/board/distances",
    .summary = "The fewest moves of any piece to every cell of a board",
    .example = "/board/distances?piece=knight&from=a1&width=3&height=3",
    .parameters = PARAMETERS,
    .plan = board_plan,
    .prepare = board_prepare,
    .fields = FIELDS,
    .main_answer = "reached",
    .answer = answer_distances,
};
