#include "api/routes/routes.h"

#include "api/routes/piece_costs.h"
#include "gridsolve/moves.h"

enum { N, LIMIT };
enum { WORKING_BYTES_PER_PAIR = 480 /* three cJSON nodes and two GMP integers */ };

static const parameter PARAMETERS[] = {
    [N] = {"n", INTEGER_FROM, .required = true, .min = 1},
    [LIMIT] = {"limit", INTEGER_WITHIN, .max = 100000, .fallback = 1000},
    {.name = NULL},
};

static size_t bytes_without_pairs(const mpz_t n) {
    return 100 + 2 * digits_of(n);
}

static estimate estimate_moves(const arguments *a) {
    mpz_srcptr n = argument_integer(a, N);
    /* Doubling the pairs takes another prime, which adds five bits or so. */
    size_t pairs = argument_count(a, LIMIT), doublings = mpz_sizeinbase(n, 2) / 5;
    if (doublings < 32 && pairs >> doublings > 0)
        pairs = (size_t)1 << doublings;
    return (estimate){2 * factoring_microseconds(n) + pairs * mpz_size(n), bytes_without_pairs(n),
                      n};
}

static bool write_pairs(json_writer *json, question *q, const gs_piece *piece, size_t count) {
    size_t bytes = count * (digits_of(piece->n) + sizeof "[\"\",\"\"],");
    if (!question_reserve(q, bytes_without_pairs(piece->n) + bytes,
                          bytes + bytes / 2 + count * WORKING_BYTES_PER_PAIR))
        return false;
    gs_moves moves;
    gs_moves_init(&moves);
    bool listed = question_check(q, gs_moves_list(&moves, piece, count, &q->turn->context));
    cJSON *pairs = json_array(json, json->root, "pairs");
    for (size_t i = 0; listed && i < moves.count; i++) {
        cJSON *pair = json_array(json, pairs, NULL);
        json_big_integer(json, pair, NULL, moves.pairs[i].a);
        json_big_integer(json, pair, NULL, moves.pairs[i].b);
        listed = !gs_should_stop(&q->turn->context) || question_check(q, GS_STOPPED);
    }
    gs_moves_clear(&moves);
    return listed;
}

static bool answer_moves(json_writer *json, question *q) {
    const gs_piece *piece = question_piece(q, argument_integer(&q->arguments, N));
    if (!piece)
        return false;
    mpz_t move_count, pair_count;
    mpz_inits(move_count, pair_count, NULL);
    gs_moves_count(move_count, pair_count, piece);
    size_t limit = argument_count(&q->arguments, LIMIT);
    bool truncated = mpz_cmp_ui(pair_count, limit) > 0;
    json_big_integer(json, json->root, "n", piece->n);
    json_big_integer(json, json->root, "move_count", move_count);
    json_big_integer(json, json->root, "pair_count", pair_count);
    bool listed = write_pairs(json, q, piece, truncated ? limit : mpz_get_ui(pair_count));
    json_bool(json, json->root, "truncated", truncated);
    mpz_clears(move_count, pair_count, NULL);
    return listed;
}

const operation NMOVER_MOVES = {
    .path = "/nmover/moves",
    .summary = "The moves of an N-mover",
    .example = "/nmover/moves?n=25",
    .parameters = PARAMETERS,
    .estimate = estimate_moves,
    .answer = answer_moves,
};
