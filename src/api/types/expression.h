/* Reads a number or works out an expression, exactly. */
#ifndef API_TYPES_EXPRESSION_H
#define API_TYPES_EXPRESSION_H

#include "api/types/field.h"
#include "api/work.h"

/* `name` is for the problem. */
outcome expression_read(mpq_t value, const char *name, const field *f, work *w);

#endif
