/* Short routes and honest lower bounds for pieces too large to search. */
#ifndef CORE_ROUTE_LARGE_H
#define CORE_ROUTE_LARGE_H

#include "core/route/compass.h"
#include "core/route/expansion.h"

/* For a target other than the origin, and at least one expansion. */
gs_status gs_large_route(gs_route *route, const compass *c, const expansion *expansions,
                         size_t expansion_count, const gaussian *target);

#endif
