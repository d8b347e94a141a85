/* Factoring N until it is known what the N-mover can do. */
#ifndef CORE_FACTORS_H
#define CORE_FACTORS_H

#include "gridsolve/reason.h"

/* For a positive number. */
static inline bool gs_is_three_mod_four(const mpz_t n) {
    return mpz_getlimbn(n, 0) % 4 == 3;
}

/* Sets all of `reason` but its share. Only with `move_is_enough` can the ground be GS_BY_MOVE. */
gs_status gs_factors_find(gs_reason *reason, const mpz_t n, bool move_is_enough,
                          const gs_context *context);

#endif
