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

/* Subtracts the cells with i - j >= size of a corner that is `length` by `breadth`. */
static void subtract_staircase(mpz_t cells, const mpz_t length, const mpz_t breadth,
                               const mpz_t size) {
    mpz_t longest, rows;
    mpz_inits(longest, rows, NULL);
    mpz_sub(longest, length, size);
    if (mpz_sgn(longest) > 0) {
        /* The rows shorten by one cell each, so they hold rows (2 longest - rows + 1) / 2. */
        mpz_set(rows, mpz_cmp(longest, breadth) < 0 ? longest : breadth);
        mpz_mul_2exp(longest, longest, 1);
        mpz_sub(longest, longest, rows);
        mpz_add_ui(longest, longest, 1);
        mpz_mul(rows, rows, longest);
        mpz_tdiv_q_2exp(rows, rows, 1);
        mpz_sub(cells, cells, rows);
    }
    mpz_clears(longest, rows, NULL);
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
        mpz_set(covered, total);
        for (int corner = 0; corner < 4; corner++) {
            subtract_staircase(covered, across[corner % 2], up[corner / 2], board->size);
            subtract_staircase(covered, up[corner / 2], across[corner % 2], board->size);
        }
    }
    mpz_clears(right, top, NULL);
    return on_board ? GS_OK : GS_INVALID;
}
