/* One number without operators, read exactly. */
#ifndef QUESTION_TYPES_LITERAL_H
#define QUESTION_TYPES_LITERAL_H

#include "question/problem.h"

/* whole [. decimals] [e [sign] exponent], where _ may stand between digits. */
typedef struct {
    span text, whole, decimals;
    long exponent; /* stops growing once it is past the limit */
} literal;

/* Takes one off the start of `text`. If there is none, leaves `text` where reading stopped. */
bool literal_take(literal *l, span *text);

/* Checks its size before any arithmetic. `name` is for the problem. */
bool literal_evaluate(mpq_t value, const literal *l, problem *p, const char *name);

/* Sets `value` to its own digits followed by these. */
void literal_append_digits(mpz_t value, span digits);

bool has_more_digits(const mpz_t value, size_t most);

#endif
