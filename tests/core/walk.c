#include "gridsolve/walk.h"
#include "core/plain.h"

#include <stdlib.h>

static gs_walk *walked(const mpq_t x, const mpq_t y, const mpq_t distance) {
    gs_walk *walk = kept(sizeof *walk);
    gs_walk_init(walk);
    gs_walk_solve(walk, x, y, distance);
    return walk;
}

static bool ends_at(const gs_walk *walk, const mpq_t x, const mpq_t y) {
    return mpq_equal(walk->x, x) && mpq_equal(walk->y, y);
}

static mpq_ptr random_rational(void) {
    mpq_ptr value = rational("0");
    random_integer(mpq_numref(value), 200);
    mpz_set_si(mpq_denref(value), random_between(1, 1000));
    mpq_canonicalize(value);
    return value;
}

static mpq_ptr thirds(long count) {
    return rational(text_of("%ld/3", count));
}

TEST(published_walks) {
    for (char ***row = published_cases("walk.tsv", 21); *row; row++) {
        char **f = *row;
        gs_walk *walk = walked(rational(f[0]), rational(f[1]), rational(f[2]));
        expect(ends_at(walk, rational(f[3]), rational(f[4])), "%s %s %s", f[0], f[1], f[2]);
    }
}

static void step_counter_clockwise(long *x, long *y, long s) {
    if (*x == s && *y < s)
        ++*y;
    else if (*y == s && *x > -s)
        --*x;
    else if (*x == -s && *y > -s)
        --*y;
    else if (s > 0)
        ++*x;
}

TEST(every_small_walk_matches_single_steps) {
    for (long start = 0; start < 121; start++) {
        long from_x = start / 11 - 5, from_y = start % 11 - 5, x = from_x, y = from_y;
        long s = labs(x) > labs(y) ? labs(x) : labs(y);
        for (long d = 0; d < 90; d++, step_counter_clockwise(&x, &y, s)) {
            gs_walk *there = walked(thirds(from_x), thirds(from_y), thirds(d));
            gs_walk *back = walked(thirds(x), thirds(y), thirds(-d));
            expect(ends_at(there, thirds(x), thirds(y)) &&
                       ends_at(back, thirds(from_x), thirds(from_y)) &&
                       mpq_equal(there->radius, thirds(s)) &&
                       mpz_cmp_si(back->laps, s ? d / (8 * s) : 0) == 0 &&
                       mpq_equal(back->rest, thirds(s ? -d % (8 * s) : 0)),
                   "%ld %ld %ld, in thirds", from_x, from_y, d);
        }
    }
}

TEST(walks_reverse_and_add_up) {
    for (int round = 0; round < 2000; round++) {
        mpq_ptr x = random_rational(), y = random_rational();
        mpq_ptr first = random_rational(), second = random_rational(), other = rational("0");
        gs_walk *half_way = walked(x, y, first);
        mpq_neg(other, first);
        expect(ends_at(walked(half_way->x, half_way->y, other), x, y), "%Qd %Qd %Qd", x, y, first);
        mpq_add(other, first, second);
        gs_walk *whole = walked(x, y, other);
        expect(ends_at(walked(half_way->x, half_way->y, second), whole->x, whole->y),
               "%Qd %Qd %Qd %Qd", x, y, first, second);
    }
}
