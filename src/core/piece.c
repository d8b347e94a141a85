/* The moves of the N-mover are the Gaussian integers of norm N. A quarter turn of a move is a move,
 * so the reachable cells are closed under multiplication by i: they are an ideal, the multiples of
 * the moves' greatest common divisor g, and one cell in |g|^2 belongs to it.
 *
 * A prime 3 mod 4 has to divide N an even number of times, or there is no move; half of them go
 * into every move. Each 2 puts 1 + i into every move. A prime 1 mod 4 offers a choice of two
 * conjugates, so it adds nothing to g. Hence |g|^2 is N without its primes 1 mod 4.
 *
 * The cost is that of factoring N, which stops as soon as it shows that there is no move. For the
 * share alone it can also stop at a move (a, b): a prime 3 mod 4 that divides a^2 + b^2 divides
 * both a and b, so if a is small, trial division has found every such prime. */
#include "gridsolve/piece.h"
#include "gridsolve/reason.h"

#include "core/gaussian.h"
#include "core/word.h"

#include <stdlib.h>

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(long) == 8, "gridsolve needs a 64-bit machine");
_Static_assert(__GNU_MP_RELEASE >= 60200, "GMP tests primes by Baillie-PSW from version 6.2");

enum {
    TRIAL_BOUND = 1 << 14,
    SECOND_TRIAL_BOUND = 1 << 20,
    SECOND_TRIAL_FROM_WORDS = 12,
    BAILLIE_PSW_ONLY = 24 /* GMP adds a Miller-Rabin round for each one above this */
};

_Static_assert(GS_SETTLING_MOVE < TRIAL_BOUND, "trial division has to cover a settling move");

/* A factoring in progress. What is left to factor is rest^power. */
typedef struct {
    gs_reason *reason;
    mpz_ptr rest;
    mpz_t prime; /* scratch, while the rest is above a word */
    unsigned long power;
} factoring;

void gs_reason_init(gs_reason *reason) {
    *reason = (gs_reason){.factors = NULL};
    mpz_inits(reason->n, reason->unfactored, reason->move.a, reason->move.b, NULL);
    mpq_init(reason->share);
}

void gs_reason_clear(gs_reason *reason) {
    for (size_t i = 0; i < reason->capacity; i++)
        mpz_clear(reason->factors[i].prime);
    free(reason->factors);
    mpz_clears(reason->n, reason->unfactored, reason->move.a, reason->move.b, NULL);
    mpq_clear(reason->share);
}

/* Makes room for one more factor. The factors' integers stay allocated from one n to the next. */
static bool make_room(gs_reason *r) {
    if (r->factor_count < r->capacity)
        return true;
    size_t capacity = 2 * r->capacity + 4;
    gs_prime_power *factors = realloc(r->factors, capacity * sizeof *factors);
    if (!factors)
        return false;
    for (r->factors = factors; r->capacity < capacity; r->capacity++)
        mpz_init(factors[r->capacity].prime);
    return true;
}

/* `n` has to be positive, since a limb has no sign. */
static bool is_three_mod_four(const mpz_t n) {
    return mpz_getlimbn(n, 0) % 4 == 3;
}

static bool is_open(const factoring *f) {
    return f->reason->ground == GS_BY_FACTORS;
}

/* Notes that the prime just after the last factor divided the rest `times` times. The primes are
 * kept in order, so that no later result depends on which was found first. */
static void keep_factor(factoring *f, unsigned long times) {
    gs_reason *r = f->reason;
    gs_prime_power *added = &r->factors[r->factor_count++];
    added->exponent = times * f->power;
    if (is_three_mod_four(added->prime) && added->exponent % 2)
        r->ground = GS_BY_ODD_POWER;
    for (; added > r->factors && mpz_cmp(added[-1].prime, added->prime) > 0; added--) {
        gs_prime_power larger = added[-1];
        added[-1] = *added;
        *added = larger;
    }
}

static gs_status record_word(factoring *f, unsigned long prime, unsigned long times) {
    if (!make_room(f->reason))
        return GS_NO_MEMORY;
    mpz_set_ui(f->reason->factors[f->reason->factor_count].prime, prime);
    keep_factor(f, times);
    return GS_OK;
}

static gs_status remove_prime(factoring *f) {
    if (!make_room(f->reason))
        return GS_NO_MEMORY;
    mpz_set(f->reason->factors[f->reason->factor_count].prime, f->prime);
    keep_factor(f, mpz_remove(f->rest, f->rest, f->prime));
    return GS_OK;
}

static bool large_part_left(const factoring *f) {
    return is_open(f) && !mpz_fits_ulong_p(f->rest);
}

/* Divides by 3 and every 6k +- 1 below `bound`, until the rest fits a word or shows that there is
 * no move. A composite among those divisors cannot divide, since its primes are gone. */
static gs_status remove_small_primes(factoring *f, unsigned long bound) {
    gs_status status = GS_OK;
    for (unsigned long d = 3; d < bound && status == GS_OK && large_part_left(f);
         d += d % 6 == 1 ? 4 : 2) {
        if (mpz_divisible_ui_p(f->rest, d)) {
            mpz_set_ui(f->prime, d);
            status = remove_prime(f);
        }
    }
    return status;
}

static bool is_prime(const mpz_t n) {
    return mpz_sgn(n) > 0 && mpz_probab_prime_p(n, BAILLIE_PSW_ONLY) > 0;
}

static void take_root(factoring *f) {
    unsigned long degree = 2;
    while (!mpz_root(f->prime, f->rest, degree))
        degree++;
    mpz_swap(f->rest, f->prime);
    f->power *= degree;
}

static gs_status shrink_large_part(factoring *f, const gs_context *context) {
    if (gs_should_stop(context))
        return GS_STOPPED;
    if (mpz_perfect_power_p(f->rest)) {
        take_root(f);
        return GS_OK;
    }
    if (is_prime(f->rest)) {
        mpz_set(f->prime, f->rest);
        return remove_prime(f);
    }
    if (!context || !context->find_prime)
        return GS_NEEDS_FACTORING;
    gs_status status = context->find_prime(f->prime, f->rest, context->data);
    if (status != GS_OK)
        return status;
    if (!mpz_divisible_p(f->rest, f->prime) || !is_prime(f->prime))
        return GS_WRONG_FACTOR;
    /* One smallish prime suggests more, and each would cost a primality test of all the rest. */
    bool try_more = mpz_cmp_ui(f->prime, SECOND_TRIAL_BOUND) < 0 &&
                    mpz_size(f->rest) >= SECOND_TRIAL_FROM_WORDS;
    status = remove_prime(f);
    return status == GS_OK && try_more ? remove_small_primes(f, SECOND_TRIAL_BOUND) : status;
}

static gs_status factor_word(factoring *f) {
    gs_status status = GS_OK;
    gs_word_factoring word = {.rest = mpz_get_ui(f->rest)};
    while (status == GS_OK && is_open(f) && word.rest > 1) {
        unsigned long times = 0;
        uint64_t prime = gs_word_next_prime(&times, &word);
        status = record_word(f, prime, times);
    }
    mpz_set_ui(f->rest, word.rest);
    return status;
}

/* Looks for a move (a, b) with 0 < a <= GS_SETTLING_MOVE. For n above 2^64, squares are so far
 * apart that b^2 can only be the last one below n. */
static bool find_settling_move(gs_pair *move, const mpz_t n) {
    mpz_sqrtrem(move->b, move->a, n);
    return mpz_sgn(move->a) > 0 && mpz_root(move->a, move->a, 2) &&
           mpz_cmp_ui(move->a, GS_SETTLING_MOVE) <= 0;
}

/* Sets the rest to n without its twos, and records those. A rest of 3 mod 4 means no move. */
static gs_status remove_twos(factoring *f, const mpz_t n) {
    unsigned long word = mpz_size(n) == 1 ? mpz_getlimbn(n, 0) : 0;
    unsigned long twos = word ? (unsigned long)__builtin_ctzl(word) : mpz_scan1(n, 0);
    if (word)
        mpz_set_ui(f->rest, word >> twos);
    else
        mpz_tdiv_q_2exp(f->rest, n, twos);
    if (is_three_mod_four(f->rest))
        f->reason->ground = GS_BY_REMAINDER;
    return twos > 0 ? record_word(f, 2, twos) : GS_OK;
}

/* Works on the rest until it fits a word, or the question is settled. */
static gs_status factor_large_part(factoring *f, bool move_is_enough, const gs_context *context) {
    mpz_init(f->prime);
    gs_status status = remove_small_primes(f, TRIAL_BOUND);
    if (move_is_enough && large_part_left(f) && find_settling_move(&f->reason->move, f->reason->n))
        f->reason->ground = GS_BY_MOVE;
    while (status == GS_OK && large_part_left(f))
        status = shrink_large_part(f, context);
    mpz_clear(f->prime);
    return status;
}

/* Sets all of `reason` but its share. Only with `move_is_enough` can the ground be GS_BY_MOVE. */
static gs_status find_factors(gs_reason *reason, const mpz_t n, bool move_is_enough,
                              const gs_context *context) {
    if (mpz_sgn(n) <= 0)
        return GS_INVALID;
    mpz_set(reason->n, n);
    reason->factor_count = 0;
    reason->ground = GS_BY_FACTORS;

    factoring f = {reason, reason->unfactored, .power = 1};
    gs_status status = remove_twos(&f, n);
    if (status == GS_OK && large_part_left(&f))
        status = factor_large_part(&f, move_is_enough, context);
    if (status == GS_OK && is_open(&f))
        status = factor_word(&f);
    if (f.power > 1)
        mpz_pow_ui(f.rest, f.rest, f.power);
    return status;
}

/* The share is 1 over the part of N that is made of 2 and of the primes 3 mod 4. */
gs_status gs_reason_set(gs_reason *reason, const mpz_t n, const gs_context *context) {
    gs_status status = find_factors(reason, n, true, context);
    bool can_move = reason->ground == GS_BY_FACTORS || reason->ground == GS_BY_MOVE;
    mpq_set_ui(reason->share, can_move, 1);
    for (size_t i = 0; status == GS_OK && can_move && i < reason->factor_count; i++) {
        const gs_prime_power *factor = &reason->factors[i];
        for (size_t k = 0; mpz_getlimbn(factor->prime, 0) % 4 != 1 && k < factor->exponent; k++)
            mpz_mul(mpq_denref(reason->share), mpq_denref(reason->share), factor->prime);
    }
    return status;
}

void gs_piece_init(gs_piece *piece) {
    *piece = (gs_piece){.can_move = false};
    mpz_inits(piece->n, piece->scale, NULL);
}

static void forget_primes(gs_piece *piece) {
    while (piece->split_count > 0)
        mpz_clear(piece->split[--piece->split_count].prime);
}

void gs_piece_clear(gs_piece *piece) {
    forget_primes(piece);
    free(piece->split);
    mpz_clears(piece->n, piece->scale, NULL);
}

static gs_status sort_primes(gs_piece *piece, gs_reason *found) {
    gs_prime_power *split = realloc(piece->split, (found->factor_count + 1) * sizeof *split);
    if (!split)
        return GS_NO_MEMORY;
    piece->split = split;
    for (size_t i = 0; i < found->factor_count; i++) {
        gs_prime_power *factor = &found->factors[i];
        if (is_three_mod_four(factor->prime)) {
            mpz_pow_ui(factor->prime, factor->prime, factor->exponent / 2);
            mpz_mul(piece->scale, piece->scale, factor->prime);
        } else if (mpz_odd_p(factor->prime)) {
            mpz_init_set(split[piece->split_count].prime, factor->prime);
            split[piece->split_count++].exponent = factor->exponent;
        }
    }
    return GS_OK;
}

gs_status gs_piece_set(gs_piece *piece, const mpz_t n, const gs_context *context) {
    if (mpz_sgn(n) <= 0)
        return GS_INVALID;
    gs_reason found;
    gs_reason_init(&found);
    gs_status status = find_factors(&found, n, false, context);
    forget_primes(piece);
    mpz_set(piece->n, n);
    mpz_set_ui(piece->scale, 1);
    piece->twos = mpz_scan1(n, 0);
    piece->can_move = found.ground == GS_BY_FACTORS;
    if (status == GS_OK && piece->can_move)
        status = sort_primes(piece, &found);
    gs_reason_clear(&found);
    return status;
}

void gs_piece_share(mpq_t share, const gs_piece *piece) {
    mpq_set_ui(share, piece->can_move, 1);
    if (piece->can_move) {
        mpz_mul(mpq_denref(share), piece->scale, piece->scale);
        mpz_mul_2exp(mpq_denref(share), mpq_denref(share), piece->twos);
    }
}

bool gs_piece_reaches(const gs_piece *piece, const mpz_t x, const mpz_t y) {
    if (!piece->can_move)
        return false;
    gaussian g;
    gs_gaussian_init(&g);
    gs_gaussian_generator(&g, piece);
    bool reaches = gs_gaussian_generates(&g, x, y);
    gs_gaussian_clear(&g);
    return reaches;
}
