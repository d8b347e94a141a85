/* The shape of a number that is written in digits, such as 12, .5 or 1.0e-3. Parameters, cases,
 * maps and the CSV writer all find it here, and each then gives it a value in its own way. */
#ifndef TEXT_NUMERAL_H
#define TEXT_NUMERAL_H

#include "text/span.h"

#include <stdint.h>

/* whole [. decimals] [e [sign] exponent], with a digit in `whole` or in `decimals`. */
typedef struct {
    span text, whole;
    span decimals; /* whose data is NULL if there is no decimal mark */
    long exponent; /* stops growing far beyond any limit */
} numeral;

/* A spelling is any of these, joined by |. */
enum {
    PLAIN_SPELLING = 0,
    WITH_UNDERSCORES = 1, /* a _ may stand between two digits */
    WITH_COMMA = 2,       /* a comma between two digits is a decimal mark too */
    WITH_ANY_MINUS = 4    /* a minus may be that of Unicode, APL or J */
};

/* Takes a sign off `text`, and returns 1 or -1 for it, or 0 if there is none. */
static inline int numeral_take_sign(span *text, unsigned spelling) {
    if (span_skip(text, "+"))
        return 1;
    bool is_minus =
        span_skip(text, "-") ||
        (spelling & WITH_ANY_MINUS &&
         (span_skip(text, "\u2212") || span_skip(text, "\u00AF") || span_skip(text, "_")));
    return is_minus ? -1 : 0;
}

/* Whether `text` starts with `mark` and then a digit. */
static inline bool numeral_goes_on_after(span text, char mark) {
    return text.length > 1 && text.data[0] == mark && is_digit(text.data[1]);
}

static inline span numeral_take_digits(span *text, unsigned spelling) {
    const char *start = text->data;
    while (span_take_digits(text).length > 0 && spelling & WITH_UNDERSCORES &&
           numeral_goes_on_after(*text, '_'))
        *text = span_after(*text, 1);
    return span_between(start, text->data);
}

/* Returns 0 and leaves `text` as it is unless that starts with an exponent. */
static inline long numeral_take_exponent(span *text, unsigned spelling) {
    span rest = *text;
    if (!span_skip(&rest, "e") && !span_skip(&rest, "E"))
        return 0;
    int sign = numeral_take_sign(&rest, spelling);
    span digits = numeral_take_digits(&rest, spelling);
    long size = 0;
    for (size_t i = 0; i < digits.length && size < INT64_MAX / 100; i++)
        size = digits.data[i] == '_' ? size : 10 * size + (digits.data[i] - '0');
    if (digits.length > 0)
        *text = rest;
    return sign < 0 ? -size : size;
}

/* Takes a numeral, which has no sign, off `text`. Returns false and takes nothing if there is none.
 */
static inline bool numeral_take(numeral *n, span *text, unsigned spelling) {
    span rest = *text;
    *n = (numeral){.whole = numeral_take_digits(&rest, spelling)};
    if (span_starts(rest, ".") ||
        (spelling & WITH_COMMA && n->whole.length > 0 && numeral_goes_on_after(rest, ','))) {
        rest = span_after(rest, 1);
        n->decimals = numeral_take_digits(&rest, spelling);
    }
    if (n->whole.length + n->decimals.length == 0)
        return false;
    n->exponent = numeral_take_exponent(&rest, spelling);
    n->text = span_between(text->data, rest.data);
    *text = rest;
    return true;
}

/* The power of ten that its last digit stands for. */
static inline long numeral_last_place(const numeral *n) {
    return n->exponent - (long)n->decimals.length;
}

/* Leaves only the significant digits in `whole` and `decimals`, which have no underscores. */
static inline void numeral_drop_leading_zeros(numeral *n) {
    while (span_skip(&n->whole, "0") || (n->whole.length == 0 && span_skip(&n->decimals, "0")))
        continue;
}

/* Whether `text` is one plain numeral, perhaps after a sign. */
static inline bool is_numeral(span text) {
    numeral n;
    numeral_take_sign(&text, PLAIN_SPELLING);
    return numeral_take(&n, &text, PLAIN_SPELLING) && text.length == 0;
}

#endif
