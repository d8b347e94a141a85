#include "gridsolve/reach.h"
#include "core/plain.h"

#include <stdlib.h>

TEST(counts_match_a_search_in_any_order) {
    enum { MOST_MOVES = 9, LONGEST = 6, RADIUS = MOST_MOVES * LONGEST };
    for (int round = 0; round < 200; round++) {
        const compound *c = random_compound(4, LONGEST, false);
        distances d = search_moves(&c->list, RADIUS);
        gs_reach *reach = gs_reach_new(&c->leaps);
        for (int i = 0; i < 4; i++) {
            long moves = random_between(0, MOST_MOVES);
            unsigned long exactly = 0, within = 0;
            expect(gs_reach_count(&exactly, &within, reach, moves, NULL) == GS_OK, "%s", c->name);
            for (long x = -RADIUS; x <= RADIUS; x++) {
                for (long y = -RADIUS; y <= RADIUS; y++) {
                    long fewest = distance_to(&d, x, y);
                    exactly -= fewest == moves;
                    within -= fewest >= 0 && fewest <= moves;
                }
            }
            expect(exactly == 0 && within == 0, "%s in %ld", c->name, moves);
        }
        gs_reach_free(reach);
        free(d.moves);
    }
}

static bool every_third_time(void *polls) {
    return ++*(int *)polls % 3 == 0;
}

/* The later rounds are long enough to be stopped part of the way. */
TEST(a_stopped_search_goes_on_to_the_limit) {
    const unsigned long moves = GS_MAX_REACH / 2;
    gs_reach *reach = gs_reach_new(&compound_of("1,2")->leaps);
    unsigned long exactly = 0, within = 0;
    int polls = 0, stops = 0;
    gs_context context = {.stop = every_third_time, .data = &polls};
    while (gs_reach_count(&exactly, &within, reach, moves, &context) == GS_STOPPED)
        stops++;
    ck_assert_int_gt(stops, 0);
    ck_assert_uint_eq(exactly, 28 * moves - 20);
    ck_assert_uint_eq(within, 14 * moves * moves - 6 * moves + 5);
    ck_assert_int_eq(gs_reach_count(&exactly, &within, reach, moves + 1, NULL), GS_INVALID);
    gs_reach_free(reach);
}

/* Each time, the kernel may hold up the process's other threads. */
TEST(the_tables_grow_in_few_steps) {
    gs_reach *reach = gs_reach_new(&compound_of("0,1")->leaps);
    unsigned long exactly = 0, within = 0, steps = 0;
    for (unsigned long moves = 1; moves <= GS_MAX_REACH; moves++) {
        size_t before = gs_reach_bytes(reach);
        ck_assert_int_eq(gs_reach_count(&exactly, &within, reach, moves, NULL), GS_OK);
        ck_assert_uint_eq(exactly, 4 * moves);
        steps += gs_reach_bytes(reach) != before;
    }
    ck_assert_uint_lt(steps, 64);
    gs_reach_free(reach);
}

TEST(a_rider_is_refused) {
    gs_reach *reach = gs_reach_new(&compound_of("1,2 0,1r")->leaps);
    unsigned long exactly = 0, within = 0;
    ck_assert_int_eq(gs_reach_count(&exactly, &within, reach, 1, NULL), GS_INVALID);
    gs_reach_free(reach);
}
