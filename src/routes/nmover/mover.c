#include "routes/nmover/mover.h"

enum {
    /* A word is factored by trial division, up to RHO_BITS by rho, and then by elliptic curves. */
    RHO_BITS = 48,
    WORD_MICROSECONDS = 100,
    /* A router's tables grow with the square of a small N. */
    TABLE_CELLS_PER_MICROSECOND = 25
};

typedef struct {
    /* A route uses one of these two. */
    gs_piece piece;
    gs_reason reason;

    gs_status status; /* of factoring it */
    gs_router *router;
} mover;

static void init(void *state) {
    mover *m = state;
    gs_piece_init(&m->piece);
    gs_reason_init(&m->reason);
    m->status = GS_INVALID;
}

static void clear(void *state) {
    mover *m = state;
    gs_router_free(m->router);
    gs_piece_clear(&m->piece);
    gs_reason_clear(&m->reason);
}

static size_t bytes(const void *state) {
    const mover *m = state;
    return m->router ? gs_router_bytes(m->router) : 0;
}

static const state_type STATE = {
    .size = sizeof(mover), .init = init, .clear = clear, .bytes = bytes};

/* Keys rise roughly as n does, and neighbours have different ones. */
static uint64_t key_of(const mpz_t n) {
    enum { LEADING_BITS = 16, TRAILING_BITS = 32 };
    uint64_t top_word = mpz_getlimbn(n, (mp_size_t)mpz_size(n) - 1);
    unsigned top_zeros = (unsigned)__builtin_clzl(top_word);
    uint64_t bit_length = GMP_NUMB_BITS * mpz_size(n) - top_zeros;
    uint64_t leading = top_word << top_zeros >> (GMP_NUMB_BITS - LEADING_BITS);
    uint64_t trailing = (uint32_t)mpz_getlimbn(n, 0);
    return (bit_length << LEADING_BITS | leading) << TRAILING_BITS | trailing;
}

static size_t factoring_microseconds(const mpz_t n) {
    size_t words = mpz_size(n), word = mpz_getlimbn(n, 0);
    if (words > 1)
        return words * NETWORK_MICROSECONDS; /* always for a worker, the shorter first */
    if (word >> 32 == 0)
        return ANSWER_MICROSECONDS;
    return word >> RHO_BITS == 0 ? WORD_MICROSECONDS / 4 : WORD_MICROSECONDS;
}

estimate nmover_estimate_factoring(const mpz_t n) {
    return (estimate){factoring_microseconds(n), key_of(n)};
}

outcome nmover_prepare_factoring(estimate *cost, question *q) {
    *cost = nmover_estimate_factoring(argument_integer(&q->arguments, N));
    return OK;
}

/* Each prime is split into Gaussian ones too, and a large N may reduce to the worst small one. */
outcome nmover_prepare_routing(estimate *cost, question *q) {
    mpz_srcptr n = argument_integer(&q->arguments, N);
    size_t norm = mpz_cmp_ui(n, GS_SHORTEST_UP_TO) < 0 ? mpz_get_ui(n) : GS_SHORTEST_UP_TO;
    *cost = (estimate){2 * factoring_microseconds(n) + SETUP_MICROSECONDS +
                           norm * norm / TABLE_CELLS_PER_MICROSECOND,
                       key_of(n)};
    return OK;
}

/* Whether `n` has to be factored, as it is not the `last` or that was not settled. */
static bool is_new(const mover *m, const mpz_t last, const mpz_t n, const question *q) {
    bool settled =
        m->status == GS_OK || (m->status == GS_NEEDS_FACTORING && !work_can_factor(&q->work));
    /* The last word alone tells most numbers apart, with no call. */
    return mpz_getlimbn(last, 0) != mpz_getlimbn(n, 0) || !settled || mpz_cmp(last, n) != 0;
}

outcome nmover_find_reason(const gs_reason **reason, const mpz_t n, question *q) {
    mover *m = question_state(q, &STATE);
    if (m && is_new(m, m->reason.n, n, q))
        m->status = gs_reason_set(&m->reason, n, work_context(&q->work));
    *reason = m ? &m->reason : NULL;
    return work_after(&q->work, m ? m->status : GS_NO_MEMORY);
}

outcome nmover_find(const gs_piece **piece, question *q) {
    mover *m = question_state(q, &STATE);
    mpz_srcptr n = argument_integer(&q->arguments, N);
    if (m && is_new(m, m->piece.n, n, q)) {
        gs_router_free(m->router);
        m->router = NULL;
        m->status = gs_piece_set(&m->piece, n, work_context(&q->work));
    }
    *piece = m ? &m->piece : NULL;
    return work_after(&q->work, m ? m->status : GS_NO_MEMORY);
}

outcome nmover_route(gs_route *route, question *q, const mpz_t x, const mpz_t y) {
    mover *m = q->state;
    if (!m->router)
        m->router = gs_router_new(&m->piece);
    if (!m->router)
        return work_after(&q->work, GS_NO_MEMORY);
    return work_after(&q->work, gs_route_find(route, m->router, x, y, work_context(&q->work)));
}
