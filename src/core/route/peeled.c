#include "core/route/peeled.h"

#include "core/route/steps.h"

#include <stdlib.h>

/* On the side from u to v of the moves' hull, t x (v - u) is u x v. */
static void set_sides(peeled *p) {
    const compass *c = &p->inner_compass;
    mpz_t area;
    mpz_init(area);
    for (size_t i = 0; i < c->count; i++) {
        gs_gaussian_cross(area, &c->moves[i], &c->moves[(i + 1) % c->count]);
        mpz_lcm(p->scale, p->scale, area);
    }
    for (p->side_count = 0; p->side_count < c->count; p->side_count++) {
        const gaussian *u = &c->moves[p->side_count],
                       *v = &c->moves[(p->side_count + 1) % c->count];
        gs_gaussian_cross(area, u, v);
        mpz_divexact(area, p->scale, area);
        for (size_t family = 0; family < 2; family++) {
            gaussian *side = &p->sides[family][p->side_count];
            gs_gaussian_init(side);
            gs_gaussian_sub(side, v, u);
            gs_gaussian_scale(side, side, area);
            gs_gaussian_mul(side, side, &p->factors[family]);
        }
    }
    mpz_mul(p->scale, p->scale, p->norm);
    mpz_clear(area);
}

gs_status gs_peeled_new(peeled **piece, const gaussian *z, unsigned long inner_norm) {
    peeled *p = calloc(1, sizeof *p);
    if (!p)
        return GS_NO_MEMORY;
    gs_gaussian_init(&p->factors[0]);
    gs_gaussian_init(&p->factors[1]);
    gs_gaussian_set(&p->factors[0], z);
    gs_gaussian_conjugate(&p->factors[1], z);
    mpz_init_set_ui(p->scale, 1);
    mpz_init_set_ui(p->norm, inner_norm);
    gs_compass_init(&p->inner_compass);

    gs_piece inner;
    gs_piece_init(&inner);
    gs_status status = gs_piece_set(&inner, p->norm, NULL);
    if (status == GS_OK)
        status = gs_compass_set(&p->inner_compass, &inner, NULL);
    gs_piece_clear(&inner);
    if (status != GS_OK) {
        gs_peeled_free(p);
        return status;
    }
    gs_gaussian_norm(p->norm, z);
    set_sides(p);
    *piece = p;
    return GS_OK;
}

void gs_peeled_free(peeled *p) {
    if (!p)
        return;
    for (size_t family = 0; family < 2; family++) {
        gs_gaussian_clear(&p->factors[family]);
        for (size_t i = 0; i < p->side_count; i++)
            gs_gaussian_clear(&p->sides[family][i]);
    }
    gs_shortest_clear(&p->inner_tables);
    gs_compass_clear(&p->inner_compass);
    mpz_clears(p->norm, p->scale, NULL);
    free(p);
}

gs_status gs_peeled_inner_route(gs_route *route, peeled *p, gaussian *target,
                                const gs_context *context) {
    if (gs_gaussian_is_zero(target))
        return gs_steps_start(route, 0);
    symmetry s = gs_symmetry_fold(target);
    gs_status status =
        gs_shortest_route(route, &p->inner_tables, &p->inner_compass, target, context);
    gs_symmetry_unfold(route, s);
    return status;
}

/* The relaxed route has fewer than u x v other moves, each worth at most norm / (u x v) of u or of
 * v. So with `norm` more of both it is a real route, and a shortest one. */
gs_status gs_peeled_relax(mpz_t moves, cell_class *class, peeled *p, const gaussian *target,
                          const gs_context *context) {
    const compass *c = &p->inner_compass;
    bearing b;
    gaussian further;
    gs_route route;
    gs_bearing_init(&b, c, target);
    gs_gaussian_init(&further);
    gs_route_init(&route);
    unsigned long area = mpz_get_ui(b.area);
    *class = (cell_class){b.u, mpz_fdiv_ui(b.along_u, area), mpz_fdiv_ui(b.along_v, area)};

    gs_gaussian_set(&further, target);
    gs_gaussian_add_times(&further, &c->moves[b.u], c->norm);
    gs_gaussian_add_times(&further, &c->moves[b.v], c->norm);
    gs_status status = gs_peeled_inner_route(&route, p, &further, context);
    mpz_add(moves, moves, route.moves);
    mpz_submul_ui(moves, c->norm, 2);

    gs_route_clear(&route);
    gs_gaussian_clear(&further);
    gs_bearing_clear(&b);
    return status;
}
