/* What the N-mover's routes share: its factors and tables, and what those cost. */
#ifndef ROUTES_NMOVER_MOVER_H
#define ROUTES_NMOVER_MOVER_H

#include "gridsolve/reason.h"
#include "gridsolve/route.h"
#include "routes/pictures.h"

#define N_PARAMETER                                                                                \
    { "n", &COUNT, .required = true, .min = 1 }

estimate nmover_estimate_factoring(const mpz_t n);
estimate nmover_estimate_routing(const mpz_t n);

/* Points `piece` at the n-mover in the question's state. */
outcome nmover_find(const gs_piece **piece, question *q, const mpz_t n);

/* The same for its share alone. */
outcome nmover_find_reason(const gs_reason **reason, question *q, const mpz_t n);

/* A route for the piece that nmover_find last gave. */
outcome nmover_route(gs_route *route, question *q, const mpz_t x, const mpz_t y);

#endif
