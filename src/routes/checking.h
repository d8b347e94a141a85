/* What the routes that check a user's own solution share. Each adds only its puzzle's rule, which
 * sees the same attempt whether that came as a case or by name. */
#ifndef ROUTES_CHECKING_H
#define ROUTES_CHECKING_H

#include "question/question.h"
#include "question/types/case.h"

/* A check starts with these parameters, and those of its puzzle's question come next. */
enum { CHECKED_DIGITS = THE_ANSWER + 1, FIRST_ASKED, MOST_ASKED = 3 };
#define CHECK_PARAMETERS(right_case, usual_digits)                                                 \
    [THE_CASE] = {"case", &CASE, .required = true, .example = (right_case)},                       \
    [THE_ANSWER] = {"answer", &ANSWER_TEXT, .part = CASE_ANSWER},                                  \
    [CHECKED_DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS, .fallback = (usual_digits)}

extern const char *const CHECK_FIELDS[];

/* What a puzzle's answer usually is. The value is how many numbers that has. Only a point may be
 * written as a complex number. */
typedef enum { ONE_NUMBER = 1, A_POINT = 2 } answer_form;

/* A question, and the user's answer to it. All of it is borrowed from the arguments. */
typedef struct {
    answer_form form;
    mpq_srcptr asked[MOST_ASKED];
    size_t asked_count;
    const case_number *numbers; /* of the answer */
    size_t count;
    span unread; /* the end of the answer, if that cannot be read */
} attempt;

/* For `prepare`: checks that the question is whole and sound, and sets `a`. */
outcome check_read(attempt *a, answer_form form, question *q);

/* For `answer`: the attempt that check_read has passed. */
attempt check_attempt(answer_form form, const question *q);

/* Gives FAILED for a problem with the question. If that came in a case, the case is at fault. */
outcome check_refuse(question *q);

/* Whether the answer's number at `index` is imaginary, and so stands for a real part of 0 too. */
static inline bool check_lacks_real_part(const attempt *a, size_t index) {
    return a->numbers[index].is_imaginary && (index == 0 || !a->numbers[index].follows_real_part);
}

/* Whether `value` is off from top / bottom by less than 10^place. The fraction need not be in
 * lowest terms, but `bottom` is positive. */
bool check_is_close(const mpq_t value, const mpz_t top, const mpz_t bottom, long place);

/* The place for a puzzle whose `digits` are decimals. */
static inline long check_last_decimal(const question *q) {
    return -(long)argument_count(&q->arguments, CHECKED_DIGITS);
}

/* Writes the CHECK_FIELDS. The answer is correct if all of it was read and its numbers `are_right`.
 * The route has written what the puzzle's own would answer to `expected`, which this frees. */
outcome check_record(record *r, question *q, const attempt *a, bool are_right, buffer *expected);

#endif
