#include "factor/known_primes.h"

void known_primes_init(known_primes *known) {
    pthread_mutex_init(&known->lock, NULL);
    known->count = 0;
}

static void forget(known_split *split) {
    buffer_free(&split->client);
    mpz_clears(split->composite, split->prime, NULL);
}

void known_primes_clear(known_primes *known) {
    for (size_t i = 0; i < known->count; i++)
        forget(&known->splits[i]);
    pthread_mutex_destroy(&known->lock);
}

/* Puts `split` first, and moves the `count` entries that were there back by one. */
static void put_first(known_primes *known, known_split split, size_t count) {
    memmove(known->splits + 1, known->splits, count * sizeof split);
    known->splits[0] = split;
}

/* Moves that client's entry for the composite `n` to the front, or returns false if it has none. */
static bool bring_up(known_primes *known, span client, const mpz_t n) {
    for (size_t i = 0; i < known->count; i++) {
        const known_split *split = &known->splits[i];
        if (span_equals(client, buffer_span(&split->client)) && mpz_cmp(n, split->composite) == 0) {
            put_first(known, *split, i);
            return true;
        }
    }
    return false;
}

bool known_primes_find(mpz_t prime, known_primes *known, span client, const mpz_t composite) {
    pthread_mutex_lock(&known->lock);
    bool found = bring_up(known, client, composite);
    if (found)
        mpz_set(prime, known->splits[0].prime);
    pthread_mutex_unlock(&known->lock);
    return found;
}

void known_primes_add(known_primes *known, span client, const mpz_t composite, const mpz_t prime) {
    /* GMP runs Baillie-PSW however few rounds it is asked for. */
    if (mpz_sgn(prime) <= 0 || !mpz_probab_prime_p(prime, 1))
        return;
    known_split split = {.client.data = NULL};
    buffer_append(&split.client, client.data, client.length);
    mpz_init_set(split.composite, composite);
    mpz_init_set(split.prime, prime);
    pthread_mutex_lock(&known->lock);
    if (split.client.state != BUFFER_OK || bring_up(known, client, composite)) {
        forget(&split);
    } else {
        if (known->count == MAX_KNOWN_PRIMES)
            forget(&known->splits[--known->count]);
        put_first(known, split, known->count++);
    }
    pthread_mutex_unlock(&known->lock);
}
