#include "text/budget.h"

enum {
    /* Small requests touch no shared counter and are never refused. The limit on connections is
     * what bounds them. */
    FREE_BYTES = 4 << 10,
    /* Larger holders leave an eighth of the budget to the others. */
    MODEST_BYTES = 2 << 20
};

static size_t charge_for(size_t bytes) {
    return bytes > FREE_BYTES ? bytes : 0;
}

bool budget_resize(budget *b, size_t held, size_t wanted) {
    held = charge_for(held);
    wanted = charge_for(wanted);
    if (!b || wanted == held)
        return true;
    if (wanted < held) {
        atomic_fetch_sub(&b->used, held - wanted);
        return true;
    }
    size_t limit = wanted > MODEST_BYTES ? b->limit - b->limit / 8 : b->limit;
    size_t used = atomic_load(&b->used);
    do {
        if (used + (wanted - held) > limit)
            return false;
    } while (!atomic_compare_exchange_weak(&b->used, &used, used + (wanted - held)));
    return true;
}
