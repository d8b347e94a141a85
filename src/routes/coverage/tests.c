/* /coverage/tests: every tile of every board up to a size, which includes the published cases. */
#include "routes/coverage/queens.h"
#include "routes/testing.h"
#include "text/decimal.h"

enum { N, X };
enum { BASE = TESTED_MAX + 1 };

enum {
    MOST_TILES = 44, /* one more would make over MOST_TESTS questions */
    TILES_IN_A_TURN = 4,
    EXPECTED_DECIMALS = 2
};

static const char *about_tile(int64_t tiles, int64_t tile) {
    static const char *const LAID[TILES_IN_A_TURN] = {
        "a tile that was laid on the left", "a tile that was laid below",
        "a tile that was laid on the right", "a tile that was laid above"};
    if (tiles <= TILES_IN_A_TURN)
        return "the first tiles, before the spiral has gone round";
    if (tile == tiles)
        return "the last tile, which spans the board";
    return tile <= 2 ? "a tile of one cell, whose rays are the longest"
                     : LAID[tile % TILES_IN_A_TURN];
}

static void add_all(test_list *list) {
    for (int64_t tiles = 1; tiles <= list->max; tiles++)
        for (int64_t tile = 1; tile <= tiles; tile++)
            tests_add(list, (test_question){{tiles, tile},
                                            (uint64_t)(tiles * MOST_TILES + tile),
                                            about_tile(tiles, tile),
                                            0});
}

static const parameter PARAMETERS[] = {
    TESTED_MAX_PARAMETER("12", MOST_TILES),
    [BASE] = BASE_PARAMETER,
    {.name = NULL},
};
static const char *const FIELDS[] = {"n", "x", "expected", "about", NULL};

static outcome list_tests(question *q) {
    return tests_list(q, add_all);
}

static outcome answer_test(record *r, question *q) {
    unsigned long tiles = (unsigned long)tests_current(q)->values[N],
                  tile = (unsigned long)tests_current(q)->values[X],
                  shift = 1 - argument_count(&q->arguments, BASE);
    record_count(r, N, tiles - shift);
    record_count(r, X, tile - shift);
    queens s;
    queens_init(&s, EXPECTED_DECIMALS);
    gs_board_set_fibonacci(&s.board, tiles, tile);
    outcome solved = work_after(&q->work, gs_coverage(s.covered, s.total, &s.board));
    buffer expected = {.budget = q->work.memory};
    if (solved == OK)
        decimal_percent(&expected, s.covered, s.total, EXPECTED_DECIMALS);
    queens_clear(&s);
    return solved == OK ? tests_record(r, q, &expected) : solved;
}

const operation COVERAGE_TESTS = {
    .path = "/coverage/tests",
    .summary = "Questions on which wrong solutions to the coverage fail",
    .example = "/coverage/tests?max=8",
    .parameters = PARAMETERS,
    .list = list_tests,
    .fields = FIELDS,
    .main_answer = "n,x",
    .answer = answer_test,
};
