/* Finds routes, and replays each one. */
#ifndef CORE_TRAVELLER_H
#define CORE_TRAVELLER_H

#include "core/plain.h"
#include "gridsolve/route.h"

/* An N-mover or a single leaper, and the route that it last found. */
typedef struct {
    mpz_t n;
    gs_piece *piece;
    gs_leaps leaper;
    gs_router *router;
    gs_route route;
    mpz_t x, y, sum_x, sum_y, sum, norm;
} traveller;

traveller *traveller_of(const mpz_t n);
traveller *traveller_of_leap(const mpz_t a, const mpz_t b);

#define expect_on(t, condition)                                                                    \
    expect(condition, "n = %Zd to %Zd %Zd in %Zd", (t)->n, (t)->x, (t)->y, (t)->route.moves)

/* Checks that the route leads to (t->x, t->y). */
void replay(traveller *t);

/* Finds the route there, and replays it. */
void travel(traveller *t);

/* -1 if there is no way. */
long moves_to(traveller *t, long x, long y);

bool is_proved(const traveller *t);

#endif
