/* A convex function along a line: f(t) is the largest of some linear terms, plus the largest of
 * some others. It has to rise without end in both directions. */
#ifndef CORE_ROUTE_SECTION_H
#define CORE_ROUTE_SECTION_H

#include <gmp.h>
#include <stdbool.h>

/* The most moves of any N-mover with N up to GS_SHORTEST_UP_TO. 325 = 5^2 13 has that many. */
enum { MAX_SIDES = 24 };

typedef struct {
    mpz_t offset, slope;
} linear;

typedef struct {
    linear terms[2][MAX_SIDES];
    size_t sides;
    mpq_t at; /* a place on the line, not in lowest terms, with a positive denominator */

    linear left, right, middle;
    mpz_t value, best;
} section;

void gs_section_init(section *s, size_t sides);
void gs_section_clear(section *s);

/* Whether f is at most `limit` at `s->at`. */
bool gs_section_is_within(section *s, const mpz_t limit);

/* Sets `s->at` to a place where f is least. */
void gs_section_find_lowest(section *s);

/* Sets `s->at` to the last place, in the direction of `sign`, where f is at most `limit`. There has
 * to be such a place. */
void gs_section_find_edge(section *s, const mpz_t limit, int sign);

#endif
