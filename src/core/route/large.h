/* Short routes and honest lower bounds for pieces too large for tables. */
#ifndef CORE_ROUTE_LARGE_H
#define CORE_ROUTE_LARGE_H

#include "core/route/compass.h"
#include "gridsolve/route.h"

enum { MAX_GROUPS = 5, MAX_EXPANSION_KINDS = 2 << MAX_GROUPS };

/* A product z of some of the Gaussian primes of a move, with no two of them conjugate. */
typedef struct {
    gaussian z, conjugate;
    mpz_t norm;
    mpz_t inverse; /* of the conjugate, modulo z */
} prime_group;

/* One move's primes dealt into groups, largest first. */
typedef struct {
    prime_group groups[MAX_GROUPS];
    size_t group_count;
} expansion;

/* Initialises one expansion for each number of groups that the piece allows, at most MAX_GROUPS,
 * and returns how many. They are of the piece divided by its generator. */
size_t gs_expansions_init(expansion *expansions, const gs_piece *piece);
void gs_expansion_clear(expansion *e);

/* For a target other than the origin, and at least one expansion. */
gs_status gs_large_route(gs_route *route, const compass *c, const expansion *expansions,
                         size_t expansion_count, const gaussian *target);

/* For longer moves, the search below would hardly ever find anything. */
#define MAX_MEETING_NORM 100000000

/* A search of bounded length that shortens a route and raises its lower bound (meeting.c).
 * `route` leads to `target`, and its lower bound has the right parity. `c` is complete, and its
 * norm is odd and at most MAX_MEETING_NORM. */
gs_status gs_meeting_improve(gs_route *route, const compass *c, const gaussian *target,
                             const gs_context *context);

#endif
