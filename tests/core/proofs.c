/* A false proof is the worst fault there could be, so each method is held against others. */
#include "core/route/halfway.h"
#include "core/route/large.h"
#include "core/traveller.h"

#include <stdlib.h>

static bool has_only_split_primes(const gs_piece *piece) {
    return piece->can_move && piece->twos == 0 && mpz_cmp_ui(piece->scale, 1) == 0;
}

/* Near or far, and on or beside the line of a move as often as not. Never the origin. */
static void pick_target(traveller *t, const compass *c, unsigned long most_bits) {
    unsigned long bits = (unsigned long)random_between(1, (long)most_bits);
    random_integer(t->x, bits);
    random_integer(t->y, bits);
    if (random_between(0, 1)) {
        const gaussian *move = &c->moves[random_between(0, (long)c->count - 1)];
        random_integer(t->sum, most_bits);
        mpz_addmul(t->x, t->sum, move->x);
        mpz_addmul(t->y, t->sum, move->y);
    }
    if (mpz_sgn(t->x) == 0 && mpz_sgn(t->y) == 0)
        mpz_set_ui(t->x, 1);
}

static compass *compass_of(const traveller *t) {
    compass *c = kept(sizeof *c);
    gs_compass_init(c);
    gaussian one = {{*integer(1)}, {*integer(0)}};
    ck_assert_int_eq(t->piece ? gs_compass_set(c, t->piece, NULL)
                              : gs_compass_set_leaps(c, &t->leaper, &one),
                     GS_OK);
    return c;
}

static void compare_peeling_with_tables(traveller *t, const gs_prime_power *factor, int rounds) {
    compass *c = compass_of(t);
    mpz_ptr fewest = integer(0);
    peeled *piece = NULL;
    gaussian z = {{*integer(0)}, {*integer(0)}};
    gs_gaussian_split_prime(&z, factor->prime);
    mpz_divexact(t->norm, t->n, factor->prime);
    gs_peeled_new(&piece, &z, mpz_get_ui(t->norm));
    for (int round = 0; round < rounds; round++) {
        pick_target(t, c, round % 4 ? 9 : 70);
        travel(t);
        mpz_set(fewest, t->route.moves);
        expect_on(t, gs_halfway_route(&t->route, piece, c, &(gaussian){{*t->x}, {*t->y}}, NULL) ==
                         GS_OK);
        replay(t);
        expect_on(t, mpz_cmp(t->route.moves, fewest) == 0 && is_proved(t));
    }
    gs_gaussian_clear(&z);
    gs_peeled_free(piece);
}

static void compare_every_peeling_with_tables(int rounds) {
    for (long n = 5; n <= GS_SHORTEST_UP_TO; n += 4) {
        traveller *t = traveller_of(integer(n));
        for (size_t i = 0; has_only_split_primes(t->piece) && i < t->piece->split_count; i++)
            if (t->piece->split[i].exponent == 1)
                compare_peeling_with_tables(t, &t->piece->split[i], rounds);
        gs_router_free(t->router);
    }
}

TEST(peeling_matches_the_tables_of_every_small_piece) {
    compare_every_peeling_with_tables(8);
}

SLOW_TEST(peeling_matches_the_tables_on_many_targets) {
    const char *rounds = getenv("ROUNDS");
    compare_every_peeling_with_tables(rounds ? (int)strtol(rounds, NULL, 10) : 500);
}

static void compare_with_search(traveller *t, const move_list *list, bool must_be_proved) {
    enum { RADIUS = 400 };
    distances d = search_moves(list, RADIUS);
    for (int round = 0; round < 60; round++) {
        long reach = RADIUS >> random_between(0, 6);
        long x = random_between(-reach, reach), y = random_between(-reach, reach);
        long moves = moves_to(t, x, y), fewest = distance_to(&d, x, y);
        expect_on(t, moves >= fewest && (moves < 0) == (fewest < 0));
        expect_on(t, moves < 0 || mpz_cmp_si(t->route.lower_bound, fewest) <= 0);
        expect_on(t, moves < 0 || is_proved(t) || !must_be_proved);
    }
    free(d.moves);
    gs_router_free(t->router);
}

TEST(larger_movers_match_a_search) {
    /* Peeled, by tables, and by the bounded search. */
    static const long PIECES[] = {1009, 2L * 1013, 1105,  5525,  1369,
                                  3125, 4225,      10201, 15625, 32045};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        move_list list = scan_moves(PIECES[i]);
        compare_with_search(traveller_of(integer(PIECES[i])), &list, true);
    }
    for (int round = 0; round < 5; round++) {
        long a = random_between(0, 120), b = random_between(32, 120), n = a * a + b * b;
        move_list list = scan_moves(n);
        compare_with_search(traveller_of(integer(n)), &list, n <= GS_PROVED_UP_TO);
    }
}

SLOW_TEST(a_mover_with_96_moves_matches_a_search) {
    move_list list = scan_moves(160225);
    compare_with_search(traveller_of(integer(160225)), &list, true);
}

TEST(larger_leapers_match_a_search) {
    for (int round = 0; round < 12; round++) {
        long b = random_between(31, 90);
        long a = round % 3 == 0 ? b - 1 : random_between(0, round % 3 == 1 ? 3 : b);
        compare_with_search(traveller_of_leap(integer(a), integer(b)),
                            &compound_of(text_of("%ld,%ld", a, b))->list, true);
    }
}

TEST(routes_from_another_program) {
    for (char ***row = published_cases("routes.tsv", 90); *row; row++) {
        char *b = (*row)[1], *a = strsep(&b, ",");
        traveller *t = b ? traveller_of_leap(mpq_numref(rational(a)), mpq_numref(rational(b)))
                         : traveller_of(mpq_numref(rational((*row)[0])));
        mpz_set_str(t->x, (*row)[2], 10);
        mpz_set_str(t->y, (*row)[3], 10);
        travel(t);
        expect_on(t, is_proved(t) && !mpz_cmp(t->route.moves, mpq_numref(rational((*row)[4]))));
        gs_router_free(t->router);
    }
}

/* d(t) = 1 + min d(t - move). */
static void expect_one_more_than_the_nearest_neighbour(traveller *t, const compass *c) {
    mpz_ptr moves = integer(0), least = integer(-1);
    travel(t);
    expect_on(t, is_proved(t));
    mpz_sub_ui(moves, t->route.moves, 1);
    for (const gaussian *move = c->moves; move < c->moves + c->count; move++) {
        mpz_sub(t->x, t->x, move->x);
        mpz_sub(t->y, t->y, move->y);
        travel(t);
        expect_on(t, is_proved(t));
        if (mpz_sgn(least) < 0 || mpz_cmp(t->route.moves, least) < 0)
            mpz_set(least, t->route.moves);
        mpz_add(t->x, t->x, move->x);
        mpz_add(t->y, t->y, move->y);
    }
    expect_on(t, mpz_cmp(least, moves) == 0);
}

/* Its numbers are coprime, and one is even. It is near the diagonal or the axis two times in three.
 */
static traveller *random_leaper(unsigned long bits) {
    mpz_ptr a = integer(0), b = integer(0), common = integer(0);
    do {
        mpz_urandomb(b, random_state, bits);
        random_integer(a, random_between(0, 2) ? (unsigned long)random_between(1, 8) : bits);
        if (random_between(0, 1))
            mpz_sub(a, b, a);
        mpz_gcd(common, a, b);
    } while (mpz_cmp_ui(common, 1) != 0 || mpz_odd_p(a) == mpz_odd_p(b));
    return traveller_of_leap(a, b);
}

TEST(huge_leapers_are_one_move_from_a_nearer_cell) {
    for (int round = 0; round < 300; round++) {
        unsigned long bits = round % 100 ? (unsigned long)random_between(6, 120) : 3300;
        traveller *t = random_leaper(bits);
        compass *c = compass_of(t);
        pick_target(t, c, 2 * bits);
        expect_one_more_than_the_nearest_neighbour(t, c);
        gs_router_free(t->router);
    }
}

TEST(huge_movers_are_one_move_from_a_nearer_cell) {
    static const long INNER[] = {1, 5, 13, 25, 65, 169, 325};
    for (size_t round = 0; round < 3 * COUNT_OF(INNER); round++) {
        unsigned long bits = (unsigned long)random_between(11, 200);
        mpz_ptr n = integer(0);
        random_prime(n, bits, 1);
        mpz_mul_si(n, n, INNER[round % COUNT_OF(INNER)]);
        traveller *t = traveller_of(n);
        compass *c = compass_of(t);
        pick_target(t, c, bits);
        expect_one_more_than_the_nearest_neighbour(t, c);
        gs_router_free(t->router);
    }
}

/* Here the two families nearly coincide, and the bound is level for billions of grid points. */
TEST(a_level_line_is_not_followed_to_its_end) {
    static const char *const CASES[][5] = {
        {"625", "733459041", "733459046", "-15393304283735002902139226",
         "15393304178798644371393351"},
        {"5", "1480219480021282", "2960438960042567", "-4562203251351593883015810100704344096",
         "-1849267617239842024155"},
        {"65", "654932430496205", "5239459443969656",
         "1982494685545950252414983199381555913133152674", "-745113036251657119357710513525"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        mpz_ptr n = integer(0), numbers[5];
        for (size_t k = 0; k < 5; k++)
            numbers[k] = mpq_numref(rational(CASES[i][k]));
        mpz_mul(n, numbers[1], numbers[1]);
        mpz_addmul(n, numbers[2], numbers[2]);
        mpz_mul(n, n, numbers[0]);
        traveller *t = traveller_of(n);
        mpz_set(t->x, numbers[3]);
        mpz_set(t->y, numbers[4]);
        expect_one_more_than_the_nearest_neighbour(t, compass_of(t));
        gs_router_free(t->router);
    }
}

/* The search is told of a route that is two moves too long, and of a bound that is four too low. */
TEST(the_bounded_search_matches_proved_routes) {
    int proved = 0;
    for (int round = 0; round < 200;) {
        traveller *t = traveller_of(integer(1 + 4 * random_between(250, 20000)));
        if (has_only_split_primes(t->piece) && t->piece->split_count > 1) {
            compass *c = compass_of(t);
            pick_target(t, c, round++ % 2 ? 10 : 70);
            travel(t);
            gaussian target = {{*t->x}, {*t->y}};
            mpz_ptr fewest = integer(0);
            mpz_set(fewest, t->route.moves);
            bool is_known = is_proved(t);
            mpz_sub_ui(t->route.lower_bound, fewest, mpz_cmp_ui(fewest, 4) > 0 ? 4 : 0);
            mpz_add_ui(t->route.moves, fewest, 2);
            expect_on(t, gs_meeting_improve(&t->route, c, &target, NULL) == GS_OK);
            expect_on(t, !is_known || mpz_cmp(t->route.lower_bound, fewest) <= 0);
            if (is_proved(t))
                replay(t);
            proved += is_proved(t);
        }
        gs_router_free(t->router);
    }
    ck_assert_int_ge(proved, 150);
}

TEST(each_method_can_be_stopped) {
    static const long PIECES[] = {1000033, 160225};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        traveller *t = traveller_of(integer(PIECES[i]));
        long moves = moves_to(t, 1, 0);
        ck_assert_int_eq(gs_route_find(&t->route, t->router, t->x, t->y, &STOP_AT_ONCE),
                         GS_STOPPED);
        ck_assert_int_eq(moves_to(t, 1, 0), moves);
    }
}
