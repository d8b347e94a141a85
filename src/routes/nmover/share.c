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
 * no tolerance for that, and shares can be tiny, so ours is relative. */

static const parameter CHECKED_PARAMETERS[] = {
    CASE_PARAMETER("10,1/2"),
    CHECKED_DIGITS_PARAMETER("3"),
    {.name = NULL},
};

static outcome prepare_check(estimate *cost, question *q) {
    outcome checked = check_question(q, PARAMETERS, N + 1);
    if (checked == OK)
        *cost = nmover_estimate_factoring(mpq_numref(check_case(q)->numbers[N].value));
    return checked;
}

static bool is_pair(const case_number answer[2]) {
    return !answer[0].has_point && !answer[0].has_slash && !answer[1].has_point &&
           !answer[1].has_slash && (mpq_sgn(answer[0].value) != 0 || mpq_sgn(answer[1].value) != 0);
}

static bool is_share(const question *q, const mpq_t share) {
    const case_number *answer = check_case(q)->numbers + N + 1;
    size_t count = check_case(q)->count - (N + 1);
    if (count == 2 && is_pair(answer))
        return mpq_cmp_z(answer[0].value, mpq_numref(share)) == 0 &&
               mpq_cmp_z(answer[1].value, mpq_denref(share)) == 0;
    bool is_correct = count > 0;
    for (const case_number *n = answer; is_correct && n < answer + count; n++)
        is_correct = n->has_slash
                         ? !n->is_undefined && !n->is_unreduced && mpq_equal(n->value, share)
                         : check_is_close(q, n, mpq_numref(share), mpq_denref(share), true);
    return is_correct;
}

static outcome check_share(record *r, question *q) {
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, mpq_numref(check_case(q)->numbers[N].value), q);
    if (found != OK)
        return found;
    buffer expected = {.budget = q->work.memory};
    decimal_fraction(&expected, reason->share);
    return check_record(r, q, is_share(q, reason->share), &expected);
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
