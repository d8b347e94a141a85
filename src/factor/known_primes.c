#include "factor/known_primes.h"

void known_primes_init(known_primes *known) {
    pthread_mutex_init(&known->lock, NULL);
    known->count = 0;
}

void known_primes_clear(known_primes *known) {
    for (size_t i = 0; i < known->count; i++)
        mpz_clears(known->splits[i].composite, known->splits[i].prime, NULL);
    pthread_mutex_destroy(&known->lock);
}

static void move_to_front(known_primes *known, size_t place) {
    for (; place > 0; place--) {
        mpz_swap(known->splits[place].composite, known->splits[place - 1].composite);
        mpz_swap(known->splits[place].prime, known->splits[place - 1].prime);
    }
}

/* Moves the entry for the composite `n` to the front, or returns false if there is none. */
static bool bring_up(known_primes *known, const mpz_t n) {
    for (size_t i = 0; i < known->count; i++) {
        if (mpz_cmp(n, known->splits[i].composite) == 0) {
            move_to_front(known, i);
            return true;
        }
    }
    return false;
}

bool known_primes_find(mpz_t prime, known_primes *known, const mpz_t composite) {
    pthread_mutex_lock(&known->lock);
    bool found = bring_up(known, composite);
    if (found)
        mpz_set(prime, known->splits[0].prime);
    pthread_mutex_unlock(&known->lock);
    return found;
}

void known_primes_add(known_primes *known, const mpz_t composite, const mpz_t prime) {
    /* GMP runs Baillie-PSW however few rounds it is asked for. */
    if (mpz_sgn(prime) <= 0 || !mpz_probab_prime_p(prime, 1))
        return;
    pthread_mutex_lock(&known->lock);
    if (!bring_up(known, composite)) {
        size_t last = known->count < MAX_KNOWN_PRIMES ? known->count : MAX_KNOWN_PRIMES - 1;
        if (last == known->count)
            mpz_inits(known->splits[last].composite, known->splits[last].prime, NULL);
        known->count = last + 1;
        mpz_set(known->splits[last].composite, composite);
        mpz_set(known->splits[last].prime, prime);
        move_to_front(known, last);
    }
    pthread_mutex_unlock(&known->lock);
}
