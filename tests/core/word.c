#include "core/word.h"
#include "core/plain.h"

static uint64_t word_prime(unsigned long bits) {
    mpz_ptr prime = integer(0);
    random_prime(prime, bits, random_between(0, 1) ? 1 : 3);
    return mpz_get_ui(prime);
}

static bool gmp_says_prime(uint64_t n) {
    mpz_t value;
    mp_limb_t limb = n;
    return mpz_probab_prime_p(mpz_roinit_n(value, &limb, 1), 30) > 0;
}

/* Factors are unique, so primes that multiply back are the right ones. */
static void check_factors(uint64_t n) {
    uint64_t left = n;
    for (gs_word_factoring f = {n, 0}; f.rest > 1;) {
        unsigned long exponent = 0;
        uint64_t prime = gs_word_next_prime(&exponent, &f);
        expect(exponent > 0 && gmp_says_prime(prime), "%lu gave %lu", n, prime);
        for (; exponent > 0; exponent--, left /= prime)
            expect(left % prime == 0, "%lu gave %lu", n, prime);
        expect(left == f.rest && left % prime != 0, "%lu gave %lu", n, prime);
    }
}

TEST(small_words_match_a_sieve) {
    enum { LIMIT = 1500000 };
    bool *composite = kept(LIMIT);
    for (uint64_t n = 2; n < LIMIT; n++) {
        for (uint64_t multiple = n * n; !composite[n] && multiple < LIMIT; multiple += n)
            composite[multiple] = true;
        expect(gs_word_is_prime(n) == !composite[n], "%lu", n);
        gs_word_factoring f = {n, 0};
        unsigned long exponent = 0;
        expect(n % 2 == 0 || !composite[gs_word_next_prime(&exponent, &f)], "%lu", n);
    }
    ck_assert(!gs_word_is_prime(0) && !gs_word_is_prime(1));
}

/* p (2p - 1) and p (4p - 3) are the shapes that fool Miller-Rabin most often. */
TEST(primality_matches_gmp_on_large_words) {
    for (int round = 0; round < 20000; round++) {
        uint64_t p = word_prime((unsigned long)random_between(5, 31));
        uint64_t candidates[] = {p * (2 * p - 1), p * (4 * p - 3),
                                 gmp_urandomb_ui(random_state, 64), UINT64_MAX - (uint64_t)round};
        for (size_t i = 0; i < COUNT_OF(candidates); i++)
            expect(gs_word_is_prime(candidates[i]) == gmp_says_prime(candidates[i]), "%lu",
                   candidates[i]);
    }
}

TEST(every_product_of_two_primes_just_past_trial_division_splits) {
    for (uint64_t p = 1025; p < 2200; p += 2)
        for (uint64_t q = p; q < 2200 && gmp_says_prime(p); q += 2)
            check_factors(p * q);
}

TEST(words_of_every_shape_are_factored) {
    static const unsigned long SHAPES[][5] = {
        {32, 32}, {21, 21, 21}, {16, 16, 16, 16}, {12, 12, 12, 12, 12}, {50, 13}, {64}, {22, 22}};
    for (int round = 0; round < 3500; round++) {
        const unsigned long *bits = SHAPES[round % COUNT_OF(SHAPES)];
        uint64_t n = 1, prime = 0;
        for (size_t i = 0; i < 5 && bits[i]; i++) {
            if (i == 0 || bits[i] != bits[i - 1] || random_between(0, 2))
                prime = word_prime(bits[i]);
            n *= prime;
        }
        check_factors(n);
        check_factors(gmp_urandomb_ui(random_state, 64) | 1);
    }
}

TEST(curves_find_what_rho_finds) {
    for (int round = 0; round < 300; round++) {
        uint64_t n = word_prime((unsigned long)random_between(20, 31)) * word_prime(32);
        uint64_t by_curves = gs_ecm_split(n), by_rho = gs_rho_split(n);
        expect(by_curves == by_rho || by_curves == n / by_rho, "%lu gave %lu", n, by_curves);
    }
}
