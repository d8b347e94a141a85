/* A compass holds a piece's moves, divided by its generator and put in order of direction. A
 * bearing says between which two of them a target lies. */
#ifndef CORE_ROUTE_COMPASS_H
#define CORE_ROUTE_COMPASS_H

#include "core/gaussian.h"
#include "core/small_piece.h"

#include <assert.h>

typedef struct {
    mpz_t norm; /* of the first move; for an N-mover, N without its twos and its primes 3 mod 4 */
    /* The corners of the moves' convex hull, counter-clockwise, and then the other moves. */
    gaussian *moves;
    size_t corners, count;
    bool complete; /* false if the piece has too many moves, and these are a sample */
} compass;

/* A target between the neighbouring corners u and v: it is (along_u u + along_v v) / area. */
typedef struct {
    size_t u, v;
    mpz_t along_u, along_v, area;
} bearing;

static inline cell cell_of(const gaussian *z) {
    assert(mpz_fits_slong_p(z->x) && mpz_fits_slong_p(z->y));
    return (cell){mpz_get_si(z->x), mpz_get_si(z->y)};
}

void gs_compass_init(compass *c);
void gs_compass_clear(compass *c);

/* Fills a new compass from an N-mover that can move. `count` stays 0 on failure. */
gs_status gs_compass_set(compass *c, const gs_piece *piece, const gs_context *context);

/* Fills a new compass from a piece with at least one leap. `count` stays 0 on failure. */
gs_status gs_compass_set_leaps(compass *c, const gs_leaps *piece, const gaussian *generator);

/* Initialises `b` with the two corners that flank `target`, which must not be the origin. */
void gs_bearing_init(bearing *b, const compass *c, const gaussian *target);
void gs_bearing_clear(bearing *b);

/* Plays the corners u and v as often as they fit into `target`. The bearing's `along_u` and
 * `along_v` become those whole numbers, and `rest` what is then left of the target. */
void gs_bearing_round_down(bearing *b, gaussian *rest, const compass *c, const gaussian *target);

#endif
