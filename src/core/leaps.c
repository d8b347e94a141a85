/* A piece's moves are closed under quarter turns, so the cells that it reaches are an ideal of the
 * Gaussian integers: the multiples of one generator. They are closed under mirroring too, so the
 * generator is s or s (1 + i), where s is the gcd of all the numbers. It is the second exactly when
 * no move changes the colour of the board that is scaled down by s. Nothing has to be factored. */
#include "gridsolve/leaps.h"

#include "core/gaussian.h"

#include <limits.h>
#include <string.h>

void gs_leaps_init(gs_leaps *piece) {
    piece->count = 0;
}

void gs_leaps_clear(gs_leaps *piece) {
    for (gs_leap *leap = piece->leaps; leap < piece->leaps + piece->count; leap++)
        mpz_clears(leap->a, leap->b, NULL);
    piece->count = 0;
}

static int compare(const gs_leap *leap, const mpz_t a, const mpz_t b) {
    int order = mpz_cmpabs(leap->a, a);
    return order ? order : mpz_cmpabs(leap->b, b);
}

gs_status gs_leaps_add(gs_leaps *piece, const mpz_t a, const mpz_t b, bool rider) {
    if (mpz_cmpabs(a, b) > 0)
        return gs_leaps_add(piece, b, a, rider);
    gs_leap *leap = piece->leaps, *end = leap + piece->count;
    while (leap < end && compare(leap, a, b) < 0)
        leap++;
    if (leap < end && compare(leap, a, b) == 0) {
        leap->rider |= rider;
        return GS_OK;
    }
    if (mpz_sgn(b) == 0 || piece->count == GS_MAX_LEAPS)
        return GS_INVALID;
    memmove(leap + 1, leap, (size_t)(end - leap) * sizeof *leap);
    mpz_inits(leap->a, leap->b, NULL);
    mpz_abs(leap->a, a);
    mpz_abs(leap->b, b);
    leap->rider = rider;
    piece->count++;
    return GS_OK;
}

bool gs_leaps_has_rider(const gs_leaps *piece) {
    for (size_t i = 0; i < piece->count; i++)
        if (piece->leaps[i].rider)
            return true;
    return false;
}

unsigned long gs_leaps_longest(const gs_leaps *piece) {
    unsigned long longest = 0;
    for (const gs_leap *leap = piece->leaps; leap < piece->leaps + piece->count; leap++)
        if (mpz_cmp_ui(leap->b, longest) > 0)
            longest = mpz_fits_ulong_p(leap->b) ? mpz_get_ui(leap->b) : ULONG_MAX;
    return longest;
}

void gs_leaps_share(mpq_t share, const gs_leaps *piece) {
    mpq_set_ui(share, piece->count > 0, 1);
    if (piece->count == 0)
        return;
    gaussian generator;
    gs_gaussian_init(&generator);
    gs_gaussian_generator_of_leaps(&generator, piece);
    gs_gaussian_norm(mpq_denref(share), &generator);
    gs_gaussian_clear(&generator);
}

size_t gs_leap_directions(const gs_leap *leap) {
    return mpz_sgn(leap->a) == 0 || mpz_cmp(leap->a, leap->b) == 0 ? 4 : 8;
}

void gs_leap_direction(mpz_t dx, mpz_t dy, const gs_leap *leap, size_t number) {
    size_t per_quadrant = gs_leap_directions(leap) / 4;
    mpz_set(dx, number % per_quadrant ? leap->a : leap->b);
    mpz_set(dy, number % per_quadrant ? leap->b : leap->a);
    for (size_t turn = 0; turn < number / per_quadrant; turn++) {
        mpz_swap(dx, dy);
        mpz_neg(dx, dx);
    }
}
