/* The prime that the factoring process gave for each recent composite, so that a hard number is
 * split once for all the questions about it and its small multiples. Another composite that the
 * prime divides does not get it, since a new process might give a different one. Safe to share
 * between threads. */
#ifndef FACTOR_KNOWN_PRIMES_H
#define FACTOR_KNOWN_PRIMES_H

#include <gmp.h>
#include <pthread.h>
#include <stdbool.h>

enum { MAX_KNOWN_PRIMES = 512 };

typedef struct {
    pthread_mutex_t lock;
    size_t count;
    struct {
        mpz_t composite, prime;
    } splits[MAX_KNOWN_PRIMES]; /* the most recently used first */
} known_primes;

void known_primes_init(known_primes *known);
void known_primes_clear(known_primes *known);

bool known_primes_find(mpz_t prime, known_primes *known, const mpz_t composite);

/* Ignores a number that is not prime, which would fail every later question about `composite`. */
void known_primes_add(known_primes *known, const mpz_t composite, const mpz_t prime);

#endif
