#include "routes/nmover/shared.h"

enum { N, RADIUS, X, Y };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [RADIUS] = {"radius", &COUNT, .min = 1, .max = MAX_PICTURE_RADIUS},
    [X] = {.name = "x", .type = &INTEGER},
    [Y] = {.name = "y", .type = &INTEGER},
    {.name = NULL},
};

static bool check_target(const arguments *a, problem *p) {
    const char *missing = argument_is_given(a, X) ? "y" : "x";
    return argument_is_given(a, X) == argument_is_given(a, Y) ||
           problem_set(p, MISSING_PARAMETER, missing,
                       "%s is missing: give both x and y to draw a route, or neither", missing);
}

static estimate estimate_picture(const arguments *a) {
    return nmover_estimate_routing(argument_integer(a, N));
}

static outcome draw_nmover(record *r, question *q) {
    const arguments *a = &q->arguments;
    gs_route route;
    gs_route_init(&route);
    nmover_scene scene = {.radius = (long)argument_count(a, RADIUS),
                          .route =
                              argument_is_given(a, X) && argument_is_given(a, Y) ? &route : NULL,
                          .x = argument_integer(a, X),
                          .y = argument_integer(a, Y)};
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
    .parameters = PARAMETERS,
    .check = check_target,
    .estimate = estimate_picture,
    .format = &SVG_FORMAT,
    .fields = PICTURE_FIELDS,
    .answer = draw_nmover,
};
