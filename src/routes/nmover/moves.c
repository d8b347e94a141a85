#include "gridsolve/moves.h"
#include "routes/nmover/mover.h"

enum { LIMIT = N + 1 };
enum {
    BITS_PER_DOUBLING = 5,      /* doubling the pairs takes another prime */
    WORKING_BYTES_PER_PAIR = 96 /* two GMP integers, less their digits */
};

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    [LIMIT] = {"limit", &COUNT, .max = 100000, .fallback = "1000"},
    {.name = NULL},
};

enum { N_FIELD, MOVE_COUNT_FIELD, PAIR_COUNT_FIELD, PAIRS_FIELD, TRUNCATED_FIELD };
static const char *const FIELDS[] = {"n", "move_count", "pair_count", "pairs", "truncated", NULL};

static outcome prepare_moves(estimate *cost, question *q) {
    mpz_srcptr n = argument_integer(&q->arguments, N);
    size_t pairs = argument_count(&q->arguments, LIMIT),
           doublings = mpz_sizeinbase(n, 2) / BITS_PER_DOUBLING;
    if (doublings < 32 && pairs >> doublings > 0)
        pairs = (size_t)1 << doublings;
    outcome prepared = nmover_prepare_factoring(cost, q);
    cost->microseconds = 2 * cost->microseconds + pairs * mpz_size(n);
    return prepared;
}

static outcome record_pairs(record *r, question *q, const gs_piece *piece, size_t count) {
    size_t bytes = count * (mpz_sizeinbase(piece->n, 10) + sizeof "[\"\",\"\"],");
    if (question_check_room(q, bytes) != OK ||
        question_hold_memory(q, bytes / 2 + count * WORKING_BYTES_PER_PAIR) != OK)
        return FAILED;
    const gs_context *context = work_context(&q->work);
    gs_moves moves;
    gs_moves_init(&moves);
    gs_status status = gs_moves_list(&moves, piece, count, context);
    buffer *out = record_open(r, PAIRS_FIELD);
    buffer_add(out, "[");
    for (size_t i = 0; status == GS_OK && i < moves.count; i++) {
        buffer_add(out, i > 0 ? ",[\"" : "[\"");
        decimal_integer(out, moves.pairs[i].a);
        buffer_add(out, "\",\"");
        decimal_integer(out, moves.pairs[i].b);
        buffer_add(out, "\"]");
        status = gs_should_stop(context) ? GS_STOPPED : GS_OK;
    }
    buffer_add(out, "]");
    record_close(r, PAIRS_FIELD);
    gs_moves_clear(&moves);
    return work_after(&q->work, status);
}

static outcome answer_moves(record *r, question *q) {
    const gs_piece *piece = NULL;
    outcome found = nmover_find(&piece, q);
    if (found != OK)
        return found;
    mpz_t move_count, pair_count;
    mpz_inits(move_count, pair_count, NULL);
    gs_moves_count(move_count, pair_count, piece);
    size_t limit = argument_count(&q->arguments, LIMIT);
    bool truncated = mpz_cmp_ui(pair_count, limit) > 0;
    record_integer(r, N_FIELD, piece->n);
    record_integer(r, MOVE_COUNT_FIELD, move_count);
    record_integer(r, PAIR_COUNT_FIELD, pair_count);
    if (record_wants(r, PAIRS_FIELD))
        found = record_pairs(r, q, piece, truncated ? limit : mpz_get_ui(pair_count));
    record_bool(r, TRUNCATED_FIELD, truncated);
    mpz_clears(move_count, pair_count, NULL);
    return found;
}

const operation NMOVER_MOVES = {
    .path = "/nmover/moves",
    .summary = "The moves of an N-mover",
    .example = "/nmover/moves?n=25",
    .parameters = PARAMETERS,
    .prepare = prepare_moves,
    .fields = FIELDS,
    .main_answer = "move_count",
    .answer = answer_moves,
};
