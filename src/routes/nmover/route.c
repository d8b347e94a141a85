#include "routes/answers.h"
#include "routes/nmover/mover.h"

enum { X = N + 1, Y };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [X] = {"x", &INTEGER, .required = true},
    [Y] = {"y", &INTEGER, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"n", ROUTE_FIELDS, NULL};

static outcome answer_route(record *r, question *q) {
    const arguments *a = &q->arguments;
    const gs_piece *piece = NULL;
    gs_route route;
    gs_route_init(&route);
    outcome found = nmover_find(&piece, q);
    if (found == OK)
        found = nmover_route(&route, q, argument_integer(a, X), argument_integer(a, Y));
    if (found == OK) {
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
    .prepare = nmover_prepare_routing,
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

static outcome prepare_picture(estimate *cost, question *q) {
    bool has_x = argument_is_given(&q->arguments, DRAWN_X);
    if (has_x == argument_is_given(&q->arguments, DRAWN_Y))
        return nmover_prepare_routing(cost, q);
    const char *missing = has_x ? "y" : "x";
    return work_refuse(&q->work, MISSING_PARAMETER, missing,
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
    outcome solved = nmover_find(&scene.piece, q);
    if (solved == OK && scene.route)
        solved = nmover_route(&route, q, scene.x, scene.y);
    if (solved == OK) {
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
    .prepare = prepare_picture,
    .format = &SVG_FORMAT,
    .answer = draw_nmover,
};
