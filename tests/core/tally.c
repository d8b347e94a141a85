/* The hash table of a map's kinds of cell. */
#include "map/tally.h"
#include "support/harness.h"

/* The low bits of the hash choose the place in the index. */
static uint32_t low_bits(tally *t, const char *cell) {
    uint32_t kind = tally_add(t, span_of(cell), 0);
    return tally_at(t, kind)->hash % 256;
}

TEST(cells_that_collide_in_one_map_do_not_in_the_next) {
    tally first, second;
    tally_init(&first, true, NULL);
    tally_init(&second, true, NULL);
    size_t colliding = 0, colliding_again = 0;
    for (int i = 0; i < 100000; i++) {
        char cell[16];
        snprintf(cell, sizeof cell, "%d", i);
        if (low_bits(&first, cell) == 0) {
            colliding++;
            colliding_again += low_bits(&second, cell) == 0;
        }
    }
    ck_assert_uint_eq(tally_size(&first), 100001);
    expect(colliding > 100 && colliding < 1000 && colliding_again < colliding / 4,
           "%zu collide, and %zu of those again", colliding, colliding_again);
    tally_clear(&first);
    tally_clear(&second);
}
