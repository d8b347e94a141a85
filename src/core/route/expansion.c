/* If z is coprime to its conjugate, every cell is A z + B conj(z), and B can be made smaller than
 * z. When z is a move, that is a route: A z stands for |A.x| moves z and |A.y| moves iz. A near
 * target then takes about sqrt(N) moves.
 *
 * When the move is a product of k groups, expand by the first, then expand A and B by the second,
 * and so on. Each round divides the coefficients by its group and adds about that group's size, so
 * the route has 2^k kinds of move and only about 2^k N^(1/2k) moves. */
#include "core/route/expansion.h"

#include "core/route/steps.h"

#include <stdlib.h>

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

/* Modulo z, the conjugate is 2 z.x: a whole number, so an ordinary inverse serves. */
static void finish_groups(expansion *e) {
    qsort(e->groups, e->group_count, sizeof *e->groups, largest_first);
    for (prime_group *group = e->groups; group < e->groups + e->group_count; group++) {
        gs_gaussian_conjugate(&group->conjugate, &group->z);
        mpz_mul_2exp(group->inverse, group->z.x, 1);
        mpz_invert(group->inverse, group->inverse, group->norm);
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

void gs_expansion_add_steps(gs_route *route, const expansion *e, const gaussian *target) {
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
