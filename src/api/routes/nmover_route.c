#include "api/routes/routes.h"

#include "api/routes/piece_costs.h"

enum { N, X, Y };

static const parameter PARAMETERS[] = {
    [N] = {"n", INTEGER_FROM, .required = true, .min = 1},
    [X] = {"x", ANY_INTEGER, .required = true},
    [Y] = {"y", ANY_INTEGER, .required = true},
    {.name = NULL},
};

static estimate estimate_route(const arguments *a) {
    mpz_srcptr n = argument_integer(a, N);
    size_t distance = digits_of(argument_integer(a, X)) + digits_of(argument_integer(a, Y));
    /* A step and its opposite never both appear, and a small piece has at most 24 moves. */
    size_t steps = mpz_cmp_ui(n, GS_SHORTEST_UP_TO) <= 0 ? 12 : GS_MAX_STEPS;
    return (estimate){routing_microseconds(n), (steps + 3) * (36 + 2 * digits_of(n) + distance), n};
}

static void write_route(json_writer *json, const gs_route *route) {
    json_big_integer(json, json->root, "moves", route->moves);
    json_bool(json, json->root, "optimal", mpz_cmp(route->moves, route->lower_bound) == 0);
    json_big_integer(json, json->root, "lower_bound", route->lower_bound);
    cJSON *steps = json_array(json, json->root, "route");
    for (size_t i = 0; i < route->step_count; i++) {
        cJSON *step = json_object(json, steps, NULL);
        json_big_integer(json, step, "dx", route->steps[i].dx);
        json_big_integer(json, step, "dy", route->steps[i].dy);
        json_big_integer(json, step, "times", route->steps[i].times);
    }
}

static bool answer_route(json_writer *json, question *q) {
    const arguments *a = &q->arguments;
    gs_route route;
    gs_route_init(&route);
    bool found = question_piece(q, argument_integer(a, N)) &&
                 question_route(&route, q, argument_integer(a, X), argument_integer(a, Y));
    if (found) {
        json_big_integer(json, json->root, "n", argument_integer(a, N));
        json_bool(json, json->root, "reachable", route.reachable);
        if (route.reachable)
            write_route(json, &route);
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
    .answer = answer_route,
};
