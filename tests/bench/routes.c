/* Times single routes from a cold start, tables included. Prints the knight's worst CPU seconds,
 * then the worst of any N up to 1,000 with that N and target. */
#include "bench/cpu_time.h"
#include "gridsolve/route.h"

#include <stdio.h>
#include <stdlib.h>

enum { KNIGHT_TARGETS = 400, TARGETS = 60, REACH = 1700 };

static double time_route(const mpz_t n, const mpz_t x, const mpz_t y) {
    double start = cpu_seconds();
    gs_piece piece;
    gs_route route;
    gs_piece_init(&piece);
    gs_route_init(&route);
    gs_piece_set(&piece, n, NULL);
    gs_router *router = gs_router_new(&piece);
    if (gs_route_find(&route, router, x, y, NULL) != GS_OK)
        abort();
    gs_router_free(router);
    gs_route_clear(&route);
    gs_piece_clear(&piece);
    return cpu_seconds() - start;
}

/* A new record has to stand three times, so that an interruption does not set it. */
static bool raise_record(double *record, const mpz_t n, const mpz_t x, const mpz_t y) {
    double least = time_route(n, x, y);
    for (int again = 0; again < 2 && least > *record; again++) {
        double seconds = time_route(n, x, y);
        least = seconds < least ? seconds : least;
    }
    if (least <= *record)
        return false;
    *record = least;
    return true;
}

int main(int argc, char **argv) {
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, argc > 1 ? strtoul(argv[1], NULL, 10) : 1);
    mpz_t n, x, y;
    mpz_inits(n, x, y, NULL);

    double knight = 0, worst = 0;
    mpz_set_ui(n, 5);
    for (unsigned long i = 0; i < KNIGHT_TARGETS; i++) {
        mpz_urandomb(x, random, i % 2 ? 2 : i * 8);
        mpz_urandomb(y, random, i % 4 ? 2 : i * 8);
        raise_record(&knight, n, x, y);
    }

    char where[64] = "";
    for (unsigned long norm = 1; norm <= GS_SHORTEST_UP_TO; norm += 4) {
        mpz_set_ui(n, norm);
        for (int i = 0; i < TARGETS; i++) {
            mpz_set_ui(x, gmp_urandomm_ui(random, REACH));
            mpz_set_ui(y, gmp_urandomm_ui(random, mpz_get_ui(x) + 1));
            if (raise_record(&worst, n, x, y))
                gmp_snprintf(where, sizeof where, "%Zd %Zd %Zd", n, x, y);
        }
    }
    printf("%f %f %s\n", knight, worst, where);
    mpz_clears(n, x, y, NULL);
    gmp_randclear(random);
    return 0;
}
