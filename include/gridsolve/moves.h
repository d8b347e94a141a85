/* An N-mover's moves, as the pairs 0 <= a <= b with a^2 + b^2 = N. */
#ifndef GRIDSOLVE_MOVES_H
#define GRIDSOLVE_MOVES_H

#include "gridsolve/piece.h"

GS_BEGIN_DECLARATIONS

typedef struct {
    mpz_t a, b;
} gs_pair;

typedef struct {
    gs_pair *pairs; /* by rising a; owned by the list */
    size_t count;
} gs_moves;

void gs_moves_init(gs_moves *moves);
void gs_moves_clear(gs_moves *moves);

/* Counts the moves (signs and order included) and the pairs, without listing either. */
void gs_moves_count(mpz_t move_count, mpz_t pair_count, const gs_piece *piece);

/* Lists the piece's pairs in `moves`. If there are more than `limit`, it lists that many, and
 * always the same ones. */
gs_status gs_moves_list(gs_moves *moves, const gs_piece *piece, size_t limit,
                        const gs_context *context);

GS_END_DECLARATIONS

#endif
