/* A target on the line of a move, or two moves away, is recognised by a square root. Any other gets
 * the best of a few candidates: each expansion of the whole target, and of what is left after the
 * two moves that flank its direction have done the bulk.
 *
 * The lower bound is the distance in jumps, raised to the target's parity: the norm is odd, so
 * every move changes the colour of the cell. */
#include "core/route/large.h"

#include "core/route/steps.h"

_Static_assert(MAX_EXPANSION_KINDS + 2 <= GS_MAX_STEPS, "an expansion and the bulk must fit");

/* t = k w for a move w, if |t|^2 / norm is k^2 and k divides t. */
static bool add_straight_route(gs_route *route, const mpz_t norm, const gaussian *target) {
    mpz_t times;
    gaussian move;
    mpz_init(times);
    gs_gaussian_init(&move);
    gs_gaussian_norm(times, target);
    mpz_tdiv_qr(times, move.x, times, norm);
    bool found = mpz_sgn(move.x) == 0 && mpz_root(times, times, 2) &&
                 mpz_divisible_p(target->x, times) && mpz_divisible_p(target->y, times);
    if (found) {
        mpz_divexact(move.x, target->x, times);
        mpz_divexact(move.y, target->y, times);
        gs_steps_add(route, &move, times);
    }
    mpz_clear(times);
    gs_gaussian_clear(&move);
    return found;
}

/* With T = |t|^2, the circles of moves around the origin and around t meet at
 * t (T +- i sqrt(T (4 norm - T))) / 2T. Is that a cell? */
static bool add_two_move_route(gs_route *route, const mpz_t norm, const gaussian *target) {
    mpz_t twice, once;
    gaussian move;
    mpz_init(twice);
    mpz_init_set_ui(once, 1);
    gs_gaussian_init(&move);
    gs_gaussian_norm(move.x, target);
    mpz_mul_2exp(twice, move.x, 1);
    mpz_mul_2exp(move.y, norm, 2);
    mpz_sub(move.y, move.y, move.x);
    mpz_mul(move.y, move.y, move.x);
    bool found = mpz_perfect_square_p(move.y);
    if (found) {
        mpz_sqrt(move.y, move.y);
        gs_gaussian_mul(&move, &move, target);
        found = mpz_divisible_p(move.x, twice) && mpz_divisible_p(move.y, twice);
    }
    if (found) {
        mpz_divexact(move.x, move.x, twice);
        mpz_divexact(move.y, move.y, twice);
        gs_steps_add(route, &move, once);
        gs_gaussian_sub(&move, target, &move);
        gs_steps_add(route, &move, once);
    }
    mpz_clears(twice, once, NULL);
    gs_gaussian_clear(&move);
    return found;
}

/* For a target that is more than two moves away. */
static void set_lower_bound(mpz_t bound, const compass *c, const bearing *b,
                            const gaussian *target) {
    if (c->complete) {
        /* No move gets further in the target's direction than its two flanking ones. */
        mpz_add(bound, b->along_u, b->along_v);
        mpz_cdiv_q(bound, bound, b->area);
    } else {
        gs_gaussian_norm(bound, target);
        mpz_cdiv_q(bound, bound, c->norm);
        if (!mpz_root(bound, bound, 2))
            mpz_add_ui(bound, bound, 1);
    }
    if (mpz_cmp_ui(bound, 3) < 0)
        mpz_set_ui(bound, 3);
    if (mpz_tstbit(bound, 0) != (mpz_tstbit(target->x, 0) ^ mpz_tstbit(target->y, 0)))
        mpz_add_ui(bound, bound, 1);
}

/* Tries `bulk`, if there is one, with the expansion of `rest`. */
static gs_status keep_if_shorter(gs_route *best, const compass *c, const bearing *bulk,
                                 const expansion *e, const gaussian *rest) {
    gs_route candidate;
    gs_route_init(&candidate);
    gs_status status = gs_steps_start(&candidate, GS_MAX_STEPS);
    if (status == GS_OK) {
        if (bulk) {
            gs_steps_add(&candidate, &c->moves[bulk->u], bulk->along_u);
            gs_steps_add(&candidate, &c->moves[bulk->v], bulk->along_v);
        }
        gs_expansion_add_steps(&candidate, e, rest);
        gs_steps_finish(&candidate);
        if (best->step_count == 0 || mpz_cmp(candidate.moves, best->moves) < 0) {
            gs_route beaten = *best;
            *best = candidate;
            candidate = beaten;
            mpz_swap(best->lower_bound, candidate.lower_bound);
        }
    }
    gs_route_clear(&candidate);
    return status;
}

gs_status gs_large_route(gs_route *route, const compass *c, const expansion *expansions,
                         size_t expansion_count, const gaussian *target) {
    gs_status status = gs_steps_start(route, 2);
    if (status != GS_OK)
        return status;
    if (add_straight_route(route, c->norm, target) || add_two_move_route(route, c->norm, target)) {
        gs_steps_finish(route);
        mpz_set(route->lower_bound, route->moves);
        return GS_OK;
    }

    bearing bulk;
    gaussian rest;
    gs_gaussian_init(&rest);
    gs_bearing_init(&bulk, c, target);
    set_lower_bound(route->lower_bound, c, &bulk, target);
    gs_bearing_round_down(&bulk, &rest, c, target);
    bool has_bulk = mpz_sgn(bulk.along_u) > 0 || mpz_sgn(bulk.along_v) > 0;
    for (size_t i = 0; i < expansion_count && status == GS_OK; i++) {
        status = keep_if_shorter(route, c, NULL, &expansions[i], target);
        if (status == GS_OK && has_bulk)
            status = keep_if_shorter(route, c, &bulk, &expansions[i], &rest);
    }
    gs_bearing_clear(&bulk);
    gs_gaussian_clear(&rest);
    return status;
}
