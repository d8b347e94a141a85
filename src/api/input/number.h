/* Reads a number exactly as a person wrote it. */
#ifndef API_INPUT_NUMBER_H
#define API_INPUT_NUMBER_H

#include "api/input/field.h"
#include "api/problem.h"

/* Checks syntax and size before any arithmetic. `name` is for the problem. */
bool number_read(mpq_t value, problem *p, const char *name, const field *f);

#endif
