/* The steps of reading a number: as it was pasted, as literals, and as an expression of those. */
#ifndef QUESTION_TYPES_NUMBERS_H
#define QUESTION_TYPES_NUMBERS_H

#include "question/types/types.h"

/* Appends the entry's value as plain ASCII, without what only wraps or marks it, but at most `most`
 * characters. Returns what is then left of the value, which is how a place in the copy is found in
 * it. */
span pasted_copy(buffer *out, const entry *e, size_t most);

/* Settles in the terminated copy what each mark with two meanings stands for, and moves nothing.
 * Returns NULL, or why one cannot be settled, and then sets `at` to it. */
const char *pasted_settle(char *copy, entry_kind kind, const char **at);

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

/* Reads a number or works out an expression, exactly. `name` is for the problem. */
outcome expression_read(mpq_t value, const char *name, const entry *e, work *w);

/* Fails if `value` is longer than any value may be. The problem quotes `text`. */
outcome expression_check_size(const mpq_t value, const char *name, span text, work *w);

#endif
