/* /nmover and its check: the share of the board that an N-mover reaches. */
#include "routes/answers.h"
#include "routes/checking.h"
#include "routes/nmover/mover.h"

enum { DIGITS = N + 1 };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS},
    {.name = NULL},
};

static const char *const FIELDS[] = {"n", SHARE_FIELDS, NULL};

static outcome answer_share(record *r, question *q) {
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, argument_integer(&q->arguments, N), q);
    if (found == OK) {
        record_integer(r, SUBJECT_FIELD, reason->n);
        record_share(r, reason->share, argument_integer(&q->arguments, DIGITS));
    }
    return found;
}

const operation NMOVER = {
    .path = "/nmover",
    .summary = "The share of the infinite board that an N-mover can reach",
    .example = "/nmover?n=10",
    .parameters = PARAMETERS,
    .prepare = nmover_prepare_factoring,
    .fields = FIELDS,
    .main_answer = "fraction",
    .answer = answer_share,
};

/* The puzzle takes a fraction in lowest terms, its two numbers as a pair, or a decimal. It states
 * no tolerance for that, so ours is one unit in the decimal's last significant digit. */

enum { MOST_TRUSTED_DIGITS = 6 }; /* as many as a float keeps, however many are printed */

static const parameter CHECKED_PARAMETERS[] = {
    CHECK_PARAMETERS("10,1/2", "3"),
    [FIRST_ASKED + N] = {"n", &COUNT, .min = 1, .part = CASE_QUESTION},
    {.name = NULL},
};

static outcome prepare_check(estimate *cost, question *q) {
    attempt a;
    outcome read = check_read(&a, ONE_NUMBER, q);
    if (read == OK)
        *cost = nmover_estimate_factoring(mpq_numref(a.asked[N]));
    return read;
}

static bool is_pair(const case_number answer[2]) {
    return !answer[0].has_point && !answer[0].is_fraction && !answer[1].has_point &&
           !answer[1].is_fraction &&
           (mpq_sgn(answer[0].value) != 0 || mpq_sgn(answer[1].value) != 0);
}

static bool is_written_share(const case_number *n, const mpq_t share, const question *q) {
    if (n->is_fraction || mpq_sgn(n->value) == 0 || mpq_sgn(share) == 0)
        return !n->is_unreduced && mpq_equal(n->value, share);
    long fewest = (long)argument_count(&q->arguments, CHECKED_DIGITS);
    long counted =
        n->significant_digits < MOST_TRUSTED_DIGITS ? n->significant_digits : MOST_TRUSTED_DIGITS;
    counted = counted < fewest ? fewest : counted;
    return check_is_close(n->value, mpq_numref(share), mpq_denref(share),
                          n->last_place + n->significant_digits - counted);
}

static bool is_share(const attempt *a, const mpq_t share, const question *q) {
    if (a->count == 2 && is_pair(a->numbers))
        return mpq_cmp_z(a->numbers[0].value, mpq_numref(share)) == 0 &&
               mpq_cmp_z(a->numbers[1].value, mpq_denref(share)) == 0;
    for (size_t i = 0; i < a->count; i++)
        if (!is_written_share(&a->numbers[i], share, q))
            return false;
    return true;
}

static outcome check_share(record *r, question *q) {
    attempt a = check_attempt(ONE_NUMBER, q);
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, mpq_numref(a.asked[N]), q);
    if (found != OK)
        return found;
    buffer expected = {.budget = q->work.memory};
    decimal_fraction(&expected, reason->share);
    return check_record(r, q, &a, is_share(&a, reason->share, q), &expected);
}

const operation NMOVER_CHECK = {
    .path = "/nmover/check",
    .summary = "Whether your own answer for an N-mover's share is correct",
    .example = "/nmover/check?case=10,1/2",
    .parameters = CHECKED_PARAMETERS,
    .prepare = prepare_check,
    .fields = CHECK_FIELDS,
    .main_answer = "verdict",
    .answer = check_share,
};
