#include "core/plain.h"

#include <stdlib.h>

static mpq_ptr share_of(const gs_piece *piece) {
    mpq_ptr share = rational("0");
    gs_piece_share(share, piece);
    return share;
}

TEST(published_shares) {
    for (char ***row = published_cases("nmover.tsv", 76); *row; row++)
        expect(mpq_equal(share_of(piece_of(mpq_numref(rational((*row)[0])))), rational((*row)[1])),
               "n = %s", (*row)[0]);
}

/* The cells per lattice point are the greatest common divisor of the moves' determinants. */
TEST(every_small_share_matches_the_lattice_of_moves) {
    for (long n = 1; n <= 10000; n++) {
        move_list m = scan_moves(n);
        mpq_ptr share = rational("0");
        for (size_t i = 0; i < m.count; i++)
            for (size_t j = 0; j < i; j++)
                mpz_gcd_ui(mpq_numref(share), mpq_numref(share),
                           (unsigned long)labs(m.x[i] * m.y[j] - m.x[j] * m.y[i]));
        if (m.count > 0)
            mpq_inv(share, share);
        expect(mpq_equal(share_of(piece_of(integer(n))), share), "n = %ld", n);
    }
}

TEST(reachable_cells_match_a_search) {
    mpz_ptr x = integer(0), y = integer(0);
    for (long n = 1; n <= 300; n++) {
        distances d = search_distances(n, 20);
        gs_piece *piece = piece_of(integer(n));
        for (long cell = 0; cell < 41L * 41; cell++) {
            mpz_set_si(x, cell / 41 - 20);
            mpz_set_si(y, cell % 41 - 20);
            expect(gs_piece_reaches(piece, x, y) ==
                       (distance_to(&d, cell / 41 - 20, cell % 41 - 20) >= 0),
                   "n = %ld to %Zd %Zd", n, x, y);
        }
        free(d.moves);
    }
}

static mpz_ptr random_piece_number(void) {
    long a = random_between(0, 40000), b = random_between(1, 40000);
    return integer(random_between(0, 3) ? a * a + b * b : a * b + 1);
}

TEST(the_share_is_multiplicative_over_coprime_numbers) {
    for (int round = 0; round < 5000; round++) {
        mpz_ptr m = random_piece_number(), n = random_piece_number(), product = integer(0);
        mpz_gcd(product, m, n);
        if (mpz_cmp_ui(product, 1) != 0)
            continue;
        mpz_mul(product, m, n);
        mpq_ptr share = share_of(piece_of(m));
        mpq_mul(share, share, share_of(piece_of(n)));
        expect(mpq_equal(share_of(piece_of(product)), share), "%Zd %Zd", m, n);
    }
}

/* Stands in for the factoring process: it knows the primes that the test chose. */
typedef struct {
    mpz_ptr primes[4];
    int calls;
} known_primes;

static gs_status give_known_prime(mpz_t prime, const mpz_t composite, void *data) {
    known_primes *known = data;
    expect(mpz_size(composite) > 1 && !mpz_perfect_power_p(composite) &&
               !mpz_probab_prime_p(composite, 30),
           "%Zd", composite);
    size_t i = 0;
    while (!mpz_divisible_p(composite, known->primes[i]))
        i++;
    mpz_set(prime, known->primes[i]);
    known->calls++;
    return GS_OK;
}

TEST(large_numbers_are_factored_with_help) {
    gs_piece *piece = piece_of(integer(1));
    for (int round = 0; round < 400; round++) {
        known_primes known = {.calls = 0};
        mpz_ptr n = integer(1), power = integer(0);
        mpq_ptr share = rational("1");
        unsigned long common = (unsigned long)random_between(1, 3);
        for (size_t i = 0; i < COUNT_OF(known.primes); i++) {
            unsigned long residue = random_between(0, 1) ? 1 : 3;
            unsigned long exponent = common * (unsigned long)random_between(0, 2);
            known.primes[i] = integer(0);
            random_prime(known.primes[i], 30 * i + (unsigned long)random_between(6, 35), residue);
            mpz_pow_ui(power, known.primes[i], exponent);
            mpz_mul(n, n, power);
            if (residue == 3)
                mpz_mul(mpq_denref(share), mpq_denref(share), power);
            if (residue == 3 && exponent % 2)
                mpz_set_ui(mpq_numref(share), 0);
        }
        mpq_canonicalize(share);
        gs_status status = gs_piece_set(piece, n, &(gs_context){NULL, give_known_prime, &known});
        expect(status == GS_OK && mpq_equal(share_of(piece), share), "n = %Zd", n);
    }
}

static mpz_ptr hard_number(long factor) {
    mpz_ptr p = integer(0), q = integer(0);
    random_prime(p, 200, 1);
    random_prime(q, 200, 1);
    mpz_mul(p, p, q);
    mpz_mul_si(p, p, factor);
    return p;
}

TEST(factoring_stops_once_there_is_no_move) {
    static const long FACTORS[] = {3, 21, 16363L * 16339, 4 * 1000003L};
    for (size_t i = 0; i < COUNT_OF(FACTORS); i++)
        ck_assert(!piece_of(hard_number(FACTORS[i]))->can_move);
}

static gs_status give_data(mpz_t prime, const mpz_t composite, void *data) {
    mpz_set(prime, data ? data : composite);
    return GS_OK;
}

TEST(what_is_not_known_is_never_guessed) {
    gs_piece *piece = piece_of(integer(1));
    mpz_ptr hard = hard_number(1);
    ck_assert_int_eq(gs_piece_set(piece, integer(0), NULL), GS_INVALID);
    ck_assert_int_eq(gs_piece_set(piece, hard, NULL), GS_NEEDS_FACTORING);
    ck_assert_int_eq(gs_piece_set(piece, hard, &STOP_AT_ONCE), GS_STOPPED);
    mpz_ptr lies[] = {NULL, integer(0), integer(1), integer(-1), integer(13)};
    for (size_t i = 0; i < COUNT_OF(lies); i++)
        ck_assert_int_eq(gs_piece_set(piece, hard, &(gs_context){NULL, give_data, lies[i]}),
                         GS_WRONG_FACTOR);
}
