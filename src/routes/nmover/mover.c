#include "routes/nmover/mover.h"

enum {
    /* By the length of N: trial division, then rho, then elliptic curves. */
    RHO_BITS = 48,
    RHO_MICROSECONDS = 25,
    WORD_MICROSECONDS = 100,
    /* A router's tables grow with the square of a small N. */
    ROUTER_MICROSECONDS = 20,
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

static const state_type STATE = {sizeof(mover), init, clear, bytes};

/* The length of n, its first bits and its last, so that keys rise roughly as n does. */
static uint64_t key_of(const mpz_t n) {
    uint64_t top = mpz_getlimbn(n, (mp_size_t)mpz_size(n) - 1);
    int zeros = __builtin_clzl(top);
    uint64_t length = GMP_NUMB_BITS * mpz_size(n) - (size_t)zeros, first = top << zeros >> 48;
    return length << 48 | first << 32 | (uint32_t)mpz_getlimbn(n, 0);
}

static size_t factoring_microseconds(const mpz_t n) {
    size_t words = mpz_size(n), word = mpz_getlimbn(n, 0);
    if (words > 1)
        return words * NETWORK_MICROSECONDS; /* always for a worker, the shorter first */
    if (word >> 32 == 0)
        return CHEAP_ROUTE_MICROSECONDS;
    return word >> RHO_BITS == 0 ? RHO_MICROSECONDS : WORD_MICROSECONDS;
}

estimate nmover_estimate_factoring(const mpz_t n) {
    return (estimate){factoring_microseconds(n), key_of(n)};
}

/* Each prime is split into Gaussian ones too, and any larger N may reduce to the worst small one.
 */
estimate nmover_estimate_routing(const mpz_t n) {
    size_t norm = mpz_cmp_ui(n, GS_SHORTEST_UP_TO) < 0 ? mpz_get_ui(n) : GS_SHORTEST_UP_TO;
    return (estimate){2 * factoring_microseconds(n) + ROUTER_MICROSECONDS +
                          norm * norm / TABLE_CELLS_PER_MICROSECOND,
                      key_of(n)};
}

/* Whether factoring again would only repeat what was done for `last`. */
static bool is_known(const mover *m, const mpz_t last, const mpz_t n, const work *w) {
    bool settled = m->status == GS_OK || (m->status == GS_NEEDS_FACTORING && !work_can_factor(w));
    return settled && mpz_cmp(last, n) == 0;
}

outcome nmover_find_reason(const gs_reason **reason, question *q, const mpz_t n) {
    mover *m = question_state(q, &STATE);
    if (!m)
        return work_after(&q->work, GS_NO_MEMORY);
    if (!is_known(m, m->reason.n, n, &q->work))
        m->status = gs_reason_set(&m->reason, n, work_context(&q->work));
    *reason = &m->reason;
    return work_after(&q->work, m->status);
}

outcome nmover_find(const gs_piece **piece, question *q, const mpz_t n) {
    mover *m = question_state(q, &STATE);
    if (!m)
        return work_after(&q->work, GS_NO_MEMORY);
    if (!is_known(m, m->piece.n, n, &q->work)) {
        gs_router_free(m->router);
        m->router = NULL;
        m->status = gs_piece_set(&m->piece, n, work_context(&q->work));
    }
    *piece = &m->piece;
    return work_after(&q->work, m->status);
}

outcome nmover_route(gs_route *route, question *q, const mpz_t x, const mpz_t y) {
    mover *m = q->state;
    if (!m->router)
        m->router = gs_router_new(&m->piece);
    if (!m->router)
        return work_after(&q->work, GS_NO_MEMORY);
    return work_after(&q->work, gs_route_find(route, m->router, x, y, work_context(&q->work)));
}
