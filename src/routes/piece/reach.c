#include "routes/piece/leaper.h"

enum { MOVES = THE_PIECE + 1 };
enum {
    CELLS_PER_MICROSECOND = 80, /* of a quarter of the board, for each leap */
    COLUMN_MICROSECONDS = 2     /* each takes a fresh page of memory */
};

static const parameter PARAMETERS[] = {
    [THE_PIECE] = PIECE_PARAMETER,
    [MOVES] = {"moves", &COUNT, .required = true},
    {.name = NULL},
};

enum { PIECE_FIELD, MOVES_FIELD, EXACTLY_FIELD, WITHIN_FIELD };
static const char *const FIELDS[] = {"piece", "moves", "exactly", "within", NULL};

static outcome prepare_reach(estimate *cost, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    mpz_srcptr moves = argument_integer(&q->arguments, MOVES);
    size_t longest = gs_leaps_longest(&piece->leaps), side = mpz_get_ui(moves) * longest;
    if (leaper_prepare(cost, q) != OK)
        return FAILED;
    if (mpz_cmp_ui(moves, GS_MAX_REACH / longest) > 0)
        return work_refuse(&q->work, LIMIT_EXCEEDED, "moves",
                           "moves times the piece's largest number may be at most %d, so moves may "
                           "be at most %zu; got %s",
                           GS_MAX_REACH, GS_MAX_REACH / longest, excerpt_of_integer(moves).text);
    cost->microseconds +=
        side * COLUMN_MICROSECONDS + piece->leaps.count * side * side / CELLS_PER_MICROSECOND;
    return OK;
}

static outcome answer_reach(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    unsigned long moves = argument_count(&q->arguments, MOVES), exactly = 0, within = 0;
    leaper *l = leaper_of(q);
    if (l && !l->reach)
        l->reach = gs_reach_new(&l->leaps);
    if (!l || !l->reach)
        return work_after(&q->work, GS_NO_MEMORY);
    gs_context context = question_growing_context(q);
    gs_status status = gs_reach_count(&exactly, &within, l->reach, moves, &context);
    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_quoted_count(r, MOVES_FIELD, moves);
    record_quoted_count(r, EXACTLY_FIELD, exactly);
    record_quoted_count(r, WITHIN_FIELD, within);
    return work_after(&q->work, status);
}

const operation PIECE_REACH = {
    .path = "/piece/reach",
    .summary = "How many cells of the infinite board a leaper reaches in a number of moves",
    .example = "/piece/reach?piece=knight&moves=5",
    .parameters = PARAMETERS,
    .prepare = prepare_reach,
    .fields = FIELDS,
    .main_answer = "exactly",
    .answer = answer_reach,
};
