#include "http/queue.h"

#include "support/harness.h"

static queue q;

static queue_entry *add(microseconds cost) {
    queue_entry *entry = kept(sizeof *entry);
    entry->cost = cost;
    queue_add(&q, entry);
    return entry;
}

/* How many of an endless stream of short jobs go before one long one. */
static int overtakers(microseconds long_cost, microseconds estimated, microseconds real) {
    queue_init(&q);
    const queue_entry *oldest = add(long_cost);
    int count = 0;
    add(estimated);
    for (const queue_entry *taken = NULL; (taken = queue_take(&q)) != oldest; count++) {
        add(estimated);
        queue_correct(&q, taken, real);
    }
    return count;
}

TEST(the_oldest_is_overtaken_by_no_more_work_than_its_own) {
    ck_assert_int_eq(overtakers(10000, 1000, 1000), 10);
    ck_assert_int_eq(overtakers(10000, 1000, 5000), 2);
    ck_assert_int_eq(overtakers(10000, 1000, 100), 91);
    ck_assert_int_eq(overtakers(1000, 1000, 1000), 0);
    ck_assert_int_eq(overtakers(100 * SECOND, 1000, 1000), 200);
}

TEST(a_short_job_goes_first_and_equal_ones_keep_their_order) {
    queue_init(&q);
    queue_entry *first = add(5000), *second = add(5000), *short_one = add(300);
    ck_assert_ptr_eq(queue_take(&q), short_one);
    ck_assert_ptr_eq(queue_take(&q), first);
    ck_assert_ptr_eq(queue_take(&q), second);
    ck_assert_ptr_null(queue_take(&q));
}
