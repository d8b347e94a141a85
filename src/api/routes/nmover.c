#include "api/routes/routes.h"

#include "api/routes/piece_costs.h"
#include "text/decimal.h"

enum { N };
enum { PROPORTION_DIGITS = 17 };

static const parameter PARAMETERS[] = {
    [N] = {"n", INTEGER_FROM, .required = true, .min = 1},
    {.name = NULL},
};

static estimate estimate_share(const arguments *a) {
    mpz_srcptr n = argument_integer(a, N);
    return (estimate){factoring_microseconds(n), 100 + 3 * digits_of(n), n};
}

static bool answer_share(json_writer *json, question *q) {
    const gs_piece *piece = question_piece(q, argument_integer(&q->arguments, N));
    if (!piece)
        return false;
    mpq_t share;
    mpq_init(share);
    gs_piece_share(share, piece);
    json_big_integer(json, json->root, "n", piece->n);
    decimal_fraction(&json->value, share);
    json_take_string(json, json->root, "fraction");
    json_big_integer(json, json->root, "numerator", mpq_numref(share));
    json_big_integer(json, json->root, "denominator", mpq_denref(share));
    decimal_significant(&json->value, share, PROPORTION_DIGITS);
    json_take_number(json, json->root, "proportion");
    mpq_clear(share);
    return true;
}

const operation NMOVER = {
    .path = "/nmover",
    .summary = "The share of the infinite board that an N-mover can reach",
    .example = "/nmover?n=10",
    .parameters = PARAMETERS,
    .estimate = estimate_share,
    .answer = answer_share,
};
