#include "api/routes/routes.h"

#include "api/routes/piece_costs.h"
#include "svg/pictures.h"

enum { N, RADIUS, X, Y };

static const parameter PARAMETERS[] = {
    [N] = {"n", INTEGER_FROM, .required = true, .min = 1},
    [RADIUS] = {"radius", INTEGER_WITHIN, .min = 1, .max = MAX_PICTURE_RADIUS},
    [X] = {.name = "x", .type = ANY_INTEGER},
    [Y] = {.name = "y", .type = ANY_INTEGER},
    {.name = NULL},
};

static estimate estimate_picture(const arguments *a) {
    mpz_srcptr n = argument_integer(a, N);
    return (estimate){.microseconds = routing_microseconds(n), .piece = n};
}

static bool draw_nmover(buffer *out, question *q) {
    const arguments *a = &q->arguments;
    if (a->given[X] != a->given[Y]) {
        const char *missing = a->given[X] ? "y" : "x";
        return problem_set(&q->problem, MISSING_PARAMETER, missing,
                           "%s is missing: give both x and y to draw a route, or neither", missing);
    }
    gs_route route;
    gs_route_init(&route);
    nmover_scene scene = {question_piece(q, argument_integer(a, N)),
                          (long)argument_count(a, RADIUS), a->given[X] ? &route : NULL,
                          argument_integer(a, X), argument_integer(a, Y)};
    bool solved = scene.piece && (!scene.route || question_route(&route, q, scene.x, scene.y));
    if (solved)
        svg_nmover(out, &scene);
    gs_route_clear(&route);
    return solved;
}

const operation NMOVER_PICTURE = {
    .path = "/nmover.svg",
    .summary = "A picture of the cells that an N-mover reaches, and of a route",
    .example = "/nmover.svg?n=10&x=7&y=3",
    .parameters = PARAMETERS,
    .estimate = estimate_picture,
    .draw = draw_nmover,
};
