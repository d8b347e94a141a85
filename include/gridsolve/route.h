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

/* The most kinds of move that a route of an N-mover can have. */
#define GS_MAX_STEPS 66

typedef struct {
    mpz_t dx, dy, times;
} gs_step;

/* A route of `moves` moves. No route has fewer than `lower_bound`, so it is proved shortest if the
 * two are equal. A route to an unreachable cell has no steps. */
typedef struct {
    bool reachable;
    mpz_t moves, lower_bound;
    gs_step *steps; /* one for each kind of move, most used first; owned by the route */
    size_t step_count;
} gs_route;

void gs_route_init(gs_route *route);
void gs_route_clear(gs_route *route);

/* A router keeps the tables that one piece's routes share. What it has been asked before never
 * changes which route is found. */
typedef struct gs_router gs_router;

/* Makes a router for an N-mover, or returns NULL if memory runs out. `piece` must stay unchanged
 * until gs_router_free, which accepts NULL. */
gs_router *gs_router_new(const gs_piece *piece);
void gs_router_free(gs_router *router);

/* Makes a router for a piece given by its leaps, or returns NULL if memory runs out. `piece` must
 * stay unchanged until gs_router_free. Its routes are always the shortest, but gs_route_find
 * returns GS_INVALID if the piece has no leap, a rider, or several leaps with a number above
 * GS_MAX_COMPOUND. */
gs_router *gs_router_of_leaps(const gs_leaps *piece);

/* Returns the memory that the router's tables hold now. */
size_t gs_router_bytes(const gs_router *router);

/* Finds a route from the origin to (x, y). If there is none, it returns GS_OK with `reachable`
 * false. */
gs_status gs_route_find(gs_route *route, gs_router *router, const mpz_t x, const mpz_t y,
                        const gs_context *context);

GS_END_DECLARATIONS

#endif
