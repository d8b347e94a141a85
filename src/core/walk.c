/* The square through (x, y) has radius s = max(|x|, |y|). A quarter turn maps it onto itself and
 * moves every point 2s along it. So turn the start onto the right side, where its position is just
 * y + s; add the distance; and turn back, with one more quarter turn for each whole side walked.
 *
 * Over a common denominator that is two divisions of integers, however long the walk. */
#include "gridsolve/walk.h"

void gs_walk_init(gs_walk *walk) {
    mpq_inits(walk->x, walk->y, walk->radius, walk->rest, NULL);
    mpz_init(walk->laps);
}

void gs_walk_clear(gs_walk *walk) {
    mpq_clears(walk->x, walk->y, walk->radius, walk->rest, NULL);
    mpz_clear(walk->laps);
}

static void turn_counter_clockwise(mpz_t x, mpz_t y) {
    mpz_swap(x, y);
    mpz_neg(x, x);
}

/* Walks `rest` from (x, y), all in whole numbers, on a square that is more than a point. */
static void walk_whole(mpz_t x, mpz_t y, mpz_t laps, mpz_t rest, const mpz_t radius) {
    mpz_t length, sides;
    mpz_inits(length, sides, NULL);
    mpz_mul_2exp(length, radius, 3);
    mpz_tdiv_qr(laps, rest, rest, length);
    mpz_abs(laps, laps);

    unsigned long turns = 0;
    for (; mpz_cmp(x, radius) != 0; turns++)
        turn_counter_clockwise(x, y);
    mpz_add(y, y, radius);
    mpz_add(y, y, rest);
    mpz_mul_2exp(length, radius, 1);
    mpz_fdiv_qr(sides, y, y, length);
    mpz_sub(y, y, radius);
    for (turns = (mpz_fdiv_ui(sides, 4) - turns) % 4; turns > 0; turns--)
        turn_counter_clockwise(x, y);
    mpz_clears(length, sides, NULL);
}

static void rescale(mpq_ptr scaled, mpq_srcptr value, mpz_srcptr denominator) {
    mpz_divexact(mpq_numref(scaled), denominator, mpq_denref(value));
    mpz_mul(mpq_numref(scaled), mpq_numref(scaled), mpq_numref(value));
    mpz_set(mpq_denref(scaled), denominator);
}

void gs_walk_solve(gs_walk *walk, const mpq_t x, const mpq_t y, const mpq_t distance) {
    mpz_ptr radius = mpq_numref(walk->radius), denominator = mpq_denref(walk->radius);
    mpz_ptr end_x = mpq_numref(walk->x), end_y = mpq_numref(walk->y);
    mpz_lcm(denominator, mpq_denref(x), mpq_denref(y));
    mpz_lcm(denominator, denominator, mpq_denref(distance));
    rescale(walk->x, x, denominator);
    rescale(walk->y, y, denominator);
    rescale(walk->rest, distance, denominator);
    mpz_abs(radius, mpz_cmpabs(end_x, end_y) > 0 ? end_x : end_y);

    if (mpz_sgn(radius) > 0) {
        walk_whole(end_x, end_y, walk->laps, mpq_numref(walk->rest), radius);
    } else {
        mpz_set_ui(walk->laps, 0);
        mpq_set_ui(walk->rest, 0, 1);
    }
    mpq_canonicalize(walk->x);
    mpq_canonicalize(walk->y);
    mpq_canonicalize(walk->radius);
    mpq_canonicalize(walk->rest);
}
