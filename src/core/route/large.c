/* If z is coprime to its conjugate, every cell is A z + B conj(z), and B can be made smaller than
 * z. When z is a move, that is a route: A z stands for |A.x| moves z and |A.y| moves iz. A near
 * target then takes about sqrt(N) moves.
 *
 * When the move is a product of k groups, expand by the first, then expand A and B by the second,
 * and so on. Each round divides the coefficients by its group and adds about that group's size, so
 * the route has 2^k kinds of move and only about 2^k N^(1/2k) moves.
 *
 * A target on the line of a move, or two moves away, is recognised by a square root. Any other gets
 * the best of a few candidates: each expansion of the whole target, and of what is left after the
 * two moves that flank its direction have done the bulk.
 *
 * The lower bound is the distance in jumps, raised to the target's parity: the norm is odd, so
 * every move changes the colour of the cell. */
#include "core/route/large.h"

#include "core/route/steps.h"

#include <assert.h>
#include <stdlib.h>

_Static_assert(MAX_EXPANSION_KINDS + 2 <= GS_MAX_STEPS, "an expansion and the bulk must fit");

/* `times` copies of the part of a move that has been chosen so far. */
typedef struct {
    gaussian times, move;
} term;

static void start_groups(expansion *e, size_t count) {
    e->group_count = count;
    for (prime_group *group = e->groups; group < e->groups + count; group++) {
        gs_gaussian_init(&group->z);
        gs_gaussian_init(&group->conjugate);
        gs_gaussian_set_si(&group->z, 1, 0);
        mpz_init_set_ui(group->norm, 1);
        mpz_init(group->inverse);
    }
}

static void deal_to_smallest_group(expansion *e, const gaussian *z, const mpz_t prime) {
    prime_group *smallest = e->groups;
    for (size_t i = 1; i < e->group_count; i++)
        if (mpz_cmp(e->groups[i].norm, smallest->norm) < 0)
            smallest = &e->groups[i];
    gs_gaussian_mul(&smallest->z, &smallest->z, z);
    mpz_mul(smallest->norm, smallest->norm, prime);
}

static int largest_first(const void *first, const void *second) {
    return mpz_cmp(((const prime_group *)second)->norm, ((const prime_group *)first)->norm);
}

/* Sorts the groups, and sets their conjugates and inverses. Modulo z, the conjugate is the whole
 * number 2 z.x, so an ordinary inverse serves. */
static void finish_groups(expansion *e) {
    qsort(e->groups, e->group_count, sizeof *e->groups, largest_first);
    for (prime_group *group = e->groups; group < e->groups + e->group_count; group++) {
        gs_gaussian_conjugate(&group->conjugate, &group->z);
        mpz_mul_2exp(group->inverse, group->z.x, 1);
        gs_invert(group->inverse, group->norm);
    }
}

size_t gs_expansions_init(expansion *expansions, const gs_piece *piece) {
    size_t count = 0;
    for (size_t i = 0; i < piece->split_count; i++)
        count += piece->split[i].exponent;
    count = count < MAX_GROUPS ? count : MAX_GROUPS;
    for (size_t k = 0; k < count; k++)
        start_groups(&expansions[k], k + 1);

    gaussian z;
    gs_gaussian_init(&z);
    for (size_t i = piece->split_count; i-- > 0;) {
        gs_gaussian_split_prime(&z, piece->split[i].prime);
        for (unsigned long copy = 0; copy < piece->split[i].exponent; copy++)
            for (size_t k = 0; k < count; k++)
                deal_to_smallest_group(&expansions[k], &z, piece->split[i].prime);
    }
    gs_gaussian_clear(&z);

    for (size_t k = 0; k < count; k++)
        finish_groups(&expansions[k]);
    return count;
}

void gs_expansion_clear(expansion *e) {
    for (prime_group *group = e->groups; group < e->groups + e->group_count; group++) {
        gs_gaussian_clear(&group->z);
        gs_gaussian_clear(&group->conjugate);
        mpz_clears(group->norm, group->inverse, NULL);
    }
}

static void init_term(term *t) {
    gs_gaussian_init(&t->times);
    gs_gaussian_init(&t->move);
}

/* Splits `a` into A z, which stays in it, and B conj(z), which goes to `b`. Of all B that fit, this
 * takes the one that shares the load most evenly: nearest to half of times / conj(z). */
static void split_term(term *a, term *b, const prime_group *group) {
    gaussian excess, twice;
    gs_gaussian_init(&excess);
    gs_gaussian_init(&twice);

    mpz_mul(b->times.x, a->times.x, group->inverse);
    mpz_mul(b->times.y, a->times.y, group->inverse);
    gs_gaussian_mul(&excess, &b->times, &group->conjugate);
    mpz_mul_2exp(excess.x, excess.x, 1);
    mpz_mul_2exp(excess.y, excess.y, 1);
    gs_gaussian_sub(&excess, &excess, &a->times);
    mpz_mul_2exp(twice.x, group->norm, 1);
    gs_gaussian_divide(&excess, &excess, &twice);
    gs_gaussian_mul(&excess, &excess, &group->z);
    gs_gaussian_sub(&b->times, &b->times, &excess);

    gs_gaussian_mul(&excess, &b->times, &group->conjugate);
    gs_gaussian_sub(&a->times, &a->times, &excess);
    gs_gaussian_divide(&a->times, &a->times, &group->z);
    gs_gaussian_mul(&b->move, &a->move, &group->conjugate);
    gs_gaussian_mul(&a->move, &a->move, &group->z);

    gs_gaussian_clear(&excess);
    gs_gaussian_clear(&twice);
}

/* Adds steps that make up `target`, of at most MAX_EXPANSION_KINDS kinds. */
static void add_expansion(gs_route *route, const expansion *e, const gaussian *target) {
    term terms[1 << MAX_GROUPS];
    size_t count = 1;
    init_term(terms);
    gs_gaussian_set(&terms->times, target);
    gs_gaussian_set_si(&terms->move, 1, 0);
    for (size_t k = 0; k < e->group_count; k++, count *= 2) {
        for (size_t i = 0; i < count; i++) {
            init_term(&terms[count + i]);
            split_term(&terms[i], &terms[count + i], &e->groups[k]);
        }
    }
    for (term *t = terms; t < terms + count; t++) {
        gs_steps_add(route, &t->move, t->times.x);
        gs_gaussian_turn(&t->move);
        gs_steps_add(route, &t->move, t->times.y);
        gs_gaussian_clear(&t->times);
        gs_gaussian_clear(&t->move);
    }
}

/* If the target t is k times one move, adds that route and returns true. That is so when |t|^2 /
 * norm is k^2 and k divides t. */
static bool add_straight_route(gs_route *route, const mpz_t norm, const gaussian *target) {
    mpz_t times;
    gaussian move;
    mpz_init(times);
    gs_gaussian_init(&move);
    gs_gaussian_norm(times, target);
    mpz_tdiv_qr(times, move.x, times, norm);
    bool found = mpz_sgn(move.x) == 0 && mpz_root(times, times, 2) &&
                 mpz_divisible_p(target->x, times) && mpz_divisible_p(target->y, times);
    if (found) {
        mpz_divexact(move.x, target->x, times);
        mpz_divexact(move.y, target->y, times);
        gs_steps_add(route, &move, times);
    }
    mpz_clear(times);
    gs_gaussian_clear(&move);
    return found;
}

/* If the target t is two moves away, adds them and returns true. With T = |t|^2, the circles of
 * moves around the origin and around t meet at t (T +- i sqrt(T (4 norm - T))) / 2T, which has to
 * be a cell. */
static bool add_two_move_route(gs_route *route, const mpz_t norm, const gaussian *target) {
    mpz_t twice, once;
    gaussian move;
    mpz_init(twice);
    mpz_init_set_ui(once, 1);
    gs_gaussian_init(&move);
    gs_gaussian_norm(move.x, target);
    mpz_mul_2exp(twice, move.x, 1);
    mpz_mul_2exp(move.y, norm, 2);
    mpz_sub(move.y, move.y, move.x);
    mpz_mul(move.y, move.y, move.x);
    bool found = mpz_perfect_square_p(move.y);
    if (found) {
        mpz_sqrt(move.y, move.y);
        gs_gaussian_mul(&move, &move, target);
        found = mpz_divisible_p(move.x, twice) && mpz_divisible_p(move.y, twice);
    }
    if (found) {
        mpz_divexact(move.x, move.x, twice);
        mpz_divexact(move.y, move.y, twice);
        gs_steps_add(route, &move, once);
        gs_gaussian_sub(&move, target, &move);
        gs_steps_add(route, &move, once);
    }
    mpz_clears(twice, once, NULL);
    gs_gaussian_clear(&move);
    return found;
}

/* Sets `bound` to a lower bound on the moves to `target`, which has to be more than two moves
 * away. */
static void set_lower_bound(mpz_t bound, const compass *c, const bearing *b,
                            const gaussian *target) {
    if (c->complete) {
        /* No move gets further in the target's direction than its two flanking ones. */
        mpz_add(bound, b->along_u, b->along_v);
        mpz_cdiv_q(bound, bound, b->area);
    } else {
        gs_gaussian_norm(bound, target);
        mpz_cdiv_q(bound, bound, c->norm);
        if (!mpz_root(bound, bound, 2))
            mpz_add_ui(bound, bound, 1);
    }
    if (mpz_cmp_ui(bound, 3) < 0)
        mpz_set_ui(bound, 3);
    assert(mpz_odd_p(c->norm));
    if (mpz_tstbit(bound, 0) != (mpz_tstbit(target->x, 0) ^ mpz_tstbit(target->y, 0)))
        mpz_add_ui(bound, bound, 1);
}

/* Makes a route of the whole moves of `bulk`, which may be NULL, and the expansion of `rest`. It
 * replaces `best` if that is longer or empty. */
static gs_status keep_if_shorter(gs_route *best, const compass *c, const bearing *bulk,
                                 const expansion *e, const gaussian *rest) {
    gs_route candidate;
    gs_route_init(&candidate);
    gs_status status = gs_steps_start(&candidate, GS_MAX_STEPS);
    if (status == GS_OK) {
        if (bulk) {
            gs_steps_add(&candidate, &c->moves[bulk->u], bulk->along_u);
            gs_steps_add(&candidate, &c->moves[bulk->v], bulk->along_v);
        }
        add_expansion(&candidate, e, rest);
        gs_steps_finish(&candidate);
        if (best->step_count == 0 || mpz_cmp(candidate.moves, best->moves) < 0) {
            gs_route beaten = *best;
            *best = candidate;
            candidate = beaten;
            mpz_swap(best->lower_bound, candidate.lower_bound);
        }
    }
    gs_route_clear(&candidate);
    return status;
}

gs_status gs_large_route(gs_route *route, const compass *c, const expansion *expansions,
                         size_t expansion_count, const gaussian *target) {
    gs_status status = gs_steps_start(route, 2);
    if (status != GS_OK)
        return status;
    if (add_straight_route(route, c->norm, target) || add_two_move_route(route, c->norm, target)) {
        gs_steps_finish(route);
        mpz_set(route->lower_bound, route->moves);
        return GS_OK;
    }

    bearing bulk;
    gaussian rest;
    gs_gaussian_init(&rest);
    gs_bearing_init(&bulk, c, target);
    set_lower_bound(route->lower_bound, c, &bulk, target);
    gs_bearing_round_down(&bulk, &rest, c, target);
    bool has_bulk = mpz_sgn(bulk.along_u) > 0 || mpz_sgn(bulk.along_v) > 0;
    for (size_t i = 0; i < expansion_count && status == GS_OK; i++) {
        status = keep_if_shorter(route, c, NULL, &expansions[i], target);
        if (status == GS_OK && has_bulk)
            status = keep_if_shorter(route, c, &bulk, &expansions[i], &rest);
    }
    gs_bearing_clear(&bulk);
    gs_gaussian_clear(&rest);
    return status;
}
