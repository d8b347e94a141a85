/* The cells that a square block of queens attacks or stands on. */
#ifndef GRIDSOLVE_COVERAGE_H
#define GRIDSOLVE_COVERAGE_H

#include "gridsolve/status.h"

GS_BEGIN_DECLARATIONS

#define GS_MAX_TILES 1000000

/* A board with a square block of queens, `size` cells a side. `left` and `bottom` count the cells
 * between the block and those edges of the board. */
typedef struct {
    mpz_t width, height;
    mpz_t left, bottom, size;
} gs_board;

void gs_board_init(gs_board *board);
void gs_board_clear(gs_board *board);

/* Makes `board` the spiral of `tiles` Fibonacci squares, with tile number `tile` as the block.
 * Returns GS_INVALID unless 1 <= tile <= tiles <= GS_MAX_TILES. */
gs_status gs_board_set_fibonacci(gs_board *board, unsigned long tiles, unsigned long tile);

/* Counts the cells that the block of queens attacks or stands on, and all the cells of the board.
 * Returns GS_INVALID unless the block has a cell and lies on the board. */
gs_status gs_coverage(mpz_t covered, mpz_t total, const gs_board *board);

GS_END_DECLARATIONS

#endif
