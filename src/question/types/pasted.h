/* Turns a number as people paste it into the plain ASCII that an expression is read from. */
#ifndef QUESTION_TYPES_PASTED_H
#define QUESTION_TYPES_PASTED_H

#include "question/types/field.h"
#include "text/buffer.h"

/* Appends the field's value, without what only wraps or marks it, but at most `most` characters.
 * Returns what is then left of the value, which is how a place in the copy is found in it. */
span pasted_copy(buffer *out, const field *f, size_t most);

/* Settles in the terminated copy what each mark with two meanings stands for, and moves nothing.
 * Returns NULL, or why one cannot be settled, and then sets `at` to it. */
const char *pasted_settle(char *copy, field_kind kind, const char **at);

#endif
