/* Slow, plain answers that share no method with the solvers, and shorthand for the tests. */
#ifndef CORE_PLAIN_H
#define CORE_PLAIN_H

#include "gridsolve/piece.h"
#include "support/harness.h"

enum { MAX_PLAIN_MOVES = 128 };

typedef struct {
    long x[MAX_PLAIN_MOVES], y[MAX_PLAIN_MOVES];
    size_t count;
} move_list;

/* By rising x. */
move_list scan_moves(long n);

/* The fewest moves from the origin to each cell up to `radius` each way. */
typedef struct {
    long edge;
    short *moves; /* to free */
} distances;

distances search_distances(long n, long radius);

/* -1 if there is no way. */
long distance_to(const distances *d, long x, long y);

extern const gs_context STOP_AT_ONCE;

/* These last until the test ends. */
mpz_ptr integer(long value);
mpq_ptr rational(const char *decimal_or_fraction);
gs_piece *piece_of(const mpz_t n);

#endif
