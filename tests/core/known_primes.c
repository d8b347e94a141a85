#include "factor/known_primes.h"

#include "support/harness.h"

static known_primes known;
static const char *client = "192.0.2.1";

static void add(long composite, long prime) {
    mpz_t n, p;
    mpz_init_set_si(n, composite);
    mpz_init_set_si(p, prime);
    known_primes_add(&known, span_of(client), n, p);
    mpz_clears(n, p, NULL);
}

/* 0 if there is none. */
static long known_factor(long number) {
    mpz_t n, prime;
    mpz_init_set_si(n, number);
    mpz_init(prime);
    long found = known_primes_find(prime, &known, span_of(client), n) ? mpz_get_si(prime) : 0;
    mpz_clears(n, prime, NULL);
    return found;
}

TEST(only_primes_are_remembered_and_only_for_their_composite) {
    known_primes_init(&known);
    static const long OFFERED[] = {0, 1, -7, 77, 13, 13};
    for (size_t i = 0; i < COUNT_OF(OFFERED); i++)
        add(1001, OFFERED[i]);
    ck_assert_uint_eq(known.count, 1);
    ck_assert_int_eq(known_factor(13L * 17), 0);
    ck_assert_int_eq(known_factor(1001), 13);
    known_primes_clear(&known);
}

TEST(the_prime_that_was_used_longest_ago_makes_room) {
    known_primes_init(&known);
    for (long n = 2; known.count < MAX_KNOWN_PRIMES; n++)
        add(2 * n, 2);
    ck_assert_int_eq(known_factor(4), 2);
    add(3L * 65537, 65537);
    ck_assert_uint_eq(known.count, MAX_KNOWN_PRIMES);
    ck_assert_int_eq(known_factor(6), 0);
    ck_assert_int_eq(known_factor(4), 2);
    ck_assert_int_eq(known_factor(8), 2);
    ck_assert_int_eq(known_factor(3L * 65537), 65537);
    known_primes_clear(&known);
}

TEST(a_prime_serves_only_the_client_that_asked) {
    known_primes_init(&known);
    add(1001, 13);
    client = "192.0.2.10";
    ck_assert_int_eq(known_factor(1001), 0);
    add(1001, 7);
    ck_assert_int_eq(known_factor(1001), 7);
    client = "192.0.2.1";
    ck_assert_int_eq(known_factor(1001), 13);
    known_primes_clear(&known);
}
