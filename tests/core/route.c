#include "core/traveller.h"

#include <stdlib.h>

enum { SEARCHED_RADIUS = 1500 };

static void compare_at(traveller *t, const distances *d, long x, long y) {
    if (labs(x) <= SEARCHED_RADIUS && labs(y) <= SEARCHED_RADIUS)
        expect_on(t, moves_to(t, x, y) == distance_to(d, x, y) && is_proved(t));
}

static void compare_with_search(long n, int rounds) {
    move_list m = scan_moves(n);
    if (m.count == 0)
        return;
    distances d = search_distances(n, SEARCHED_RADIUS);
    traveller *t = traveller_of(integer(n));
    for (long cell = 0; cell < 41L * 41; cell++)
        compare_at(t, &d, cell / 41 - 20, cell % 41 - 20);
    for (int round = 0; round < rounds; round++) {
        long reach = SEARCHED_RADIUS >> random_between(0, 3), off = 1L << random_between(0, 6);
        compare_at(t, &d, random_between(-reach, reach), random_between(-reach, reach));
        size_t i = (size_t)round % m.count;
        long along = random_between(0, 2L * SEARCHED_RADIUS / (labs(m.x[i]) + labs(m.y[i])));
        compare_at(t, &d, along * m.x[i] + random_between(-off, off),
                   along * m.y[i] + random_between(-off, off));
    }
    gs_router_free(t->router);
    free(d.moves);
}

TEST(some_pieces_match_a_search) {
    static const long PIECES[] = {1, 5, 18, 50, 325, 625, 761, 929};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++)
        compare_with_search(PIECES[i], 3000);
    long a = random_between(1, 22), b = random_between(1, 22);
    compare_with_search(a * a + b * b, 3000);
}

SLOW_TEST(every_piece_matches_a_search) {
    for (long n = 1; n <= GS_SHORTEST_UP_TO; n++)
        compare_with_search(n, 50000);
}

TEST(known_distances) {
    traveller *knight = traveller_of(integer(5));
    ck_assert_int_eq(moves_to(knight, 0, 0), 0);
    ck_assert_int_eq(moves_to(knight, 1, 0), 3);
    ck_assert_int_eq(moves_to(knight, 2, 2), 4);
    ck_assert_int_eq(moves_to(traveller_of(integer(761)), 731, 731), 58);
    ck_assert_int_eq(moves_to(traveller_of(integer(2)), 1, 0), -1);
    ck_assert_int_eq(moves_to(traveller_of(integer(3)), 0, 0), -1);
    traveller *scaled = traveller_of(integer(761L * 2 * 21 * 21));
    ck_assert(moves_to(scaled, 0, 731L * 42) == 58 && is_proved(scaled));
}

static void check_symmetric_targets(traveller *t) {
    travel(t);
    mpz_ptr moves = integer(0);
    mpz_set(moves, t->route.moves);
    for (int i = 0; i < 8; i++) {
        if (i % 2)
            mpz_swap(t->x, t->y);
        else
            mpz_neg(t->x, t->x);
        travel(t);
        expect_on(t, t->route.reachable && mpz_cmp(t->route.moves, moves) == 0);
    }
}

/* Far out, on or beside the line of a move as often as not. */
TEST(far_targets_are_symmetric_and_one_move_changes_one) {
    for (int round = 0; round < 60; round++) {
        long a = random_between(0, 22), b = random_between(1, 22);
        move_list m = scan_moves(a * a + b * b);
        traveller *t = traveller_of(integer(a * a + b * b));
        mpz_ptr times = integer(0), moves = integer(0);
        for (size_t i = 0; i < m.count; i++) {
            random_integer(times, i == 0 || (i == 1 && round % 2) ? 170 : 4);
            mpz_addmul(t->x, times, integer(m.x[i]));
            mpz_addmul(t->y, times, integer(m.y[i]));
        }
        check_symmetric_targets(t);
        for (size_t i = 0; i < m.count; i++) {
            mpz_set(moves, t->route.moves);
            mpz_add(t->x, t->x, integer(m.x[i]));
            mpz_add(t->y, t->y, integer(m.y[i]));
            travel(t);
            mpz_sub(moves, moves, t->route.moves);
            expect_on(t, is_proved(t) && mpz_cmpabs_ui(moves, 1) <= 0);
        }
        gs_router_free(t->router);
    }
}

static const char *steps_of(const gs_route *route) {
    const char *text = "";
    for (size_t i = 0; i < route->step_count; i++)
        text = text_of("%s %Zd %Zd %Zd", text, route->steps[i].dx, route->steps[i].dy,
                       route->steps[i].times);
    return text;
}

TEST(a_route_does_not_depend_on_earlier_ones) {
    traveller *used = traveller_of(integer(313));
    for (int round = 0; round < 100; round++) {
        traveller *fresh = traveller_of(integer(313));
        long x = random_between(-500, 500), y = random_between(-200, 200);
        moves_to(used, x, y);
        moves_to(fresh, x, y);
        ck_assert_str_eq(steps_of(&used->route), steps_of(&fresh->route));
        gs_router_free(fresh->router);
    }
}

TEST(a_stopped_search_can_be_tried_again) {
    traveller *t = traveller_of(integer(761));
    ck_assert_int_eq(gs_route_find(&t->route, t->router, integer(731), integer(731), &STOP_AT_ONCE),
                     GS_STOPPED);
    ck_assert_int_eq(moves_to(t, 731, 731), 58);
}

TEST(huge_pieces_get_short_routes) {
    for (int round = 0; round < 40; round++) {
        mpz_ptr n = integer(0), prime = integer(0);
        random_prime(n, (unsigned long)random_between(12, 200), 1);
        for (long more = random_between(0, 12); more > 0; more--) {
            random_prime(prime, (unsigned long)random_between(3, 13), 1);
            mpz_mul(n, n, prime);
        }
        traveller *t = traveller_of(n);
        mpz_ptr allowance = integer(0);
        mpz_sqrt(allowance, n);
        mpz_mul_ui(allowance, allowance, 3);
        random_integer(t->x, 300);
        random_integer(t->y, 300);
        check_symmetric_targets(t);
        /* Far out, the detours are bounded by the piece, and the bulk by the square root of 2. */
        mpz_addmul_ui(allowance, t->route.lower_bound, 2);
        expect_on(t, mpz_cmp(t->route.moves, allowance) <= 0);
    }
    /* Two primes of 30 bits: far fewer than the 10^9 moves that eight kinds of move need. */
    ck_assert_int_lt(moves_to(traveller_of(integer(1000000009L * 1000000021)), 1, 0), 200000);
}
