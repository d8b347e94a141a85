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

/* An expansion is one move's Gaussian primes dealt into groups, the largest group first. */
typedef struct {
    prime_group groups[MAX_GROUPS];
    size_t group_count;
} expansion;

/* Initialises an expansion of one group, one of two, and so on, as far as the piece's primes and
 * MAX_GROUPS allow, and returns how many. They are of the piece divided by its generator. */
size_t gs_expansions_init(expansion *expansions, const gs_piece *piece);
void gs_expansion_clear(expansion *e);

/* Finds a short route to `target`, and a lower bound that it may not meet. The target must not be
 * the origin, and there has to be at least one expansion. */
gs_status gs_large_route(gs_route *route, const compass *c, const expansion *expansions,
                         size_t expansion_count, const gaussian *target);

/* The largest norm for gs_meeting_improve, which would hardly ever find anything above it. */
#define MAX_MEETING_NORM 100000000

/* Tries to shorten `route` and to raise its lower bound, by a search of bounded length (meeting.c).
 * The route has to lead to `target`, with a lower bound of the same parity as its moves. `c` has to
 * be complete, with an odd norm of at most MAX_MEETING_NORM. */
gs_status gs_meeting_improve(gs_route *route, const compass *c, const gaussian *target,
                             const gs_context *context);

#endif
