/* A k by k block of queens covers its k rows and k columns. Four corner rectangles are left. In
 * each, number the cells (i, j) outwards from the block: the diagonals cover those with
 * |i - j| < k. What escapes is two staircases, each a triangle with its tip cut off.
 *
 * A Fibonacci tile's offset is the sum of the later tiles laid to the left (or below), which is
 * every fourth one. As 5 F(i) = L(i + 2) - L(i - 2) with Lucas numbers L, that sum telescopes.
 *
 * A fixed number of big multiplications, and no loop over cells or tiles. */
#include "gridsolve/coverage.h"

/* Tile i is laid on side i mod 4. */
enum { LEFT, BELOW, RIGHT, ABOVE };

void gs_board_init(gs_board *board) {
    mpz_inits(board->width, board->height, board->left, board->bottom, board->size, NULL);
}

void gs_board_clear(gs_board *board) {
    mpz_clears(board->width, board->height, board->left, board->bottom, board->size, NULL);
}

/* Adds up the sides of the tiles after `tile` that are laid on `side`. */
static void sum_later_tiles(mpz_t sum, unsigned long tiles, unsigned long tile, unsigned side) {
    unsigned long first = tile + 1 + (side + 3 - tile % 4) % 4;
    if (first > tiles) {
        mpz_set_ui(sum, 0);
        return;
    }
    unsigned long last = tiles - (tiles - first) % 4;
    mpz_t before;
    mpz_init(before);
    mpz_lucnum_ui(before, first - 2);
    mpz_lucnum_ui(sum, last + 2);
    mpz_sub(sum, sum, before);
    mpz_divexact_ui(sum, sum, 5);
    mpz_clear(before);
}

gs_status gs_board_set_fibonacci(gs_board *board, unsigned long tiles, unsigned long tile) {
    if (tile < 1 || tile > tiles || tiles > GS_MAX_TILES)
        return GS_INVALID;
    mpz_fib2_ui(board->width, board->height, tiles + 1);
    if (tiles % 2)
        mpz_swap(board->width, board->height);
    sum_later_tiles(board->left, tiles, tile, LEFT);
    sum_later_tiles(board->bottom, tiles, tile, BELOW);

    /* The earlier tiles are F(tile - 1) thick where this one touches them. */
    mpz_t earlier;
    mpz_init(earlier);
    mpz_fib2_ui(board->size, earlier, tile);
    if (tile % 4 == RIGHT)
        mpz_add(board->left, board->left, earlier);
    if (tile % 4 == ABOVE)
        mpz_add(board->bottom, board->bottom, earlier);
    mpz_clear(earlier);
    return GS_OK;
}

/* Adds to `twice` two times the number of cells with i - j >= size in two corner rectangles, which
 * are both `length` long and have the given `breadths`. */
static void add_staircases(mpz_t twice, const mpz_t length, mpz_srcptr breadths[2],
                           const mpz_t size) {
    if (mpz_cmp(length, size) <= 0)
        return;
    mpz_t longest, ends;
    mpz_inits(longest, ends, NULL);
    mpz_sub(longest, length, size);
    for (int i = 0; i < 2; i++) {
        /* The rows shorten by one cell each, so they hold rows (2 longest - rows + 1) / 2. */
        mpz_srcptr rows = mpz_cmp(longest, breadths[i]) < 0 ? longest : breadths[i];
        mpz_mul_2exp(ends, longest, 1);
        mpz_sub(ends, ends, rows);
        mpz_add_ui(ends, ends, 1);
        mpz_addmul(twice, rows, ends);
    }
    mpz_clears(longest, ends, NULL);
}

gs_status gs_coverage(mpz_t covered, mpz_t total, const gs_board *board) {
    mpz_t right, top;
    mpz_inits(right, top, NULL);
    mpz_sub(right, board->width, board->left);
    mpz_sub(right, right, board->size);
    mpz_sub(top, board->height, board->bottom);
    mpz_sub(top, top, board->size);
    mpz_srcptr across[] = {board->left, right}, up[] = {board->bottom, top};

    bool on_board = mpz_sgn(board->size) > 0;
    for (int i = 0; i < 2; i++)
        on_board = on_board && mpz_sgn(across[i]) >= 0 && mpz_sgn(up[i]) >= 0;
    if (on_board) {
        mpz_mul(total, board->width, board->height);
        mpz_set_ui(covered, 0);
        for (int i = 0; i < 2; i++) {
            add_staircases(covered, across[i], up, board->size);
            add_staircases(covered, up[i], across, board->size);
        }
        mpz_tdiv_q_2exp(covered, covered, 1);
        mpz_sub(covered, total, covered);
    }
    mpz_clears(right, top, NULL);
    return on_board ? GS_OK : GS_INVALID;
}
