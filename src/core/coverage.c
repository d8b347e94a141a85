/* A k by k block of queens covers its k rows and k columns. Four corner rectangles are left. In
 * each, number the cells (i, j) outwards from the block: the diagonals cover those with
 * |i - j| < k. With T(m) = 1 + 2 + ... + m, which is 0 unless m > 0, what escapes from a corner of
 * p by q is two triangles, T(p - k) and T(q - k), less the tip T(|p - q| - k) by which the larger
 * one sticks out of it.
 *
 * A Fibonacci tile's offset is the sum of the later tiles laid to the left (or below), which is
 * every fourth one. As 5 F(i) = L(i + 2) - L(i - 2) with Lucas numbers L, that sum telescopes.
 *
 * A fixed number of big multiplications, and no loop over cells or tiles. */
#include "gridsolve/coverage.h"

#include "core/integer.h"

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

/* Adds 2 T(length - size) to `twice`. */
static void add_triangle(integer *twice, const integer *length, const integer *size) {
    integer side = {0};
    integer_sub(&side, length, size);
    if (integer_sign(&side) > 0) {
        integer_add(twice, twice, &side);
        integer_mul(&side, &side, &side);
        integer_add(twice, twice, &side);
    }
    integer_clear(&side);
}

/* Counts the cells that escape. `across` and `up` are the gaps between the block and the edges. */
static void count_escapes(mpz_t cells, const integer across[2], const integer up[2],
                          const integer *size) {
    integer twice = {0}, twice_tips = {0}, excess = {0};
    for (int i = 0; i < 2; i++) {
        add_triangle(&twice, &across[i], size);
        add_triangle(&twice, &up[i], size);
    }
    integer_add(&twice, &twice, &twice); /* each gap is a side of two corners */
    for (int corner = 0; corner < 4; corner++) {
        const integer *p = &across[corner / 2], *q = &up[corner % 2];
        integer_sub(&excess, p, q);
        if (integer_sign(&excess) < 0)
            integer_sub(&excess, q, p);
        add_triangle(&twice_tips, &excess, size);
    }
    integer_sub(&twice, &twice, &twice_tips);
    integer_get(cells, &twice);
    mpz_tdiv_q_2exp(cells, cells, 1);
    integer_clear(&twice);
    integer_clear(&twice_tips);
    integer_clear(&excess);
}

/* Sets the gap after the block from the one before it. False if either is negative. */
static bool find_gaps(integer gaps[2], const integer *size, const mpz_t side) {
    const integer whole = integer_of(side);
    integer_sub(&gaps[1], &whole, &gaps[0]);
    integer_sub(&gaps[1], &gaps[1], size);
    return integer_sign(&gaps[0]) >= 0 && integer_sign(&gaps[1]) >= 0;
}

gs_status gs_coverage(mpz_t covered, mpz_t total, const gs_board *board) {
    const integer size = integer_of(board->size);
    integer across[2] = {integer_of(board->left)}, up[2] = {integer_of(board->bottom)};
    bool on_board = integer_sign(&size) > 0 && find_gaps(across, &size, board->width) &&
                    find_gaps(up, &size, board->height);
    if (on_board) {
        mpz_mul(total, board->width, board->height);
        count_escapes(covered, across, up, &size);
        mpz_sub(covered, total, covered);
    }
    integer_clear(&across[1]);
    integer_clear(&up[1]);
    return on_board ? GS_OK : GS_INVALID;
}
