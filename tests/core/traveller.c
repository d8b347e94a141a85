#include "core/traveller.h"

static traveller *new_traveller(void) {
    traveller *t = kept(sizeof *t);
    t->piece = NULL;
    gs_leaps_init(&t->leaper);
    gs_route_init(&t->route);
    mpz_inits(t->n, t->x, t->y, t->sum_x, t->sum_y, t->sum, t->norm, NULL);
    return t;
}

traveller *traveller_of(const mpz_t n) {
    traveller *t = new_traveller();
    mpz_set(t->n, n);
    t->piece = piece_of(n);
    t->router = gs_router_new(t->piece);
    return t;
}

traveller *traveller_of_leap(const mpz_t a, const mpz_t b) {
    traveller *t = new_traveller();
    mpz_mul(t->n, a, a);
    mpz_addmul(t->n, b, b);
    gs_leaps_add(&t->leaper, a, b, false);
    t->router = gs_router_of_leaps(&t->leaper);
    return t;
}

void replay(traveller *t) {
    const gs_route *route = &t->route;
    if (!route->reachable)
        return;
    mpz_neg(t->sum_x, t->x);
    mpz_neg(t->sum_y, t->y);
    mpz_neg(t->sum, route->moves);
    for (size_t i = 0; i < route->step_count; i++) {
        const gs_step *step = &route->steps[i];
        mpz_mul(t->norm, step->dx, step->dx);
        mpz_addmul(t->norm, step->dy, step->dy);
        expect_on(t, mpz_cmp(t->norm, t->n) == 0 && mpz_sgn(step->times) > 0);
        expect_on(t, t->piece || !mpz_cmpabs(step->dx, t->leaper.leaps->a) ||
                         !mpz_cmpabs(step->dx, t->leaper.leaps->b));
        mpz_addmul(t->sum_x, step->dx, step->times);
        mpz_addmul(t->sum_y, step->dy, step->times);
        mpz_add(t->sum, t->sum, step->times);
    }
    expect_on(t, !mpz_sgn(t->sum_x) && !mpz_sgn(t->sum_y) && !mpz_sgn(t->sum));
    expect_on(t,
              mpz_cmp(route->lower_bound, route->moves) <= 0 && route->step_count <= GS_MAX_STEPS);
}

void travel(traveller *t) {
    expect_on(t, gs_route_find(&t->route, t->router, t->x, t->y, NULL) == GS_OK);
    replay(t);
}

long moves_to(traveller *t, long x, long y) {
    mpz_set_si(t->x, x);
    mpz_set_si(t->y, y);
    travel(t);
    return t->route.reachable ? mpz_get_si(t->route.moves) : -1;
}

bool is_proved(const traveller *t) {
    return mpz_cmp(t->route.lower_bound, t->route.moves) == 0;
}
