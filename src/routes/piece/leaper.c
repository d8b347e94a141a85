#include "routes/piece/leaper.h"

static void clear(void *state) {
    leaper *l = state;
    gs_router_free(l->router);
    gs_reach_free(l->reach);
    gs_leaps_clear(&l->leaps);
    l->router = NULL;
    l->reach = NULL;
}

static size_t bytes(const void *state) {
    const leaper *l = state;
    return (l->router ? gs_router_bytes(l->router) : 0) + (l->reach ? gs_reach_bytes(l->reach) : 0);
}

static const state_type STATE = {.size = sizeof(leaper), .clear = clear, .bytes = bytes};

outcome leaper_prepare(estimate *cost, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    if (gs_leaps_has_rider(&piece->leaps))
        return work_refuse(&q->work, INVALID_PARAMETER, "piece",
                           "a rider's move has no end on the infinite board; ask /board/route or "
                           "/board/distances about %s",
                           excerpt_of(buffer_span(&piece->spelling)).text);
    cost->key = 0xCBF29CE484222325; /* the FNV-1a hash of its spelling */
    for (size_t i = 0; i < piece->spelling.length; i++)
        cost->key = (cost->key ^ (unsigned char)piece->spelling.data[i]) * 0x100000001B3;
    return OK;
}

static bool are_equal(const gs_leaps *a, const gs_leaps *b) {
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++)
        equal = !mpz_cmp(a->leaps[i].a, b->leaps[i].a) && !mpz_cmp(a->leaps[i].b, b->leaps[i].b) &&
                a->leaps[i].rider == b->leaps[i].rider;
    return equal;
}

leaper *leaper_of(question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    leaper *l = question_state(q, &STATE);
    if (l && !are_equal(&l->leaps, &piece->leaps)) {
        clear(l);
        for (size_t i = 0; i < piece->leaps.count; i++)
            gs_leaps_add(&l->leaps, piece->leaps.leaps[i].a, piece->leaps.leaps[i].b,
                         piece->leaps.leaps[i].rider);
    }
    return l;
}
