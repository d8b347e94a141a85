#include "gridsolve/coverage.h"
#include "core/plain.h"
#include "text/decimal.h"

#include <stdlib.h>

typedef struct {
    long width, height, left, bottom, size;
} small_board;

static gs_board *board_of(small_board b) {
    gs_board *board = kept(sizeof *board);
    mpz_init_set_si(board->width, b.width);
    mpz_init_set_si(board->height, b.height);
    mpz_init_set_si(board->left, b.left);
    mpz_init_set_si(board->bottom, b.bottom);
    mpz_init_set_si(board->size, b.size);
    return board;
}

static mpz_ptr covered_on(const gs_board *board) {
    mpz_ptr covered = integer(0);
    expect(gs_coverage(covered, integer(0), board) == GS_OK, "%Zd by %Zd", board->width,
           board->height);
    return covered;
}

static long count_attacked(small_board b) {
    long count = 0;
    for (long cell = 0; cell < b.width * b.height; cell++) {
        bool attacked = false;
        for (long queen = 0; queen < b.size * b.size && !attacked; queen++) {
            long dx = cell % b.width - b.left - queen % b.size;
            long dy = cell / b.width - b.bottom - queen / b.size;
            attacked = dx == 0 || dy == 0 || labs(dx) == labs(dy);
        }
        count += attacked;
    }
    return count;
}

TEST(published_percentages) {
    gs_board *board = board_of((small_board){0});
    for (char ***row = published_cases("coverage.tsv", 7); *row; row++) {
        char **f = *row;
        mpz_ptr covered = integer(0), total = integer(0);
        buffer percent = {0};
        gs_board_set_fibonacci(board, strtoul(f[0], NULL, 10), strtoul(f[1], NULL, 10));
        gs_coverage(covered, total, board);
        decimal_percent(&percent, covered, total, 2);
        ck_assert_str_eq(buffer_text(&percent), f[2]);
        buffer_free(&percent);
    }
}

TEST(every_small_board_matches_counting) {
    for (small_board b = {.width = 1}; b.width <= 11; b.width++)
        for (b.height = 1; b.height <= 11; b.height++)
            for (b.size = 1; b.size <= b.width; b.size++)
                for (b.left = 0; b.left + b.size <= b.width; b.left++)
                    for (b.bottom = 0; b.bottom + b.size <= b.height; b.bottom++)
                        expect(mpz_get_si(covered_on(board_of(b))) == count_attacked(b),
                               "%ld by %ld, %ld at %ld %ld", b.width, b.height, b.size, b.left,
                               b.bottom);
}

/* Lays one more tile, and moves the lower left corner of the board back to the origin. */
static void lay_tile(small_board *b, unsigned long tile, bool has_queens) {
    long size = tile % 2 ? b->width : b->height;
    if (has_queens) {
        b->size = size;
        b->left = tile % 4 == 2 ? b->width : 0;
        b->bottom = tile % 4 == 3 ? b->height : 0;
    } else {
        b->left += tile % 4 == 0 ? size : 0;
        b->bottom += tile % 4 == 1 ? size : 0;
    }
    *(tile % 2 ? &b->height : &b->width) += size;
}

TEST(the_spiral_matches_laying_tiles) {
    gs_board *board = board_of((small_board){0});
    for (unsigned long x = 1; x <= 85; x++) {
        small_board b = {1, 0, 0, 0, 0};
        for (unsigned long n = 1; n <= 85; n++) {
            lay_tile(&b, n, n == x);
            gs_status status = gs_board_set_fibonacci(board, n, x);
            expect(status == (x <= n ? GS_OK : GS_INVALID), "n %lu, x %lu", n, x);
            expect(x > n ||
                       (mpz_get_si(board->width) == b.width &&
                        mpz_get_si(board->height) == b.height &&
                        mpz_get_si(board->left) == b.left &&
                        mpz_get_si(board->bottom) == b.bottom && mpz_get_si(board->size) == b.size),
                   "n %lu, x %lu", n, x);
        }
    }
}

TEST(mirroring_the_board_changes_nothing) {
    for (int round = 0; round < 2000; round++) {
        gs_board *b = board_of((small_board){0});
        mpz_ptr right = integer(0), top = integer(0),
                parts[] = {b->left, b->bottom, b->size, right, top};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            random_integer(parts[i], 150);
            mpz_abs(parts[i], parts[i]);
        }
        mpz_add_ui(b->size, b->size, 1);
        mpz_add(b->width, b->left, right);
        mpz_add(b->width, b->width, b->size);
        mpz_add(b->height, b->bottom, top);
        mpz_add(b->height, b->height, b->size);
        const char *input = text_of("%Zd %Zd %Zd %Zd %Zd", b->left, b->bottom, b->size, right, top);
        mpz_ptr before = covered_on(b);
        mpz_swap(b->left, right);
        expect(mpz_cmp(covered_on(b), before) == 0, "%s", input);
        mpz_swap(b->width, b->height);
        mpz_swap(b->left, b->bottom);
        expect(mpz_cmp(covered_on(b), before) == 0, "%s", input);
    }
}

TEST(impossible_boards_are_invalid) {
    small_board boards[] = {
        {8, 8, 0, 0, 0}, {8, 8, -1, 0, 1}, {8, 8, 0, -1, 1}, {8, 8, 7, 0, 2}, {8, 8, 0, 8, 1}};
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        ck_assert_int_eq(gs_coverage(integer(0), integer(0), board_of(boards[i])), GS_INVALID);
    ck_assert_int_eq(gs_board_set_fibonacci(board_of(boards[0]), 5, 0), GS_INVALID);
    ck_assert_int_eq(gs_board_set_fibonacci(board_of(boards[0]), GS_MAX_TILES + 1, 1), GS_INVALID);
}
