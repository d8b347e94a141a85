/* Reads a number exactly as a person wrote it. */
#ifndef API_TYPES_LITERAL_H
#define API_TYPES_LITERAL_H

#include "api/problem.h"
#include "api/types/field.h"

/* Sets `value` to its own digits followed by these. */
void literal_append_digits(mpz_t value, span digits);

/* Checks syntax and size before any arithmetic. `name` is for the problem. */
bool literal_read(mpq_t value, problem *p, const char *name, const field *f);

#endif
