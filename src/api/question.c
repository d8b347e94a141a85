#include "api/question.h"

const turn ON_NETWORK = {.can_factor = false};

void question_init(question *q, const parameter *parameters, budget *memory) {
    arguments_init(&q->arguments, parameters);
    q->room = MAX_REPLY_BYTES;
    q->memory = memory;
    q->memory_held = 0;
    q->needs_factoring = false;
    gs_piece_init(&q->piece);
    q->piece_status = GS_INVALID;
    q->router = NULL;
}

static void drop_router(question *q) {
    gs_router_free(q->router);
    q->router = NULL;
}

void question_rest(question *q) {
    if (q->router && !question_reserve(q, 0, gs_router_bytes(q->router)))
        drop_router(q);
}

void question_clear(question *q) {
    question_reserve(q, 0, 0);
    drop_router(q);
    gs_piece_clear(&q->piece);
    arguments_clear(&q->arguments);
}

static bool out_of_time(question *q) {
    if (q->turn->starved)
        return problem_set(&q->problem, BUSY, NULL,
                           "time ran out, most of it in the queue behind other requests; try "
                           "again shortly");
    return problem_set(&q->problem, TIME_LIMIT, NULL,
                       "the answer was not settled within the time limit; ask about a smaller "
                       "number, or run the server with a longer --time-limit");
}

bool question_check(question *q, gs_status status) {
    problem *p = &q->problem;
    switch (status) {
    case GS_OK:
        return true;
    case GS_STOPPED:
        return out_of_time(q);
    case GS_NEEDS_FACTORING:
        q->needs_factoring = true;
        return false;
    case GS_FACTORING_FAILED:
        return problem_set(p, INTERNAL, NULL, "%s", q->turn->factoring_failure);
    case GS_WRONG_FACTOR:
        return problem_set(p, INTERNAL, NULL,
                           "the factoring process gave a number that is not a prime factor of n");
    case GS_NO_MEMORY:
        return problem_of_memory(p, BUFFER_NO_MEMORY);
    case GS_INVALID:
        break;
    }
    return problem_set(p, INTERNAL, NULL, "the solver refused parameters that had been checked");
}

bool question_may_start(question *q) {
    q->needs_factoring = false;
    return !gs_should_stop(&q->turn->context) || out_of_time(q);
}

bool question_reserve(question *q, size_t bytes, size_t working) {
    if (bytes > q->room)
        return problem_set(&q->problem, LIMIT_EXCEEDED, NULL,
                           "this answer would take the reply past %d MiB; ask for less in one "
                           "request",
                           MAX_REPLY_BYTES >> 20);
    if (!budget_resize(q->memory, q->memory_held, working))
        return problem_of_memory(&q->problem, BUFFER_OVER_BUDGET);
    q->memory_held = working;
    return true;
}

const gs_piece *question_piece(question *q, const mpz_t n) {
    const gs_context *context = &q->turn->context;
    bool settled =
        q->piece_status == GS_OK || (q->piece_status == GS_NEEDS_FACTORING && !q->turn->can_factor);
    if (!settled || mpz_cmp(q->piece.n, n) != 0) {
        drop_router(q);
        q->piece_status = gs_piece_set(&q->piece, n, context);
    }
    return question_check(q, q->piece_status) ? &q->piece : NULL;
}

bool question_route(gs_route *route, question *q, const mpz_t x, const mpz_t y) {
    if (!q->router)
        q->router = gs_router_new(&q->piece);
    return question_check(q, q->router ? gs_route_find(route, q->router, x, y, &q->turn->context)
                                       : GS_NO_MEMORY);
}
