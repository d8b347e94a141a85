/* Play the moves of z's family first, and call the cell reached X. Then z divides X, and conj(z)
 * divides t - X, which leaves for X a grid with a spacing of |z|^2. Given X, each half of the route
 * is a question about the small inner piece, so the task is to choose X.
 *
 * The hulls of the two families give a lower bound f(X) = h(X) + h'(t - X), which is convex. Only
 * the grid points in the polygon where f is below the best route so far can beat that route. They
 * are listed line by line, outwards from where f is least, and each one that is better shrinks the
 * polygon. That is exact whichever way the lines run. It is also quick when they run along the
 * polygon, which can be very long and thin, so the lines are chosen anew while it shrinks fast.
 * Where f is level along a line, the line is left as soon as its routes start to repeat.
 * docs/mathematics.md has the whole argument. */
#include "core/route/halfway.h"

#include "core/route/section.h"
#include "core/route/shortest.h"
#include "core/route/steps.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { TRIAL_LINES = 2, FINE_BITS = 32 };

/* The moves fall into two families: the multiples of factors[0] = z, and of its conjugate. */
struct peeled {
    gaussian factors[2];
    mpz_t norm; /* of z */

    compass inner_compass;
    shortest_tables inner_tables;

    /* A family needs at least h(t) moves to reach t: the largest t x side / scale. */
    gaussian sides[2][MAX_SIDES];
    size_t side_count;
    mpz_t scale;
};

/* Sets the piece's `sides` and `scale`. For t on the side from u to v of the moves' hull,
 * t x (v - u) is u x v. */
static void set_sides(peeled *p) {
    const compass *c = &p->inner_compass;
    assert(c->count <= MAX_SIDES);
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

size_t gs_peeled_bytes(const peeled *p) {
    return p ? gs_shortest_bytes(&p->inner_tables) : 0;
}

/* Finds a shortest route of the inner piece to `target`, and leaves `target` folded. */
static gs_status route_inner(gs_route *route, peeled *p, gaussian *target,
                             const gs_context *context) {
    if (gs_gaussian_is_zero(target))
        return gs_steps_start(route, 0);
    symmetry s = gs_symmetry_fold(target);
    gs_status status =
        gs_shortest_route(route, &p->inner_tables, &p->inner_compass, target, context);
    gs_symmetry_unfold(route, s);
    return status;
}

/* The inner moves u and v that flank a cell, and what is left of it modulo those two. */
typedef struct {
    unsigned long u, along_u, along_v;
} cell_class;

/* Adds to `moves` the fewest that the inner piece needs for `target`, which is not the origin, if
 * u and v may be played a negative number of times.
 *
 * The relaxed route has fewer than u x v other moves, each worth at most norm / (u x v) of u or of
 * v. So with `norm` more of both it is a real route, and a shortest one. */
static gs_status relax_inner(mpz_t moves, cell_class *class, peeled *p, const gaussian *target,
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
    gs_status status = route_inner(&route, p, &further, context);
    mpz_add(moves, moves, route.moves);
    mpz_submul_ui(moves, c->norm, 2);

    gs_route_clear(&route);
    gs_gaussian_clear(&further);
    gs_bearing_clear(&b);
    return status;
}

/* A basis of the grid whose lines cross a figure as seldom as they can. The lines run `along`, and
 * `across` leads from one to the next: along x across = 1.
 *
 * A corner c lies along x c lines away. The sum of the squares of those numbers is a quadratic form
 * in `along`, which is within a constant of the figure's squared width in lines. Lagrange's
 * reduction, which is Euclid's algorithm on two vectors, finds the vector that makes it least. */
typedef struct {
    gaussian along, across;
    mpz_t gram[3]; /* of the figure: for along with itself, with across, and across with itself */
} basis;

enum { ALONG, MIXED, ACROSS };

/* Initialises a basis whose lines are horizontal. */
static void basis_init(basis *b) {
    gs_gaussian_init(&b->along);
    gs_gaussian_init(&b->across);
    gs_gaussian_set_si(&b->along, 1, 0);
    gs_gaussian_set_si(&b->across, 0, 1);
    mpz_inits(b->gram[ALONG], b->gram[MIXED], b->gram[ACROSS], NULL);
}

static void basis_clear(basis *b) {
    gs_gaussian_clear(&b->along);
    gs_gaussian_clear(&b->across);
    mpz_clears(b->gram[ALONG], b->gram[MIXED], b->gram[ACROSS], NULL);
}

/* Starts a new figure, with one unit of width in every direction. That keeps the quadratic form
 * above 0 if the figure is a segment. */
static void basis_start_figure(basis *b) {
    gs_gaussian_norm(b->gram[ALONG], &b->along);
    gs_gaussian_norm(b->gram[ACROSS], &b->across);
    mpz_mul(b->gram[MIXED], b->along.x, b->across.x);
    mpz_addmul(b->gram[MIXED], b->along.y, b->across.y);
}

/* Adds a corner to the figure. It is measured from a point of the figure, in any unit far smaller
 * than the figure's detail. */
static void basis_add_corner(basis *b, const gaussian *corner) {
    mpz_t first, second;
    mpz_inits(first, second, NULL);
    gs_gaussian_cross(first, &b->along, corner);
    gs_gaussian_cross(second, &b->across, corner);
    mpz_addmul(b->gram[ALONG], first, first);
    mpz_addmul(b->gram[MIXED], first, second);
    mpz_addmul(b->gram[ACROSS], second, second);
    mpz_clears(first, second, NULL);
}

static void swap_vectors(basis *b) {
    mpz_swap(b->along.x, b->across.x);
    mpz_swap(b->along.y, b->across.y);
    mpz_neg(b->across.x, b->across.x);
    mpz_neg(b->across.y, b->across.y);
    mpz_swap(b->gram[ALONG], b->gram[ACROSS]);
    mpz_neg(b->gram[MIXED], b->gram[MIXED]);
}

static void basis_reduce(basis *b) {
    mpz_t times;
    mpz_init(times);
    do {
        if (mpz_cmp(b->gram[ACROSS], b->gram[ALONG]) < 0)
            swap_vectors(b);
        mpz_neg(times, b->gram[MIXED]);
        gs_divide_to_nearest(times, b->gram[ALONG]);
        gs_gaussian_add_times(&b->across, &b->along, times);
        mpz_addmul(b->gram[ACROSS], b->gram[MIXED], times);
        mpz_addmul(b->gram[MIXED], b->gram[ALONG], times);
        mpz_addmul(b->gram[ACROSS], b->gram[MIXED], times);
    } while (mpz_cmp(b->gram[ACROSS], b->gram[ALONG]) < 0);
    mpz_clear(times);
}

typedef struct {
    peeled *piece;
    const gaussian *target;
    const gs_context *context;
    gs_status status;

    bearing bearing;
    gaussian lowest; /* where f is least, times the bearing's area */
    gaussian base;   /* a point of the grid */
    basis basis;
    section section;

    gs_route *best, halves[2];
    mpz_t limit; /* the most that f, times the piece's scale, may be on a shorter route */

    gaussian origin, direction, point; /* a line of the plane, and a point of it */
    gaussian part;
    mpz_t number;
} search;

static void for_each_gaussian(search *s, void (*act)(gaussian *)) {
    gaussian *all[] = {&s->lowest, &s->base, &s->origin, &s->direction, &s->point, &s->part};
    for (size_t i = 0; i < sizeof all / sizeof(gaussian *); i++)
        act(all[i]);
}

static void keep_halves(search *s) {
    const peeled *p = s->piece;
    s->status = gs_steps_start(s->best, s->halves[0].step_count + s->halves[1].step_count);
    for (size_t family = 0; family < 2 && s->status == GS_OK; family++) {
        for (size_t i = 0; i < s->halves[family].step_count; i++) {
            const gs_step *step = &s->halves[family].steps[i];
            mpz_set(s->part.x, step->dx);
            mpz_set(s->part.y, step->dy);
            gs_gaussian_mul(&s->part, &s->part, &p->factors[family]);
            gs_steps_add(s->best, &s->part, step->times);
        }
    }
    gs_steps_finish(s->best);
    /* Every move changes the cell's colour, so a shorter route is shorter by two. */
    assert(mpz_odd_p(p->norm) && mpz_odd_p(p->inner_compass.norm));
    mpz_sub_ui(s->limit, s->best->moves, 2);
    mpz_mul(s->limit, s->limit, p->scale);
}

/* Sets `s->part` to the inner piece's target in one half of the route through `s->point`. */
static void find_half(search *s, size_t family) {
    if (family == 0)
        gs_gaussian_set(&s->part, &s->point);
    else
        gs_gaussian_sub(&s->part, s->target, &s->point);
    gs_gaussian_divide(&s->part, &s->part, &s->piece->factors[family]);
}

/* Tries the route through `s->point`. True if it is the best so far. */
static bool try_point(search *s) {
    for (size_t family = 0; family < 2 && s->status == GS_OK; family++) {
        find_half(s, family);
        s->status = route_inner(&s->halves[family], s->piece, &s->part, s->context);
    }
    mpz_add(s->number, s->halves[0].moves, s->halves[1].moves);
    bool is_best = s->best->step_count == 0 || mpz_cmp(s->number, s->best->moves) < 0;
    if (s->status == GS_OK && is_best)
        keep_halves(s);
    return is_best;
}

/* Whether the route through `s->point` is no better than the best, even with relaxed halves. */
static bool is_hopeless(search *s, cell_class classes[2]) {
    mpz_set_ui(s->number, 0);
    for (size_t family = 0; family < 2; family++) {
        find_half(s, family);
        if (s->status != GS_OK || gs_gaussian_is_zero(&s->part))
            return false;
        s->status = relax_inner(s->number, &classes[family], s->piece, &s->part, s->context);
    }
    return mpz_cmp(s->number, s->best->moves) >= 0;
}

/* A run of points in a row for which is_hopeless holds, all between the same flanking moves. */
typedef struct {
    bool has_begun;
    cell_class first[2];
} streak;

/* Tries the next point outwards. False once a streak is back in the classes of its first point:
 * from there the relaxed lengths repeat, or rise with f, so the rest of the way is hopeless too. */
static bool try_next_point(search *s, streak *k) {
    cell_class classes[2];
    if (try_point(s) || !is_hopeless(s, classes)) {
        k->has_begun = false;
        return true;
    }
    if (k->has_begun && classes[0].u == k->first[0].u && classes[1].u == k->first[1].u)
        return memcmp(classes, k->first, sizeof classes) != 0;
    *k = (streak){true, {classes[0], classes[1]}};
    return true;
}

/* Sets the section to f along the line of `s->origin` and `s->direction`, and moves it to where f
 * is least. Returns whether the line meets the polygon. */
static bool enter_line(search *s) {
    const peeled *p = s->piece;
    gs_gaussian_sub(&s->part, s->target, &s->origin);
    for (size_t i = 0; i < p->side_count; i++) {
        linear *first = &s->section.terms[0][i], *second = &s->section.terms[1][i];
        gs_gaussian_cross(first->offset, &s->origin, &p->sides[0][i]);
        gs_gaussian_cross(first->slope, &s->direction, &p->sides[0][i]);
        gs_gaussian_cross(second->offset, &s->part, &p->sides[1][i]);
        gs_gaussian_cross(second->slope, &p->sides[1][i], &s->direction);
    }
    gs_section_find_lowest(&s->section);
    return gs_section_is_within(&s->section, s->limit);
}

static bool may_go_on(search *s) {
    if (s->status == GS_OK && gs_should_stop(s->context))
        s->status = GS_STOPPED;
    return s->status == GS_OK;
}

/* Tries the grid points of the line that are in the polygon: down from its lowest, and then up. */
static void try_line(search *s) {
    mpz_ptr at = mpq_numref(s->section.at);
    mpz_t lowest;
    mpz_init(lowest);
    mpz_fdiv_q(lowest, at, mpq_denref(s->section.at));
    mpz_set_ui(mpq_denref(s->section.at), 1);
    for (unsigned long up = 0; up < 2; up++) {
        streak k = {.has_begun = false};
        mpz_add_ui(at, lowest, up);
        while (may_go_on(s) && gs_section_is_within(&s->section, s->limit)) {
            gs_gaussian_set(&s->point, &s->origin);
            gs_gaussian_add_times(&s->point, &s->direction, at);
            if (!try_next_point(s, &k))
                break;
            if (up)
                mpz_add_ui(at, at, 1);
            else
                mpz_sub_ui(at, at, 1);
        }
    }
    mpz_clear(lowest);
}

/* Sets `line` to the number of the last grid line that is not beyond the place where f is least. */
static void find_middle_line(mpz_t line, search *s) {
    gs_gaussian_scale(&s->part, &s->base, s->bearing.area);
    gs_gaussian_sub(&s->part, &s->lowest, &s->part);
    gs_gaussian_cross(line, &s->basis.along, &s->part);
    mpz_mul(s->number, s->bearing.area, s->piece->norm);
    mpz_fdiv_q(line, line, s->number);
}

/* Tries up to `most` lines on each side of where f is least. Returns true after a failure, or if
 * that was all of the polygon: it is convex, so beyond a line that misses it, all do. */
static bool try_lines(search *s, size_t most) {
    bool is_open[2] = {true, true};
    mpz_t middle;
    mpz_init(middle);
    find_middle_line(middle, s);
    gs_gaussian_scale(&s->direction, &s->basis.along, s->piece->norm);
    for (size_t i = 0; i / 2 < most && (is_open[0] || is_open[1]) && may_go_on(s); i++) {
        if (!is_open[i % 2])
            continue;
        if (i % 2)
            mpz_add_ui(s->number, middle, i / 2 + 1);
        else
            mpz_sub_ui(s->number, middle, i / 2);
        mpz_mul(s->number, s->number, s->piece->norm);
        gs_gaussian_set(&s->origin, &s->base);
        gs_gaussian_add_times(&s->origin, &s->basis.across, s->number);
        is_open[i % 2] = enter_line(s);
        if (is_open[i % 2])
            try_line(s);
    }
    mpz_clear(middle);
    return s->status != GS_OK || (!is_open[0] && !is_open[1]);
}

/* Sets `z` to z / divisor, in units of 2^-FINE_BITS. */
static void divide_finely(gaussian *z, const mpz_t divisor) {
    mpz_mul_2exp(z->x, z->x, FINE_BITS);
    mpz_mul_2exp(z->y, z->y, FINE_BITS);
    gs_divide_to_nearest(z->x, divisor);
    gs_divide_to_nearest(z->y, divisor);
}

static void add_corners_on_line(search *s) {
    for (int sign = -1; sign <= 1; sign += 2) {
        gs_section_find_edge(&s->section, s->limit, sign);
        gs_gaussian_scale(&s->point, &s->origin, mpq_denref(s->section.at));
        gs_gaussian_add_times(&s->point, &s->direction, mpq_numref(s->section.at));
        divide_finely(&s->point, mpq_denref(s->section.at));
        gs_gaussian_set(&s->part, &s->lowest);
        divide_finely(&s->part, s->bearing.area);
        gs_gaussian_sub(&s->point, &s->point, &s->part);
        basis_add_corner(&s->basis, &s->point);
    }
}

/* Chooses the basis whose lines run along the polygon. The polygon has its corners where f bends,
 * which is where one half of the route is along a single move. */
static void turn_lines_along_polygon(search *s) {
    const peeled *p = s->piece;
    basis_start_figure(&s->basis);
    gs_gaussian_set_si(&s->origin, 0, 0);
    for (size_t family = 0; family < 2; family++) {
        for (size_t i = 0; i < p->side_count / 2; i++) {
            gs_gaussian_mul(&s->direction, &p->inner_compass.moves[i], &p->factors[family]);
            if (enter_line(s))
                add_corners_on_line(s);
        }
        gs_gaussian_set(&s->origin, s->target);
    }
    basis_reduce(&s->basis);
}

/* The length in bits of the amount by which the best route exceeds the least of f. */
static size_t excess_bits(search *s) {
    mpz_add(s->number, s->bearing.along_u, s->bearing.along_v);
    mpz_submul(s->number, s->best->moves, s->bearing.area);
    assert(mpz_sgn(s->number) <= 0);
    return mpz_sizeinbase(s->number, 2);
}

/* Adds `times` of `move` to `s->lowest` if the move is of z's family. f is least on the route that
 * plays only the two flanking moves, in fractions. */
static void add_to_lowest(search *s, const gaussian *move, const mpz_t times) {
    gs_gaussian_mul(&s->part, move, &s->piece->factors[1]);
    if (mpz_divisible_p(s->part.x, s->piece->norm) && mpz_divisible_p(s->part.y, s->piece->norm))
        gs_gaussian_add_times(&s->lowest, move, times);
}

/* Sets `s->base` to the grid point nearest to where f is least. Modulo conj(z), z is the whole
 * number 2 z.x, so t z / (2 z.x) modulo |z|^2 is on the grid. */
static void find_base(search *s) {
    const peeled *p = s->piece;
    mpz_mul_2exp(s->number, p->factors[0].x, 1);
    gs_invert(s->number, p->norm);
    gs_gaussian_mul(&s->base, s->target, &p->factors[0]);
    gs_gaussian_scale(&s->base, &s->base, s->number);

    gs_gaussian_scale(&s->part, &s->base, s->bearing.area);
    gs_gaussian_sub(&s->part, &s->lowest, &s->part);
    mpz_mul(s->number, s->bearing.area, p->norm);
    gs_divide_to_nearest(s->part.x, s->number);
    gs_divide_to_nearest(s->part.y, s->number);
    gs_gaussian_add_times(&s->base, &s->part, p->norm);
}

static void find_best(search *s) {
    gs_gaussian_set(&s->point, &s->base);
    try_point(s);
    for (size_t before = SIZE_MAX; !try_lines(s, TRIAL_LINES);) {
        size_t excess = excess_bits(s);
        turn_lines_along_polygon(s);
        if (excess == before) {
            try_lines(s, SIZE_MAX);
            return;
        }
        before = excess;
    }
}

gs_status gs_halfway_route(gs_route *route, peeled *piece, const compass *c, const gaussian *target,
                           const gs_context *context) {
    search s = {.piece = piece, .target = target, .context = context, .best = route};
    for_each_gaussian(&s, gs_gaussian_init);
    mpz_inits(s.limit, s.number, NULL);
    gs_bearing_init(&s.bearing, c, target);
    basis_init(&s.basis);
    gs_section_init(&s.section, piece->side_count);
    gs_route_init(&s.halves[0]);
    gs_route_init(&s.halves[1]);

    s.status = gs_steps_start(route, 0);
    add_to_lowest(&s, &c->moves[s.bearing.u], s.bearing.along_u);
    add_to_lowest(&s, &c->moves[s.bearing.v], s.bearing.along_v);
    find_base(&s);
    find_best(&s);
    mpz_set(route->lower_bound, route->moves);

    gs_route_clear(&s.halves[0]);
    gs_route_clear(&s.halves[1]);
    gs_section_clear(&s.section);
    basis_clear(&s.basis);
    gs_bearing_clear(&s.bearing);
    mpz_clears(s.limit, s.number, NULL);
    for_each_gaussian(&s, gs_gaussian_clear);
    return s.status;
}
