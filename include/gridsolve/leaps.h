/* Any piece, given by its leaps. For one given by the length of its jump, see piece.h. */
#ifndef GRIDSOLVE_LEAPS_H
#define GRIDSOLVE_LEAPS_H

#include "gridsolve/status.h"

#include <stddef.h>

GS_BEGIN_DECLARATIONS

#define GS_MAX_LEAPS 32

/* A jump of a cells one way and b the other, in all its directions: 0 <= a <= b, and b > 0. */
typedef struct {
    mpz_t a, b;
    bool rider; /* whether it may be repeated in a straight line, as one move */
} gs_leap;

/* A piece, as a set of distinct leaps sorted by a and then b. It is read-only to callers. */
typedef struct {
    gs_leap leaps[GS_MAX_LEAPS];
    size_t count;
} gs_leaps;

/* A piece starts with no leap, and has none again after it is cleared. */
void gs_leaps_init(gs_leaps *piece);
void gs_leaps_clear(gs_leaps *piece);

/* Adds the leap (a, b) to the piece. Signs and order do not matter, and a rider takes the place of
 * its plain leap. Returns GS_INVALID for (0, 0), or if the piece would have more than
 * GS_MAX_LEAPS. */
gs_status gs_leaps_add(gs_leaps *piece, const mpz_t a, const mpz_t b, bool rider);

bool gs_leaps_has_rider(const gs_leaps *piece);

/* Returns the largest b of the piece's leaps, or ULONG_MAX if it is more than that. */
unsigned long gs_leaps_longest(const gs_leaps *piece);

/* The share of the infinite board that the piece can reach: 1 over a whole number, or 0 if it has
 * no leap. */
void gs_leaps_share(mpq_t share, const gs_leaps *piece);

/* Returns how many directions the leap has: 4 or 8. */
size_t gs_leap_directions(const gs_leap *leap);

/* Sets (dx, dy) to one direction of the leap. The directions are numbered from 0, and go
 * counter-clockwise from (b, a). */
void gs_leap_direction(mpz_t dx, mpz_t dy, const gs_leap *leap, size_t number);

GS_END_DECLARATIONS

#endif
