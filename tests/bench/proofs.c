/* Times routes of long moves from a cold start, and counts those that are proved. Prints JSON. */
#include "bench/cpu_time.h"
#include "gridsolve/route.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_N = 1000000, ROUTES = 2000, LEAPER_ROUTES = 360 };

static gmp_randstate_t randomness;
static mpz_t a, b, x, y, other;
static gs_route route;

static unsigned long below(unsigned long bound) {
    return gmp_urandomm_ui(randomness, bound);
}

static size_t most_bytes;

static double time_route(gs_router *router) {
    double start = cpu_seconds();
    if (gs_route_find(&route, router, x, y, NULL) != GS_OK)
        abort();
    most_bytes = gs_router_bytes(router) > most_bytes ? gs_router_bytes(router) : most_bytes;
    gs_router_free(router);
    return (cpu_seconds() - start) * 1e3;
}

static bool is_proved(void) {
    return mpz_cmp(route.moves, route.lower_bound) == 0;
}

/* A third of the leaps are nearly straight and a third nearly diagonal. Half the targets are near
 * the line of a move. */
static double worst_leaper(unsigned long bits) {
    double worst = 0;
    for (int i = 0; i < LEAPER_ROUTES; i++) {
        mpz_urandomb(b, randomness, bits);
        mpz_setbit(b, bits - 1);
        mpz_urandomb(a, randomness, i % 3 ? 1 + below(i % 2 ? 3 : bits) : bits);
        if (i % 3 == 2)
            mpz_sub(a, b, a);
        mpz_urandomb(x, randomness, below(2 * bits));
        mpz_urandomb(y, randomness, below(2 * bits));
        mpz_gcd(other, a, b);
        mpz_mul(x, x, other);
        mpz_mul(y, y, other);
        mpz_urandomb(other, randomness, below(2) * below(2 * bits));
        mpz_addmul(x, other, b);
        mpz_addmul(y, other, a);
        gs_leaps leaper;
        gs_leaps_init(&leaper);
        gs_leaps_add(&leaper, a, b, false);
        double took = time_route(gs_router_of_leaps(&leaper));
        if (took > worst) /* it has to stand twice, so that an interruption does not set it */
            took = time_route(gs_router_of_leaps(&leaper));
        worst = took > worst ? took : worst;
        gs_leaps_clear(&leaper);
        if (!is_proved())
            abort();
    }
    return worst;
}

static bool is_always_proved(const gs_piece *piece) {
    bool always = mpz_cmp_ui(piece->n, GS_PROVED_UP_TO) <= 0;
    for (const gs_prime_power *f = piece->split; f < piece->split + piece->split_count; f++)
        always |=
            f->exponent == 1 && mpz_get_ui(piece->n) <= mpz_get_ui(f->prime) * GS_SHORTEST_UP_TO;
    return always;
}

static int rising(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

/* Any other N has the routes of a smaller one, so these have only primes 1 mod 4. The targets are
 * within 400, 10^4, 10^6 and 10^12 cells in turn. */
static void time_movers(const char *name, bool always_proved) {
    static const unsigned long REACH[] = {400, 10000, 1000000, 1000000000000};
    static double times[ROUTES];
    int proved = 0;
    gs_piece piece;
    gs_piece_init(&piece);
    for (int i = 0; i < ROUTES;) {
        mpz_set_ui(a, 1 + 4 * below(MOST_N / 4));
        gs_piece_set(&piece, a, NULL);
        if (!piece.can_move || mpz_cmp_ui(piece.scale, 1) != 0 ||
            is_always_proved(&piece) != always_proved)
            continue;
        mpz_set_ui(x, below(REACH[i % 4]));
        mpz_set_ui(y, below(REACH[i % 4]));
        times[i++] = time_route(gs_router_new(&piece));
        proved += is_proved();
    }
    gs_piece_clear(&piece);
    qsort(times, ROUTES, sizeof *times, rising);
    printf("\"%s\":{\"median\":%f,\"worst\":%f,\"percent\":%f},", name, times[ROUTES / 2],
           times[ROUTES - 1], 100.0 * proved / ROUTES);
}

int main(int argc, char **argv) {
    gmp_randinit_default(randomness);
    gmp_randseed_ui(randomness, argc > 1 ? strtoul(argv[1], NULL, 10) : 1);
    mpz_inits(a, b, x, y, other, NULL);
    gs_route_init(&route);
    printf("{\"6\":%f,\"100\":%f,\"1000\":%f,", worst_leaper(19), worst_leaper(332),
           worst_leaper(3321));
    time_movers("classes", true);
    time_movers("others", false);
    printf("\"megabytes\":%f}\n", (double)most_bytes / 1e6);
    return 0;
}
