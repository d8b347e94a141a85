/* Hunts for the slowest route of a piece with a given number of leaps, from a cold start, by making
 * small changes to the slowest so far. Prints the piece, the target, and the CPU seconds. */
#include "bench/cpu_time.h"
#include "gridsolve/route.h"

#include <stdio.h>
#include <stdlib.h>

enum { HUNTS = 4, SECONDS_PER_HUNT = 3, FARTHEST = 2000 };

typedef struct {
    long leaps[GS_MAX_LEAPS][2], x, y;
    size_t count;
    double seconds;
} trial;

static gmp_randstate_t randomness;

static long random_up_to(long most) {
    return (long)gmp_urandomm_ui(randomness, (unsigned long)most + 1);
}

/* 0 if two leaps are the same, or there is no route. */
static double time_route(const trial *t) {
    double start = cpu_seconds();
    gs_leaps piece;
    gs_route route;
    mpz_t x, y;
    gs_leaps_init(&piece);
    gs_route_init(&route);
    mpz_inits(x, y, NULL);
    for (size_t i = 0; i < t->count; i++) {
        mpz_set_si(x, t->leaps[i][0]);
        mpz_set_si(y, t->leaps[i][1]);
        gs_leaps_add(&piece, x, y, false);
    }
    mpz_set_si(x, t->x);
    mpz_set_si(y, t->y);
    gs_router *router = gs_router_of_leaps(&piece);
    bool found = piece.count == t->count && gs_route_find(&route, router, x, y, NULL) == GS_OK &&
                 route.reachable;
    gs_router_free(router);
    gs_route_clear(&route);
    gs_leaps_clear(&piece);
    mpz_clears(x, y, NULL);
    return found ? cpu_seconds() - start : 0;
}

/* Long leaps and those near a diagonal or an axis leave the widest gaps, so they are the likeliest.
 */
static void draw_leap(long *leap) {
    leap[1] = GS_MAX_COMPOUND - (random_up_to(GS_MAX_COMPOUND - 1) >> random_up_to(4));
    long offset = random_up_to(leap[1]) >> random_up_to(4);
    leap[0] = random_up_to(1) ? offset : leap[1] - offset;
}

static void change(trial *t) {
    long step = FARTHEST >> random_up_to(10);
    if (random_up_to(1))
        draw_leap(t->leaps[random_up_to((long)t->count - 1)]);
    t->x = labs(t->x + random_up_to(2 * step) - step) % FARTHEST;
    t->y = random_up_to(3) ? labs(t->y + random_up_to(2 * step) - step) % FARTHEST : t->x;
}

/* Starts from one leap that changes the colour, among others that keep it. Many leaps fill the
 * board quickly, unless they lie along one line. */
static trial hunt(size_t count, bool along_diagonal) {
    trial worst = {.count = count};
    while (worst.seconds == 0) {
        for (size_t i = 0; i < count; i++) {
            for (bool is_fit = false; !is_fit;) {
                draw_leap(worst.leaps[i]);
                if (along_diagonal && i <= GS_MAX_COMPOUND)
                    worst.leaps[i][0] = worst.leaps[i][1] - (i == 0);
                is_fit = (worst.leaps[i][0] + worst.leaps[i][1]) % 2 == (i == 0);
                for (size_t j = 0; j < i; j++)
                    is_fit &= worst.leaps[j][0] != worst.leaps[i][0] ||
                              worst.leaps[j][1] != worst.leaps[i][1];
            }
        }
        worst.x = random_up_to(FARTHEST / 2);
        worst.y = random_up_to(FARTHEST / 2);
        worst.seconds = time_route(&worst);
    }
    for (double end = cpu_seconds() + SECONDS_PER_HUNT; cpu_seconds() < end;) {
        trial next = worst;
        change(&next);
        next.seconds = time_route(&next);
        worst = next.seconds > worst.seconds ? next : worst;
    }
    return worst;
}

int main(int argc, char **argv) {
    size_t count = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (count < 1 || count > GS_MAX_LEAPS) {
        fprintf(stderr, "Usage: bench-compounds SEED LEAPS\n");
        return 2;
    }
    gmp_randinit_default(randomness);
    gmp_randseed_ui(randomness, strtoul(argv[1], NULL, 10));
    trial worst = {.seconds = 0};
    for (int i = 0; i < HUNTS; i++) {
        trial found = hunt(count, i % 2);
        worst = found.seconds > worst.seconds ? found : worst;
    }
    for (size_t i = 0; i < count; i++)
        printf("%s%ld,%ld", i > 0 ? "+" : "", worst.leaps[i][0], worst.leaps[i][1]);
    printf(" %ld %ld %f\n", worst.x, worst.y, worst.seconds);
    gmp_randclear(randomness);
    return 0;
}
