/* Every move is a multiple of the piece's generator g. Dividing the board by g leaves a piece that
 * reaches every cell, with the same routes. This file does that division and its undoing;
 * shortest.c routes the small pieces and large.c the others. */
#include "gridsolve/route.h"

#include "core/route/large.h"
#include "core/route/shortest.h"
#include "core/route/steps.h"

#include <stdlib.h>

struct gs_router {
    /* One of these two is NULL. */
    const gs_piece *piece;
    const gs_leaps *leaps;

    gaussian generator; /* 0 if the piece cannot move */
    compass compass;
    shortest_tables tables;
    expansion expansions[MAX_GROUPS];
    size_t expansion_count;
};

static gs_router *new_router(const gs_piece *piece, const gs_leaps *leaps) {
    gs_router *router = calloc(1, sizeof *router);
    if (!router)
        return NULL;
    router->piece = piece;
    router->leaps = leaps;
    gs_compass_init(&router->compass);
    gs_gaussian_init(&router->generator);
    if (piece && piece->can_move)
        gs_gaussian_generator(&router->generator, piece);
    if (leaps && leaps->count > 0)
        gs_gaussian_generator_of_leaps(&router->generator, leaps);
    return router;
}

gs_router *gs_router_new(const gs_piece *piece) {
    return new_router(piece, NULL);
}

gs_router *gs_router_of_leaps(const gs_leaps *piece) {
    return new_router(NULL, piece);
}

void gs_router_free(gs_router *router) {
    if (!router)
        return;
    gs_gaussian_clear(&router->generator);
    gs_compass_clear(&router->compass);
    gs_shortest_clear(&router->tables);
    for (size_t i = 0; i < router->expansion_count; i++)
        gs_expansion_clear(&router->expansions[i]);
    free(router);
}

size_t gs_router_bytes(const gs_router *router) {
    return gs_shortest_bytes(&router->tables);
}

static gs_status route_reduced(gs_route *route, gs_router *router, const gaussian *target,
                               const gs_context *context) {
    compass *c = &router->compass;
    gs_status status = GS_OK;
    if (c->count == 0)
        status = router->piece ? gs_compass_set(c, router->piece, context)
                               : gs_compass_set_leaps(c, router->leaps, &router->generator);
    if (status != GS_OK)
        return status;
    if (router->leaps || mpz_cmp_ui(c->norm, GS_SHORTEST_UP_TO) <= 0)
        return gs_shortest_route(route, &router->tables, c, target, context);
    if (router->expansion_count == 0)
        router->expansion_count = gs_expansions_init(router->expansions, router->piece);
    return gs_large_route(route, c, router->expansions, router->expansion_count, target);
}

static void multiply_steps(gs_route *route, const gaussian *factor) {
    gaussian move;
    gs_gaussian_init(&move);
    for (size_t i = 0; i < route->step_count; i++) {
        gs_step *step = &route->steps[i];
        mpz_swap(move.x, step->dx);
        mpz_swap(move.y, step->dy);
        gs_gaussian_mul(&move, &move, factor);
        mpz_swap(move.x, step->dx);
        mpz_swap(move.y, step->dy);
    }
    gs_gaussian_clear(&move);
}

static void mirror_steps(gs_route *route) {
    for (size_t i = 0; i < route->step_count; i++)
        mpz_neg(route->steps[i].dy, route->steps[i].dy);
}

/* The eight symmetric targets share their tables, and get the same length even where it is not
 * proved best: turn this one to within 45 degrees of the x axis, and mirror it above. */
static gs_status route_by_symmetry(gs_route *route, gs_router *router, const mpz_t x, const mpz_t y,
                                   const gs_context *context) {
    gaussian generator, target;
    gs_gaussian_init(&generator);
    mpz_init_set(target.x, x);
    mpz_init_set(target.y, y);
    gs_gaussian_set(&generator, &router->generator);
    gs_gaussian_divide(&target, &target, &generator);
    while (mpz_sgn(target.x) < 0 || mpz_cmpabs(target.x, target.y) < 0) {
        gs_gaussian_turn(&target);
        for (int turn = 0; turn < 3; turn++)
            gs_gaussian_turn(&generator);
    }
    bool mirrored = mpz_sgn(target.y) < 0;
    mpz_abs(target.y, target.y);

    gs_status status = route_reduced(route, router, &target, context);
    if (mirrored)
        mirror_steps(route);
    multiply_steps(route, &generator);
    gs_gaussian_clear(&generator);
    gs_gaussian_clear(&target);
    return status;
}

static bool can_be_routed(const gs_leaps *piece) {
    return piece->count > 0 && !gs_leaps_has_rider(piece) &&
           gs_leaps_longest(piece) <= GS_MAX_COMPOUND;
}

gs_status gs_route_find(gs_route *route, gs_router *router, const mpz_t x, const mpz_t y,
                        const gs_context *context) {
    if (router->leaps && !can_be_routed(router->leaps))
        return GS_INVALID;
    mpz_set_ui(route->lower_bound, 0);
    gs_status status = gs_steps_start(route, 0);
    bool reachable =
        mpz_sgn(router->generator.x) != 0 && gs_gaussian_generates(&router->generator, x, y);
    if (reachable && (mpz_sgn(x) != 0 || mpz_sgn(y) != 0))
        status = route_by_symmetry(route, router, x, y, context);
    route->reachable = reachable;
    return status;
}
