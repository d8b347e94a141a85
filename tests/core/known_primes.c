#include "factor/known_primes.h"

#include "support/harness.h"

static known_primes known;

static void add(long number) {
    mpz_t n;
    mpz_init_set_si(n, number);
    known_primes_add(&known, n);
    mpz_clear(n);
}

/* 0 if there is none. */
static long known_factor(long number) {
    mpz_t n, prime;
    mpz_init_set_si(n, number);
    mpz_init(prime);
    long found = known_primes_find(prime, &known, n) ? mpz_get_si(prime) : 0;
    mpz_clears(n, prime, NULL);
    return found;
}

TEST(only_primes_are_remembered) {
    known_primes_init(&known);
    static const long OFFERED[] = {0, 1, -7, 77, 13, 13};
    for (size_t i = 0; i < COUNT_OF(OFFERED); i++)
        add(OFFERED[i]);
    ck_assert_uint_eq(known.count, 1);
    ck_assert_int_eq(known_factor(77), 0);
    ck_assert_int_eq(known_factor(1001), 13);
    known_primes_clear(&known);
}

TEST(the_prime_that_was_used_longest_ago_makes_room) {
    known_primes_init(&known);
    for (long n = 2; known.count < MAX_KNOWN_PRIMES; n++)
        add(n);
    ck_assert_int_eq(known_factor(4), 2);
    add(65537);
    ck_assert_uint_eq(known.count, MAX_KNOWN_PRIMES);
    ck_assert_int_eq(known_factor(9), 0);
    ck_assert_int_eq(known_factor(4), 2);
    ck_assert_int_eq(known_factor(25), 5);
    ck_assert_int_eq(known_factor(3L * 65537), 65537);
    known_primes_clear(&known);
}
