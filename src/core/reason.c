/* The share is 1 over the part of N that is made of 2 and of the primes 3 mod 4; see piece.c. */
#include "gridsolve/reason.h"

#include "core/factors.h"

#include <stdlib.h>

void gs_reason_init(gs_reason *reason) {
    *reason = (gs_reason){.factors = NULL};
    mpz_inits(reason->n, reason->unfactored, reason->move.a, reason->move.b, NULL);
    mpq_init(reason->share);
}

void gs_reason_clear(gs_reason *reason) {
    for (size_t i = 0; i < reason->capacity; i++)
        mpz_clear(reason->factors[i].prime);
    free(reason->factors);
    mpz_clears(reason->n, reason->unfactored, reason->move.a, reason->move.b, NULL);
    mpq_clear(reason->share);
}

gs_status gs_reason_set(gs_reason *reason, const mpz_t n, const gs_context *context) {
    gs_status status = gs_factors_find(reason, n, true, context);
    bool can_move = reason->ground == GS_BY_FACTORS || reason->ground == GS_BY_MOVE;
    mpq_set_ui(reason->share, can_move, 1);
    for (size_t i = 0; status == GS_OK && can_move && i < reason->factor_count; i++) {
        const gs_prime_power *factor = &reason->factors[i];
        for (size_t k = 0; mpz_getlimbn(factor->prime, 0) % 4 != 1 && k < factor->exponent; k++)
            mpz_mul(mpq_denref(reason->share), mpq_denref(reason->share), factor->prime);
    }
    return status;
}
