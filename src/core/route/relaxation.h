/* The fewest moves if one or two neighbouring moves may also be played a negative number of times:
 * a lower bound that comes from a finite table, however far the target. */
#ifndef CORE_ROUTE_RELAXATION_H
#define CORE_ROUTE_RELAXATION_H

#include "core/small_piece.h"

typedef struct relaxation relaxation;

/* Makes a table that frees the neighbouring corners number `u` and `v`. */
gs_status gs_relaxation_of_two(relaxation **table, const small_piece *piece, size_t u, size_t v,
                               const gs_context *context);

/* Frees move `kept_free` alone, one of the two of `both`. It serves the targets between those moves
 * for which `both` plays the other one a negative number of times. */
gs_status gs_relaxation_of_one(relaxation **table, const relaxation *both, size_t kept_free,
                               const gs_context *context);

/* Both take NULL. */
void gs_relaxation_free(relaxation *table);
size_t gs_relaxation_bytes(const relaxation *table);

/* Adds to `times` how often a best relaxed route to `target` plays each move. */
void gs_relaxation_route(long *times, const relaxation *table, cell target);

#endif
