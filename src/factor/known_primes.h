/* The primes that were found or used most recently, so that a hard number is split once for all the
 * questions about it and its multiples. Safe to share between threads. */
#ifndef FACTOR_KNOWN_PRIMES_H
#define FACTOR_KNOWN_PRIMES_H

#include <gmp.h>
#include <pthread.h>
#include <stdbool.h>

/* Trying them all costs far less than one question to PARI. */
enum { MAX_KNOWN_PRIMES = 512 };

typedef struct {
    pthread_mutex_t lock;
    size_t count;
    mpz_t primes[MAX_KNOWN_PRIMES]; /* the most recent first */
} known_primes;

void known_primes_init(known_primes *known);
void known_primes_clear(known_primes *known);

/* Sets `prime` to one that divides `composite`, if there is one. */
bool known_primes_find(mpz_t prime, known_primes *known, const mpz_t composite);

/* Ignores a number that is not prime, which would fail every later question about its multiples. */
void known_primes_add(known_primes *known, const mpz_t prime);

#endif
