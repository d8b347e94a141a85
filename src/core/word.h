/* Primes and factors of one machine word. */
#ifndef CORE_WORD_H
#define CORE_WORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A number whose primes are being taken out one by one. Start with `rest` odd and `tried` 0. */
typedef struct {
    uint64_t rest;
    size_t tried;
} gs_word_factoring;

/* Returns a prime factor of `rest`, which must be above 1. It divides that prime out completely,
 * and sets `exponent` to the number of times. */
uint64_t gs_word_next_prime(unsigned long *exponent, gs_word_factoring *factoring);

/* Tests `n` by Miller-Rabin, with bases that are proved to make no mistake below 2^64. */
bool gs_word_is_prime(uint64_t n);

/* Returns a proper factor of `n` by Pollard's rho. `n` has to be composite, with no prime factor
 * below 1,024. */
uint64_t gs_rho_split(uint64_t n);

/* A proper factor of the odd composite `n`, or 0 if a fixed run of elliptic curves finds none. */
uint64_t gs_ecm_split(uint64_t n);

#endif
