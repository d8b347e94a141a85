/* Pieces given by their leaps: their moves, their share, and their routes. */
#include "core/plain.h"
#include "gridsolve/route.h"

#include <limits.h>
#include <stdlib.h>

static bool has_move(const compound *c, const mpz_t dx, const mpz_t dy) {
    for (size_t i = 0; i < c->list.count; i++)
        if (mpz_cmp_si(dx, c->list.x[i]) == 0 && mpz_cmp_si(dy, c->list.y[i]) == 0)
            return true;
    return false;
}

TEST(the_directions_are_the_moves) {
    mpz_ptr dx = integer(0), dy = integer(0);
    for (int round = 0; round < 200; round++) {
        const compound *c = random_compound(8, 4, true);
        size_t count = 0;
        for (const gs_leap *leap = c->leaps.leaps; leap < c->leaps.leaps + c->leaps.count; leap++) {
            for (size_t i = 0; i < gs_leap_directions(leap); i++, count++) {
                gs_leap_direction(dx, dy, leap, i);
                expect(has_move(c, dx, dy), "%s: %Zd %Zd", c->name, dx, dy);
            }
        }
        expect(count == c->list.count, "%s", c->name);
    }
}

TEST(a_full_piece_takes_only_the_leaps_that_it_has) {
    gs_leaps *piece = &compound_of("")->leaps;
    ck_assert_int_eq(gs_leaps_add(piece, integer(0), integer(0), false), GS_INVALID);
    for (long b = GS_MAX_LEAPS; b > 0; b--)
        ck_assert_int_eq(gs_leaps_add(piece, integer(-b), integer(1), false), GS_OK);
    ck_assert_int_eq(gs_leaps_add(piece, integer(2), integer(2), true), GS_INVALID);
    ck_assert(!gs_leaps_has_rider(piece) && gs_leaps_longest(piece) == GS_MAX_LEAPS);
    ck_assert_int_eq(gs_leaps_add(piece, integer(1), integer(2), true), GS_OK);
    ck_assert(piece->leaps[1].rider && piece->count == GS_MAX_LEAPS);
}

/* What a piece with numbers up to 6 reaches repeats every 120 cells. */
TEST(the_share_matches_a_search) {
    enum { PERIOD = 120 };
    mpq_ptr share = rational("0");
    for (int round = 0; round < 150; round++) {
        const compound *c = random_compound(2, 6, false);
        distances d = search_moves(&c->list, PERIOD);
        unsigned long reached = 0;
        for (long cell = 0; cell < (long)PERIOD * PERIOD; cell++)
            reached += distance_to(&d, cell / PERIOD, cell % PERIOD) >= 0;
        gs_leaps_share(share, &c->leaps);
        expect(mpq_cmp_ui(share, reached, (unsigned long)PERIOD * PERIOD) == 0, "%s", c->name);
        free(d.moves);
    }
}

/* Finds the route and replays it. -1 if there is none. */
static long moves_to(gs_router *router, const compound *c, long x, long y) {
    gs_route route;
    mpz_t to_x, to_y;
    gs_route_init(&route);
    mpz_init_set_si(to_x, x);
    mpz_init_set_si(to_y, y);
    bool is_right = gs_route_find(&route, router, to_x, to_y, NULL) == GS_OK;
    long moves = 0;
    for (const gs_step *s = route.steps; route.step_count && s < route.steps + route.step_count;
         s++) {
        is_right &= has_move(c, s->dx, s->dy) && mpz_sgn(s->times) > 0;
        mpz_submul(to_x, s->dx, s->times);
        mpz_submul(to_y, s->dy, s->times);
        moves += mpz_get_si(s->times);
    }
    if (route.reachable)
        is_right &= !mpz_sgn(to_x) && !mpz_sgn(to_y) && !mpz_cmp_si(route.moves, moves) &&
                    !mpz_cmp_si(route.lower_bound, moves);
    expect(is_right, "%s to %ld %ld", c->name, x, y);
    moves = route.reachable ? moves : -1;
    mpz_clears(to_x, to_y, NULL);
    gs_route_clear(&route);
    return moves;
}

static void compare_with_search(const compound *c, long radius, int targets) {
    distances d = search_moves(&c->list, radius);
    gs_router *router = gs_router_of_leaps(&c->leaps);
    for (int i = 0; i < targets; i++) {
        long reach = radius >> random_between(0, 4);
        long x = random_between(-reach, reach), y = random_between(-reach, reach);
        expect(moves_to(router, c, x, y) == distance_to(&d, x, y), "%s to %ld %ld", c->name, x, y);
    }
    gs_router_free(router);
    free(d.moves);
}

TEST(routes_match_a_search) {
    /* Moves on an edge of the hull, far inside it, and alone in changing the colour. */
    static const char *const PIECES[] = {"0,1 1,1",    "0,2 1,1",     "0,30 0,1",   "30,30 0,1",
                                         "0,30 29,29", "30,30 29,30", "1,3 2,2 0,4"};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++)
        compare_with_search(compound_of(PIECES[i]), 500, 500);
    for (int round = 0; round < 100; round++)
        compare_with_search(random_compound(4, 7, false), 80, 200);
    for (int round = 0; round < 6; round++)
        compare_with_search(random_compound(round ? 3 : GS_MAX_LEAPS, GS_MAX_COMPOUND, false), 400,
                            300);
}

SLOW_TEST(routes_of_many_compounds_match_a_search) {
    for (int round = 0; round < 300; round++)
        compare_with_search(random_compound(round % 10 ? 3 : GS_MAX_LEAPS, GS_MAX_COMPOUND, false),
                            1000, 5000);
}

/* On or beside the line of a move as often as not. */
TEST(a_far_target_takes_one_move_more_than_its_best_neighbour) {
    for (int round = 0; round < 60; round++) {
        const compound *c = random_compound(4, round % 4 ? 8 : GS_MAX_COMPOUND, false);
        const move_list *m = &c->list;
        gs_router *router = gs_router_of_leaps(&c->leaps);
        for (size_t along = 0; along < m->count; along += 3) {
            long x = 0, y = 0, best = LONG_MAX;
            for (size_t i = 0; i < m->count; i++) {
                bool is_far = i == along || (i == 1 && round % 2);
                long times = is_far ? random_between(100, 1L << 30) << i % 8 : random_between(0, 2);
                x += times * m->x[i];
                y += times * m->y[i];
            }
            for (size_t i = 0; i < m->count; i++) {
                long moves = moves_to(router, c, x - m->x[i], y - m->y[i]);
                best = moves < best ? moves : best;
            }
            expect(moves_to(router, c, x, y) == best + 1, "%s to %ld %ld", c->name, x, y);
        }
        gs_router_free(router);
    }
}

static gs_status try_route(gs_router *router, const gs_context *context) {
    gs_route route;
    gs_route_init(&route);
    gs_status status = gs_route_find(&route, router, integer(731), integer(731), context);
    gs_route_clear(&route);
    return status;
}

TEST(a_stopped_route_can_be_tried_again) {
    const compound *c = compound_of("19,20");
    gs_router *router = gs_router_of_leaps(&c->leaps);
    ck_assert_int_eq(try_route(router, &STOP_AT_ONCE), GS_STOPPED);
    ck_assert_int_eq(moves_to(router, c, 731, 731), 58);
    gs_router_free(router);
}

TEST(some_pieces_cannot_be_routed) {
    static const char *const PIECES[] = {"", "1,2r", "1,2 1,31"};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        gs_router *router = gs_router_of_leaps(&compound_of(PIECES[i])->leaps);
        expect(try_route(router, NULL) == GS_INVALID, "%s", PIECES[i]);
        gs_router_free(router);
    }
}
