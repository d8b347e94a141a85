/* Shortest routes at any distance for a peeled piece, however long its moves. */
#ifndef CORE_ROUTE_HALFWAY_H
#define CORE_ROUTE_HALFWAY_H

#include "core/route/peeled.h"

/* For a target other than the origin. `c` holds all the piece's moves. */
gs_status gs_halfway_route(gs_route *route, peeled *piece, const compass *c, const gaussian *target,
                           const gs_context *context);

#endif
