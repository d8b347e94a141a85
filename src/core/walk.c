/* The square through (x, y) has radius s = max(|x|, |y|). A quarter turn maps it onto itself and
 * moves every point 2s along it. So turn the start onto the right side, where its position is just
 * y + s; add the distance; and turn back, with one more quarter turn for each whole side walked.
 *
 * Two divisions of rationals, however long the walk. */
#include "gridsolve/walk.h"

void gs_walk_init(gs_walk *walk) {
    mpq_inits(walk->x, walk->y, walk->radius, walk->rest, NULL);
    mpz_init(walk->laps);
}

void gs_walk_clear(gs_walk *walk) {
    mpq_clears(walk->x, walk->y, walk->radius, walk->rest, NULL);
    mpz_clear(walk->laps);
}

static void turn_counter_clockwise(gs_walk *walk) {
    mpq_swap(walk->x, walk->y);
    mpq_neg(walk->x, walk->x);
}

/* Takes as many whole `unit`s out of `length` as fit, leaving 0 <= length < unit. */
static void take_units(mpz_t count, mpq_t length, const mpq_t unit) {
    mpq_div(length, length, unit);
    mpz_fdiv_qr(count, mpq_numref(length), mpq_numref(length), mpq_denref(length));
    mpq_mul(length, length, unit);
}

void gs_walk_solve(gs_walk *walk, const mpq_t x, const mpq_t y, const mpq_t distance) {
    mpq_abs(walk->x, x);
    mpq_abs(walk->y, y);
    mpq_set(walk->radius, mpq_cmp(walk->x, walk->y) > 0 ? walk->x : walk->y);
    if (mpq_sgn(walk->radius) == 0) {
        mpz_set_ui(walk->laps, 0);
        mpq_set_ui(walk->rest, 0, 1);
        return;
    }

    mpq_t unit;
    mpz_t sides;
    mpq_init(unit);
    mpz_init(sides);

    mpq_mul_2exp(unit, walk->radius, 3);
    mpq_abs(walk->rest, distance);
    take_units(walk->laps, walk->rest, unit);
    if (mpq_sgn(distance) < 0)
        mpq_neg(walk->rest, walk->rest);

    unsigned long turns = 0;
    mpq_set(walk->x, x);
    mpq_set(walk->y, y);
    for (; !mpq_equal(walk->x, walk->radius); turns++)
        turn_counter_clockwise(walk);

    mpq_add(walk->y, walk->y, walk->radius);
    mpq_add(walk->y, walk->y, walk->rest);
    mpq_mul_2exp(unit, walk->radius, 1);
    take_units(sides, walk->y, unit);
    mpq_sub(walk->y, walk->y, walk->radius);

    mpz_sub_ui(sides, sides, turns);
    for (turns = mpz_fdiv_ui(sides, 4); turns > 0; turns--)
        turn_counter_clockwise(walk);

    mpq_clear(unit);
    mpz_clear(sides);
}
