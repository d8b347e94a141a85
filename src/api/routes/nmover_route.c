#include "api/routes/mover.h"

enum { N, X, Y };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [X] = {"x", &INTEGER, .required = true},
    [Y] = {"y", &INTEGER, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"n",           "reachable", "moves", "optimal",
                                     "lower_bound", "route",     NULL};

static estimate estimate_route(const arguments *a) {
    return mover_estimate_routing(argument_integer(a, N));
}

static void record_route(record *r, const gs_route *route) {
    record_bool(r, "reachable", route->reachable);
    if (!route->reachable)
        return;
    bool optimal = mpz_cmp(route->moves, route->lower_bound) == 0;
    (optimal ? record_integer : record_at_most)(r, "moves", route->moves);
    record_bool(r, "optimal", optimal);
    record_integer(r, "lower_bound", route->lower_bound);
    record_list(r, "route");
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        json_writer object;
        record_object(r, &object);
        record_integer(r, "dx", step->dx);
        record_integer(r, "dy", step->dy);
        record_integer(r, "times", step->times);
        record_object_end(r);
    }
    record_list_end(r);
}

static outcome answer_route(record *r, question *q) {
    const arguments *a = &q->arguments;
    const gs_piece *piece = NULL;
    gs_route route;
    gs_route_init(&route);
    outcome found = mover_find(&piece, q, argument_integer(a, N));
    if (found == DONE)
        found = mover_route(&route, q, argument_integer(a, X), argument_integer(a, Y));
    if (found == DONE) {
        record_integer(r, "n", piece->n);
        record_route(r, &route);
    }
    gs_route_clear(&route);
    return found;
}

const operation NMOVER_ROUTE = {
    .path = "/nmover/route",
    .summary = "The fewest moves of an N-mover from the origin to a cell",
    .example = "/nmover/route?n=5&x=100&y=100",
    .parameters = PARAMETERS,
    .estimate = estimate_route,
    .state = &MOVER_STATE,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
