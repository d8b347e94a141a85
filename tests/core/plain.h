/* Slow, plain answers that share no method with the solvers, and shorthand for the tests. */
#ifndef CORE_PLAIN_H
#define CORE_PLAIN_H

#include "gridsolve/leaps.h"
#include "gridsolve/piece.h"
#include "support/harness.h"

enum { MAX_PLAIN_MOVES = 8 * GS_MAX_LEAPS };

typedef struct {
    long x[MAX_PLAIN_MOVES], y[MAX_PLAIN_MOVES];
    size_t count;
} move_list;

/* By rising x. */
move_list scan_moves(long n);

/* A piece given by its leaps, as the solvers take it and as a list. */
typedef struct {
    gs_leaps leaps;
    move_list list;
    bool rides[MAX_PLAIN_MOVES];
    const char *name;
} compound;

/* `text` is like "1,2 0,1r", where r marks a rider. Both last until the test ends. */
compound *compound_of(const char *text);
compound *random_compound(long most_leaps, long longest, bool with_riders);

/* The fewest moves from the origin to each cell up to `radius` each way. */
typedef struct {
    long edge;
    short *moves; /* to free */
} distances;

distances search_distances(long n, long radius);
distances search_moves(const move_list *list, long radius);

/* -1 if there is no way. */
long distance_to(const distances *d, long x, long y);

extern const gs_context STOP_AT_ONCE;

/* These last until the test ends. */
mpz_ptr integer(long value);
mpq_ptr rational(const char *decimal_or_fraction);
gs_piece *piece_of(const mpz_t n);

#endif
