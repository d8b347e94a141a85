/* Reads a number or works out an expression, exactly. */
#ifndef QUESTION_TYPES_EXPRESSION_H
#define QUESTION_TYPES_EXPRESSION_H

#include "question/types/field.h"
#include "question/work.h"

/* `name` is for the problem. */
outcome expression_read(mpq_t value, const char *name, const field *f, work *w);

#endif
