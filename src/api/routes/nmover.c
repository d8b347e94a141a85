#include "api/routes/answers.h"
#include "api/routes/mover.h"

enum { N };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    {.name = NULL},
};

static const char *const FIELDS[] = {"n", SHARE_FIELDS, NULL};

static estimate estimate_share(const arguments *a) {
    return mover_estimate_factoring(argument_integer(a, N));
}

static outcome answer_share(record *r, question *q) {
    const gs_piece *piece = NULL;
    outcome found = mover_find(&piece, q, argument_integer(&q->arguments, N));
    if (found != DONE)
        return found;
    mpq_t share;
    mpq_init(share);
    gs_piece_share(share, piece);
    record_integer(r, "n", piece->n);
    record_share(r, share);
    mpq_clear(share);
    return DONE;
}

const operation NMOVER = {
    .path = "/nmover",
    .summary = "The share of the infinite board that an N-mover can reach",
    .example = "/nmover?n=10",
    .parameters = PARAMETERS,
    .estimate = estimate_share,
    .state = &MOVER_STATE,
    .fields = FIELDS,
    .main_answer = "fraction",
    .answer = answer_share,
};
