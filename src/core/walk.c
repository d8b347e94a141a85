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

/* Walks `rest` from (x, y), all in whole numbers, on a square that is more than a point. Leaves in
 * `y` the end's place on the right side, and returns the quarter turns from there to the end. */
static unsigned long walk_whole(mpz_t x, mpz_t y, mpz_t laps, mpz_t rest, const mpz_t radius) {
    unsigned long turns = 0;
    for (; mpz_cmp(x, radius) != 0; turns++)
        turn_counter_clockwise(x, y);
    mpz_ptr length = x; /* x now equals the radius, so its storage can be reused */
    mpz_mul_2exp(length, radius, 3);
    mpz_tdiv_qr(laps, rest, rest, length);
    mpz_abs(laps, laps);

    mpz_t sides;
    mpz_init(sides);
    mpz_add(y, y, radius);
    mpz_add(y, y, rest);
    mpz_mul_2exp(length, radius, 1);
    mpz_fdiv_qr(sides, y, y, length);
    mpz_sub(y, y, radius);
    turns = (mpz_fdiv_ui(sides, 4) - turns) % 4;
    mpz_clear(sides);
    return turns;
}

static void rescale(mpz_t scaled, const mpq_t value, const mpz_t denominator) {
    mpz_divexact(scaled, denominator, mpq_denref(value));
    mpz_mul(scaled, scaled, mpq_numref(value));
}

void gs_walk_solve(gs_walk *walk, const mpq_t x, const mpq_t y, const mpq_t distance) {
    mpz_ptr end_x = mpq_numref(walk->x), end_y = mpq_numref(walk->y), rest = mpq_numref(walk->rest);
    mpz_ptr radius = mpq_numref(walk->radius), denominator = mpq_denref(walk->y);
    mpz_lcm(denominator, mpq_denref(x), mpq_denref(y));
    mpz_lcm(denominator, denominator, mpq_denref(distance));
    rescale(end_x, x, denominator);
    rescale(end_y, y, denominator);
    rescale(rest, distance, denominator);
    bool is_x_longer = mpz_cmpabs(end_x, end_y) > 0;
    mpz_abs(radius, is_x_longer ? end_x : end_y);

    unsigned long turns = 0;
    if (mpz_sgn(radius) > 0) {
        turns = walk_whole(end_x, end_y, walk->laps, rest, radius);
    } else {
        mpz_set_ui(walk->laps, 0);
        mpz_set_ui(rest, 0);
    }
    mpz_set(mpq_denref(walk->rest), denominator);
    mpq_canonicalize(walk->rest);
    mpq_canonicalize(walk->y);
    /* The start has the radius in lowest terms already. */
    mpq_abs(walk->radius, is_x_longer ? x : y);
    mpq_set(walk->x, walk->radius);
    for (; turns > 0; turns--) {
        turn_counter_clockwise(end_x, end_y);
        mpz_swap(mpq_denref(walk->x), mpq_denref(walk->y));
    }
}
