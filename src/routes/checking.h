/* What the routes that check a user's own solution share. Each adds only its puzzle's rule. */
#ifndef ROUTES_CHECKING_H
#define ROUTES_CHECKING_H

#include "question/question.h"
#include "question/types/case.h"

/* The first two parameters of each of these routes. */
enum { THE_CASE, CHECKED_DIGITS, CHECK_PARAMETER_COUNT };
#define CASE_PARAMETER(right_case)                                                                 \
    [THE_CASE] = {"case", &CASE, .required = true, .example = (right_case)}
#define CHECKED_DIGITS_PARAMETER(usual)                                                            \
    [CHECKED_DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS, .fallback = (usual)}

extern const char *const CHECK_FIELDS[];

static inline const puzzle_case *check_case(const question *q) {
    return argument_value(&q->arguments, THE_CASE);
}

/* Checks that the case starts with a value for each of the first `count` of the puzzle's `rules`.
 */
outcome check_question(question *q, const parameter *rules, size_t count);

/* Makes the problem of a case's question one of the parameter `case`, and gives FAILED. */
outcome check_refuse(question *q);

/* Whether `number` is off from top / bottom by less than 10^-digits, or by less than that times
 * the value if it `is_relative`. The fraction need not be in lowest terms, but `bottom` is
 * positive. */
bool check_is_close(const question *q, const case_number *number, const mpz_t top,
                    const mpz_t bottom, bool is_relative);

/* Writes the CHECK_FIELDS. The route has written what the puzzle's own would answer to `expected`,
 * which this frees. */
outcome check_record(record *r, question *q, bool is_correct, buffer *expected);

#endif
