/* The answers that an N-mover and any other piece have in common. */
#ifndef ROUTES_ANSWERS_H
#define ROUTES_ANSWERS_H

#include "gridsolve/route.h"
#include "question/output/record.h"

/* The fields of a share, or of a route, come after one that names the piece. */
enum { SUBJECT_FIELD };
enum { FRACTION_FIELD = 1, NUMERATOR_FIELD, DENOMINATOR_FIELD, PROPORTION_FIELD, SHARE_FIELDS_END };
enum { REACHABLE_FIELD = 1, MOVES_FIELD, OPTIMAL_FIELD, LOWER_BOUND_FIELD, ROUTE_FIELD };

#define SHARE_FIELDS "fraction", "numerator", "denominator", "proportion"
#define ROUTE_FIELDS "reachable", "moves", "optimal", "lower_bound", "route"

/* Writes the SHARE_FIELDS. `digits` is the number of decimals of the proportion, or NULL. */
void record_share(record *r, const mpq_t share, mpz_srcptr digits);
void record_route(record *r, const gs_route *route);

#endif
