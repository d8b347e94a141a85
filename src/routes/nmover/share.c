#include "routes/answers.h"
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
    outcome found = nmover_find_reason(&reason, q);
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
