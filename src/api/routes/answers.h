/* The answers that an N-mover and any other piece have in common. */
#ifndef API_ROUTES_ANSWERS_H
#define API_ROUTES_ANSWERS_H

#include "api/output/record.h"
#include "gridsolve/route.h"

#define SHARE_FIELDS "fraction", "numerator", "denominator", "proportion"
#define ROUTE_FIELDS "reachable", "moves", "optimal", "lower_bound", "route"

/* `digits` is the number of decimals of the proportion, or NULL. */
void record_share(record *r, const mpq_t share, mpz_srcptr digits);
void record_route(record *r, const gs_route *route);

#endif
