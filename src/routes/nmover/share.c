#include "routes/answers.h"
#include "routes/nmover/mover.h"

enum { N, DIGITS };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS},
    {.name = NULL},
};

static const char *const FIELDS[] = {"n", SHARE_FIELDS, NULL};

static estimate estimate_share(const arguments *a) {
    return nmover_estimate_factoring(argument_integer(a, N));
}

static outcome answer_share(record *r, question *q) {
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, q, argument_integer(&q->arguments, N));
    if (found == DONE) {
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
    .estimate = estimate_share,
    .fields = FIELDS,
    .main_answer = "fraction",
    .answer = answer_share,
};
