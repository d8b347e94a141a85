/* Routes of a piece from the origin to any cell. */
#ifndef GRIDSOLVE_ROUTE_H
#define GRIDSOLVE_ROUTE_H

#include "gridsolve/leaps.h"
#include "gridsolve/piece.h"

GS_BEGIN_DECLARATIONS

/* Let M be the product of N's primes 1 mod 4, with their powers. A route is proved shortest at any
 * distance if M is at most GS_PROVED_UP_TO, or is a prime of any size times a number up to
 * GS_SHORTEST_UP_TO that the prime does not divide. */
#define GS_PROVED_UP_TO 10000
#define GS_SHORTEST_UP_TO 1000

/* The largest number that a piece of several leaps may have, if it is to be routed. */
#define GS_MAX_COMPOUND 30

/* No route of an N-mover has more kinds of move. */
#define GS_MAX_STEPS 66

typedef struct {
    mpz_t dx, dy, times;
} gs_step;

/* lower_bound <= the fewest moves <= moves. An unreachable cell has no steps. */
typedef struct {
    bool reachable;
    mpz_t moves, lower_bound;
    gs_step *steps; /* one for each kind of move, most used first; owned by the route */
    size_t step_count;
} gs_route;

void gs_route_init(gs_route *route);
void gs_route_clear(gs_route *route);

/* Keeps the tables that one piece's routes share. They never change which route is found. */
typedef struct gs_router gs_router;

/* NULL if memory runs out. `piece` must stay unchanged until gs_router_free, which takes NULL. */
gs_router *gs_router_new(const gs_piece *piece);
void gs_router_free(gs_router *router);

/* The same for any piece. Its routes are the shortest, but gs_route_find gives GS_INVALID if it has
 * no leap, a rider, or several leaps with a number above GS_MAX_COMPOUND. */
gs_router *gs_router_of_leaps(const gs_leaps *piece);

/* The memory that its tables hold now. */
size_t gs_router_bytes(const gs_router *router);

/* Finds a route to (x, y). That there is none is an answer, and so GS_OK. */
gs_status gs_route_find(gs_route *route, gs_router *router, const mpz_t x, const mpz_t y,
                        const gs_context *context);

GS_END_DECLARATIONS

#endif
