/* The answers that an N-mover and any other piece have in common. */
#ifndef ROUTES_ANSWERS_H
#define ROUTES_ANSWERS_H

#include "gridsolve/route.h"
#include "question/output/record.h"

#define SHARE_FIELDS "fraction", "numerator", "denominator", "proportion"
#define ROUTE_FIELDS "reachable", "moves", "optimal", "lower_bound", "route"

/* `digits` is the number of decimals of the proportion, or NULL. */
void record_share(record *r, const mpq_t share, mpz_srcptr digits);
void record_route(record *r, const gs_route *route);

#endif
