/* Primes and factors of one machine word. */
#ifndef CORE_WORD_H
#define CORE_WORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with `rest` an odd number and `tried` 0. */
typedef struct {
    uint64_t rest;
    size_t tried;
} gs_word_factoring;

/* Removes one prime from `rest`, which must be above 1, as often as it divides. */
uint64_t gs_word_next_prime(unsigned long *exponent, gs_word_factoring *factoring);

/* A proof, not a likelihood. */
bool gs_word_is_prime(uint64_t n);

/* A proper factor of a composite that has no prime below 1,024, by Pollard's rho alone. */
uint64_t gs_rho_split(uint64_t n);

/* A proper factor of the odd composite `n`, or 0 if a fixed run of elliptic curves finds none. */
uint64_t gs_ecm_split(uint64_t n);

#endif
