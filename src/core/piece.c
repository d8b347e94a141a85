/* The moves of the N-mover are the Gaussian integers of norm N. A quarter turn of a move is a move,
 * so the reachable cells are closed under multiplication by i: they are an ideal, the multiples of
 * the moves' greatest common divisor g, and one cell in |g|^2 belongs to it.
 *
 * A prime 3 mod 4 has to divide N an even number of times, or there is no move; half of them go
 * into every move. Each 2 puts 1 + i into every move. A prime 1 mod 4 offers a choice of two
 * conjugates, so it adds nothing to g. Hence |g|^2 is N without its primes 1 mod 4.
 *
 * The cost is that of factoring N, which stops as soon as it shows that there is no move. */
#include "gridsolve/piece.h"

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

/* What is left to factor is rest^power. */
typedef struct {
    gs_piece *piece;
    mpz_t rest, prime;
    unsigned long power;
} factoring;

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

/* In order, so that no later result depends on which prime was found first. */
static gs_status insert_split_prime(gs_piece *piece, const mpz_t prime, unsigned long exponent) {
    gs_prime_power *split = realloc(piece->split, (piece->split_count + 1) * sizeof *split);
    if (!split)
        return GS_NO_MEMORY;
    piece->split = split;
    size_t place = piece->split_count++;
    for (; place > 0 && mpz_cmp(split[place - 1].prime, prime) > 0; place--)
        split[place] = split[place - 1];
    mpz_init_set(split[place].prime, prime);
    split[place].exponent = exponent;
    return GS_OK;
}

/* Notes that `f->prime` divided the rest `times` times. */
static gs_status record_prime(factoring *f, unsigned long times) {
    unsigned long exponent = times * f->power;
    if (!mpz_tstbit(f->prime, 1))
        return insert_split_prime(f->piece, f->prime, exponent);
    if (exponent % 2) {
        f->piece->can_move = false;
    } else {
        mpz_pow_ui(f->prime, f->prime, exponent / 2);
        mpz_mul(f->piece->scale, f->piece->scale, f->prime);
    }
    return GS_OK;
}

static gs_status remove_prime(factoring *f) {
    return record_prime(f, mpz_remove(f->rest, f->rest, f->prime));
}

static bool large_part_left(const factoring *f) {
    return f->piece->can_move && !mpz_fits_ulong_p(f->rest);
}

/* Tries 3 and every 6k +- 1. A composite among them cannot divide: its primes are gone. */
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
    while (status == GS_OK && f->piece->can_move && word.rest > 1) {
        unsigned long times = 0;
        mpz_set_ui(f->prime, gs_word_next_prime(&times, &word));
        status = record_prime(f, times);
    }
    return status;
}

gs_status gs_piece_set(gs_piece *piece, const mpz_t n, const gs_context *context) {
    if (mpz_sgn(n) <= 0)
        return GS_INVALID;
    forget_primes(piece);
    mpz_set(piece->n, n);
    mpz_set_ui(piece->scale, 1);
    piece->twos = mpz_scan1(n, 0);
    /* An odd part that is 3 mod 4 holds some such prime an odd number of times. */
    piece->can_move = !mpz_tstbit(n, piece->twos + 1);

    factoring f = {.piece = piece, .power = 1};
    mpz_inits(f.rest, f.prime, NULL);
    mpz_tdiv_q_2exp(f.rest, n, piece->twos);
    gs_status status = remove_small_primes(&f, TRIAL_BOUND);
    while (status == GS_OK && large_part_left(&f))
        status = shrink_large_part(&f, context);
    if (status == GS_OK)
        status = factor_word(&f);
    mpz_clears(f.rest, f.prime, NULL);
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
