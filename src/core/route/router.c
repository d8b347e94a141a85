/* Every move is a multiple of the piece's generator g. Dividing the board by g leaves a piece that
 * reaches every cell, with the same routes. This file does that division and its undoing, and picks
 * a method for what is left:
 *
 * - tables, for short moves (shortest.c);
 * - peeling, for one long factor times a short piece (halfway.c);
 * - else a short route by algebra (large.c), which a bounded search may improve and prove. */
#include "gridsolve/route.h"

#include "core/route/halfway.h"
#include "core/route/large.h"
#include "core/route/shortest.h"
#include "core/route/steps.h"

#include <assert.h>
#include <stdlib.h>

struct gs_router {
    /* Exactly one of `piece` and `leaps` is set. */
    const gs_piece *piece;
    const gs_leaps *leaps;

    gaussian generator; /* 0 if the piece cannot move */
    compass compass;
    shortest_tables tables;
    peeled *peeled;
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
    gs_peeled_free(router->peeled);
    for (size_t i = 0; i < router->expansion_count; i++)
        gs_expansion_clear(&router->expansions[i]);
    free(router);
}

size_t gs_router_bytes(const gs_router *router) {
    return gs_shortest_bytes(&router->tables) + gs_peeled_bytes(router->peeled);
}

/* Peels off the largest prime that divides the norm once, if what is left is short. A single leap
 * is peeled whole, whether its norm is prime or not. */
static gs_status peel_if_possible(gs_router *router) {
    const compass *c = &router->compass;
    if (router->leaps)
        return gs_peeled_new(&router->peeled, &c->moves[0], 1);
    size_t count = router->piece->split_count;
    while (count > 0 && router->piece->split[count - 1].exponent > 1)
        count--;
    if (count == 0)
        return GS_OK;
    mpz_srcptr prime = router->piece->split[count - 1].prime;
    gs_status status = GS_OK;
    gaussian z;
    gs_gaussian_init(&z);
    mpz_divexact(z.x, c->norm, prime);
    if (mpz_cmp_ui(z.x, GS_SHORTEST_UP_TO) <= 0) {
        unsigned long inner_norm = mpz_get_ui(z.x);
        gs_gaussian_split_prime(&z, prime);
        status = gs_peeled_new(&router->peeled, &z, inner_norm);
    }
    gs_gaussian_clear(&z);
    return status;
}

static gs_status route_as_well_as_possible(gs_route *route, gs_router *router,
                                           const gaussian *target, const gs_context *context) {
    const compass *c = &router->compass;
    if (router->expansion_count == 0)
        router->expansion_count = gs_expansions_init(router->expansions, router->piece);
    gs_status status =
        gs_large_route(route, c, router->expansions, router->expansion_count, target);
    if (status != GS_OK || !c->complete || mpz_cmp_ui(c->norm, MAX_MEETING_NORM) > 0)
        return status;
    return gs_meeting_improve(route, c, target, context);
}

static gs_status route_reduced(gs_route *route, gs_router *router, const gaussian *target,
                               const gs_context *context) {
    compass *c = &router->compass;
    gs_status status = GS_OK;
    if (c->count == 0)
        status = router->leaps ? gs_compass_set_leaps(c, router->leaps, &router->generator)
                               : gs_compass_set(c, router->piece, context);
    bool is_short =
        (router->leaps && router->leaps->count > 1) || mpz_cmp_ui(c->norm, GS_SHORTEST_UP_TO) <= 0;
    if (status == GS_OK && !is_short && !router->peeled)
        status = peel_if_possible(router);
    if (status != GS_OK)
        return status;
    if (router->peeled)
        return gs_halfway_route(route, router->peeled, c, target, context);
    if (is_short || mpz_cmp_ui(c->norm, GS_PROVED_UP_TO) <= 0)
        return gs_shortest_route(route, &router->tables, c, target, context);
    return route_as_well_as_possible(route, router, target, context);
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

static gs_status reduce_and_route(gs_route *route, gs_router *router, const mpz_t x, const mpz_t y,
                                  const gs_context *context) {
    gaussian target;
    mpz_init_set(target.x, x);
    mpz_init_set(target.y, y);
    gs_gaussian_divide(&target, &target, &router->generator);
    symmetry s = gs_symmetry_fold(&target);
    gs_status status = route_reduced(route, router, &target, context);
    gs_symmetry_unfold(route, s);
    multiply_steps(route, &router->generator);
    gs_gaussian_clear(&target);
    return status;
}

static bool is_leap(const gs_leaps *piece, const gs_step *step) {
    bool is_steep = mpz_cmpabs(step->dx, step->dy) < 0;
    mpz_srcptr a = is_steep ? step->dx : step->dy, b = is_steep ? step->dy : step->dx;
    for (const gs_leap *leap = piece->leaps; leap < piece->leaps + piece->count; leap++)
        if (mpz_cmpabs(leap->a, a) == 0 && mpz_cmpabs(leap->b, b) == 0)
            return true;
    return false;
}

/* Replays the route against the question as it was asked, so it trusts none of the methods. */
static void assert_route(const gs_route *route, const gs_router *router, const mpz_t x,
                         const mpz_t y) {
    mpz_t end_x, end_y, norm;
    mpz_inits(end_x, end_y, norm, NULL);
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        mpz_mul(norm, step->dx, step->dx);
        mpz_addmul(norm, step->dy, step->dy);
        assert(router->leaps ? is_leap(router->leaps, step) : mpz_cmp(norm, router->piece->n) == 0);
        assert(mpz_sgn(step->times) > 0);
        mpz_addmul(end_x, step->dx, step->times);
        mpz_addmul(end_y, step->dy, step->times);
    }
    assert(mpz_cmp(end_x, x) == 0 && mpz_cmp(end_y, y) == 0);
    assert(mpz_cmp(route->lower_bound, route->moves) <= 0);
    assert(router->leaps || route->step_count <= GS_MAX_STEPS);
    mpz_clears(end_x, end_y, norm, NULL);
}

static bool can_be_routed(const gs_leaps *piece) {
    return piece->count > 0 && !gs_leaps_has_rider(piece) &&
           (piece->count == 1 || gs_leaps_longest(piece) <= GS_MAX_COMPOUND);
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
        status = reduce_and_route(route, router, x, y, context);
    if (reachable && status == GS_OK)
        assert_route(route, router, x, y);
    route->reachable = reachable;
    return status;
}
