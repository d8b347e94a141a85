/* The state of the N-mover's routes: the factors of the last N, and its tables of moves. */
#ifndef ROUTES_NMOVER_MOVER_H
#define ROUTES_NMOVER_MOVER_H

#include "gridsolve/reason.h"
#include "gridsolve/route.h"
#include "routes/pictures.h"

/* The first parameter of each of these routes is N_PARAMETER. */
enum { N };
#define N_PARAMETER                                                                                \
    { "n", &COUNT, .required = true, .min = 1 }

estimate nmover_estimate_factoring(const mpz_t n);

/* The `prepare` of a route that factors N, and of one that then looks for moves. */
outcome nmover_prepare_factoring(estimate *cost, question *q);
outcome nmover_prepare_routing(estimate *cost, question *q);

/* Factors the question's N, unless the state has it, and points `piece` at the result. */
outcome nmover_find(const gs_piece **piece, question *q);

/* Factors `n` only as far as its share needs, and points `reason` at the result in the state. */
outcome nmover_find_reason(const gs_reason **reason, const mpz_t n, question *q);

/* Finds a route to x, y for the piece that nmover_find has just given. */
outcome nmover_route(gs_route *route, question *q, const mpz_t x, const mpz_t y);

#endif
