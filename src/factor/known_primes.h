/* A cache of the prime that the factoring process gave for each recent composite, so that a hard
 * number is split once for all the questions about it and its small multiples. Only the exact
 * composite matches: for another that the prime divides, the process might give a different prime.
 * An entry serves only the client that asked, since a quick answer would tell any other what has
 * been asked before. The cache is safe to share between threads. */
#ifndef FACTOR_KNOWN_PRIMES_H
#define FACTOR_KNOWN_PRIMES_H

#include "text/buffer.h"

#include <gmp.h>
#include <pthread.h>
#include <stdbool.h>

enum { MAX_KNOWN_PRIMES = 512 };

typedef struct {
    buffer client;
    mpz_t composite, prime;
} known_split;

typedef struct {
    pthread_mutex_t lock;
    size_t count;
    known_split splits[MAX_KNOWN_PRIMES]; /* the most recently used first */
} known_primes;

void known_primes_init(known_primes *known);
void known_primes_clear(known_primes *known);

/* Sets `prime` to the one remembered for that client and composite, or returns false if there is
 * none. */
bool known_primes_find(mpz_t prime, known_primes *known, span client, const mpz_t composite);

/* Remembers `prime` for `composite`, in place of the least recently used entry if the cache is
 * full. It ignores a number that is not prime, which would fail every later question about the
 * composite. */
void known_primes_add(known_primes *known, span client, const mpz_t composite, const mpz_t prime);

#endif
