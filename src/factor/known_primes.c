#include "factor/known_primes.h"

void known_primes_init(known_primes *known) {
    pthread_mutex_init(&known->lock, NULL);
    known->count = 0;
}

void known_primes_clear(known_primes *known) {
    while (known->count > 0)
        mpz_clear(known->primes[--known->count]);
    pthread_mutex_destroy(&known->lock);
}

static void move_to_front(known_primes *known, size_t place) {
    for (; place > 0; place--)
        mpz_swap(known->primes[place], known->primes[place - 1]);
}

/* Whether a known prime divides `n`. If so, it is now the first. */
static bool bring_up_divisor(known_primes *known, const mpz_t n) {
    for (size_t i = 0; i < known->count; i++) {
        if (mpz_divisible_p(n, known->primes[i])) {
            move_to_front(known, i);
            return true;
        }
    }
    return false;
}

bool known_primes_find(mpz_t prime, known_primes *known, const mpz_t composite) {
    pthread_mutex_lock(&known->lock);
    bool found = bring_up_divisor(known, composite);
    if (found)
        mpz_set(prime, known->primes[0]);
    pthread_mutex_unlock(&known->lock);
    return found;
}

void known_primes_add(known_primes *known, const mpz_t prime) {
    /* GMP runs Baillie-PSW however few rounds it is asked for. */
    if (mpz_sgn(prime) <= 0 || !mpz_probab_prime_p(prime, 1))
        return;
    pthread_mutex_lock(&known->lock);
    if (!bring_up_divisor(known, prime)) {
        if (known->count < MAX_KNOWN_PRIMES)
            mpz_init(known->primes[known->count++]);
        mpz_set(known->primes[known->count - 1], prime);
        move_to_front(known, known->count - 1);
    }
    pthread_mutex_unlock(&known->lock);
}
