/* The types of a case, which is a puzzle's question and then an answer, and of an answer alone. */
#ifndef QUESTION_TYPES_CASE_H
#define QUESTION_TYPES_CASE_H

#include "question/types/types.h"

typedef struct {
    span text;
    mpq_t value;

    /* Of a decimal: its digits from the first that is not 0, and the power of ten of the last. */
    long significant_digits, last_place;
    bool has_point;

    bool is_fraction;
    bool is_unreduced; /* it is not written in lowest terms */
    bool is_undefined; /* its denominator is 0, so it has no value */

    bool is_imaginary;
    bool follows_real_part; /* only its sign and spaces part it from a real number before it */
} case_number;

static inline const char *case_number_end(const case_number *n) {
    return n->text.data + n->text.length;
}

typedef struct {
    buffer text;
    span unread; /* from the first piece that cannot be read to the end; empty if there is none */
    size_t count, initialised;
    case_number numbers[MAX_CASE_NUMBERS]; /* those before `unread` */
} case_text;

/* The value of both is a case_text. */
extern const parameter_type CASE, ANSWER_TEXT;

#endif
