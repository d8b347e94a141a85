/* The operations of an expression. Each judges the size of its result before the work. */
#ifndef QUESTION_TYPES_ARITHMETIC_H
#define QUESTION_TYPES_ARITHMETIC_H

#include "question/work.h"

/* Sets `value` to `value` `operation` `right`, where that is one of + - * / ^. With ! or f, for
 * fib, `right` is NULL. The problem names the parameter `name` and quotes `text`. */
outcome arithmetic_apply(mpq_t value, char operation, const mpq_t right, const char *name,
                         span text, work *w);

/* Fails if `value` is longer than any value may be. */
outcome arithmetic_check_size(const mpq_t value, const char *name, span text, work *w);

#endif
