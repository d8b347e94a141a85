#include "routes/piece/leaper.h"

enum { THE_PIECE, MOVES };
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

static bool check_reach(const arguments *a, problem *p) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    unsigned long most = GS_MAX_REACH / gs_leaps_longest(&piece->leaps);
    return leaper_check(piece, p) &&
           (mpz_cmp_ui(argument_integer(a, MOVES), most) <= 0 ||
            problem_set(p, LIMIT_EXCEEDED, "moves",
                        "moves times the piece's largest number may be at most %d, so moves may be "
                        "at most %lu; got %s",
                        GS_MAX_REACH, most, excerpt_of_integer(argument_integer(a, MOVES)).text));
}

static estimate estimate_reach(const arguments *a) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    size_t side = argument_count(a, MOVES) * gs_leaps_longest(&piece->leaps);
    return (estimate){CHEAP_ROUTE_MICROSECONDS + side * COLUMN_MICROSECONDS +
                          piece->leaps.count * side * side / CELLS_PER_MICROSECOND,
                      leaper_key(piece)};
}

static outcome answer_reach(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    unsigned long moves = argument_count(&q->arguments, MOVES), exactly = 0, within = 0;
    leaper *l = leaper_of(q, piece);
    if (l && !l->reach)
        l->reach = gs_reach_new(&l->leaps);
    if (!l || !l->reach)
        return work_after(&q->work, GS_NO_MEMORY);
    gs_context context = question_growing(q);
    gs_status status = gs_reach_count(&exactly, &within, l->reach, moves, &context);
    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    record_quoted_count(r, MOVES_FIELD, moves);
    record_quoted_count(r, EXACTLY_FIELD, exactly);
    record_quoted_count(r, WITHIN_FIELD, within);
    return question_after_growing(q, status);
}

const operation PIECE_REACH = {
    .path = "/piece/reach",
    .summary = "How many cells of the infinite board a leaper reaches in a number of moves",
    .example = "/piece/reach?piece=knight&moves=5",
    .parameters = PARAMETERS,
    .check = check_reach,
    .estimate = estimate_reach,
    .fields = FIELDS,
    .main_answer = "exactly",
    .answer = answer_reach,
};
