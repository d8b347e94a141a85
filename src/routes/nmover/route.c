#include "routes/answers.h"
#include "routes/nmover/mover.h"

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

enum { RADIUS = N + 1, DRAWN_X, DRAWN_Y };

static const parameter PICTURE_PARAMETERS[] = {
    [N] = N_PARAMETER,
    [RADIUS] = {"radius", &COUNT, .min = 1, .max = MAX_PICTURE_RADIUS},
    [DRAWN_X] = {.name = "x", .type = &INTEGER},
    [DRAWN_Y] = {.name = "y", .type = &INTEGER},
    {.name = NULL},
};

static bool check_target(const arguments *a, problem *p) {
    const char *missing = argument_is_given(a, DRAWN_X) ? "y" : "x";
    return argument_is_given(a, DRAWN_X) == argument_is_given(a, DRAWN_Y) ||
           problem_set(p, MISSING_PARAMETER, missing,
                       "%s is missing: give both x and y to draw a route, or neither", missing);
}

static outcome draw_nmover(record *r, question *q) {
    const arguments *a = &q->arguments;
    gs_route route;
    gs_route_init(&route);
    nmover_scene scene = {
        .radius = (long)argument_count(a, RADIUS),
        .route = argument_is_given(a, DRAWN_X) && argument_is_given(a, DRAWN_Y) ? &route : NULL,
        .x = argument_integer(a, DRAWN_X),
        .y = argument_integer(a, DRAWN_Y)};
    outcome solved = nmover_find(&scene.piece, q, argument_integer(a, N));
    if (solved == DONE && scene.route)
        solved = nmover_route(&route, q, scene.x, scene.y);
    if (solved == DONE) {
        picture out = picture_open(r, a);
        svg_nmover(&out, &scene);
        picture_close(r);
    }
    gs_route_clear(&route);
    return solved;
}

const operation NMOVER_PICTURE = {
    .path = "/nmover.svg",
    .summary = "A picture of the cells that an N-mover reaches, and of a route",
    .example = "/nmover.svg?n=10&x=7&y=3",
    .parameters = PICTURE_PARAMETERS,
    .check = check_target,
    .estimate = estimate_route,
    .format = &SVG_FORMAT,
    .fields = PICTURE_FIELDS,
    .answer = draw_nmover,
};
