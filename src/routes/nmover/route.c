#include "routes/answers.h"
#include "routes/nmover/shared.h"

enum { N, X, Y };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [X] = {"x", &INTEGER, .required = true},
    [Y] = {"y", &INTEGER, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"n", ROUTE_FIELDS, NULL};

static estimate estimate_route(const arguments *a) {
    return nmover_estimate_routing(argument_integer(a, N));
}

static outcome answer_route(record *r, question *q) {
    const arguments *a = &q->arguments;
    const gs_piece *piece = NULL;
    gs_route route;
    gs_route_init(&route);
    outcome found = nmover_find(&piece, q, argument_integer(a, N));
    if (found == DONE)
        found = nmover_route(&route, q, argument_integer(a, X), argument_integer(a, Y));
    if (found == DONE) {
        record_integer(r, SUBJECT_FIELD, piece->n);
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
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
