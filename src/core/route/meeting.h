/* A search of bounded length that shortens a route and raises its lower bound. */
#ifndef CORE_ROUTE_MEETING_H
#define CORE_ROUTE_MEETING_H

#include "core/route/compass.h"
#include "gridsolve/route.h"

/* For longer moves, a search of that length would hardly ever find anything. */
#define MAX_MEETING_NORM 100000000

/* `route` leads to `target`, and its lower bound has the right parity. `c` is complete, and its
 * norm is odd and at most MAX_MEETING_NORM. */
gs_status gs_meeting_improve(gs_route *route, const compass *c, const gaussian *target,
                             const gs_context *context);

#endif
