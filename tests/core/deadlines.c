/* Work stops at the deadline, and memory stays within the budget. No clock is read here: the work
 * is counted in polls, and in the bytes that are written or that GMP asks for. */
#include "core/costly.h"
#include "gridsolve/search.h"
#include "question/limits.h"
#include "support/harness.h"

#include <limits.h>
#include <stdlib.h>

static long polls_left;
static size_t late_gmp_bytes;

static bool is_late(void *data) {
    (void)data;
    return --polls_left < 0;
}

static void *allocate(size_t size) {
    late_gmp_bytes += polls_left < 0 ? size : 0;
    return malloc(size);
}

TEST(little_is_done_after_the_deadline) {
    mp_set_memory_functions(allocate, NULL, NULL);
    size_t stopped = 0;
    for (size_t i = 0; i < costly_count(); i++) {
        costly_request r;
        costly_make(&r, i, (unsigned)random_between(0, INT_MAX), false);
        polls_left = random_between(0, 12);
        late_gmp_bytes = 0;
        costly_reply got = costly_run(&r, &(turn){{is_late, NULL, NULL}, .can_factor = true});
        const char *target = r.target.data;
        stopped += polls_left < 0;
        expect(got.status < 500 && !got.is_busy, "%u for %.200s", got.status, target);
        expect(-polls_left <= 2 * (long)r.rows + 8, "%ld polls for %.200s", -polls_left, target);
        /* Only JSON and CSV show the input of a row that failed. */
        bool shows_input = r.rows > 1 && !strstr(target, "format=text");
        expect(got.bytes <=
                   (shows_input ? MAX_FAILURE_BYTES + 500 * r.rows : 200 * r.rows + (4 << 20)),
               "%zu bytes for %.200s", got.bytes, target);
        expect(late_gmp_bytes <= (shows_input && r.body.length == 0 ? r.rows << 16 : 1 << 16),
               "%zu bytes of numbers for %.200s", late_gmp_bytes, target);
        costly_free(&r);
    }
    ck_assert_uint_gt(stopped, costly_count() / 2);
}

static size_t rows_begun;

static bool count_row(void *data) {
    (void)data;
    rows_begun++;
    return false;
}

/* The rows are all read and set aside, and then fifty get their turn. */
static bool is_past_fifty_rows(void *data) {
    (void)data;
    return rows_begun > MAX_BATCH_ITEMS + 50;
}

TEST(a_batch_keeps_its_finished_rows_however_long_the_others_are) {
    costly_request r = {.rows = 0};
    buffer_add(&r.target, "/nmover?n=10^600..10^600%2B99999");
    buffer_text(&r.target);
    costly_reply got =
        costly_run(&r, &(turn){.context.stop = is_past_fifty_rows, .should_yield = count_row});
    ck_assert_uint_eq(got.status, 200);
    ck_assert(got.failed_rows > 99900 && got.failed_rows < 100000);
    costly_free(&r);
}

TEST(a_batch_whose_rows_are_dear_to_read_answers_its_early_ones) {
    costly_request r = {.rows = 0};
    buffer_add(&r.target, "/nmover");
    buffer_text(&r.target);
    buffer_printf(&r.body, "n\n%s", repeated("1400!/1399!+1400!/1399!+2^64\n", 1000));
    polls_left = 1000;
    costly_reply got = costly_run(&r, &(turn){.context.stop = is_late});
    ck_assert_uint_eq(got.status, 200);
    expect(got.failed_rows > 0 && got.failed_rows < 980, "%lu failed", got.failed_rows);
    costly_free(&r);
}

TEST(failures_that_would_fill_the_reply_lose_their_input_and_not_the_answers) {
    costly_request r = {.rows = 0};
    buffer_printf(&r.target, "/nmover?format=csv&fields=fraction%s", repeated(",input.a", 100));
    buffer_text(&r.target);
    buffer_printf(&r.body, "n,a%s\n10\n0,%s\n9\n", repeated(",", 60), repeated("x", 2000000));
    costly_reply got = costly_run(&r, &(turn){.can_factor = false});
    ck_assert(got.status == 200 && got.failed_rows == 1 && got.bytes < 2000);
    costly_free(&r);
}

TEST(riders_poll_by_their_steps_and_not_by_their_starts) {
    enum { SIDE = 1000 };
    gs_leaps piece;
    gs_maze maze;
    mpz_t a, b;
    mpz_init_set_ui(a, 1);
    mpz_init(b);
    gs_leaps_init(&piece);
    for (; piece.count < 8; mpz_add_ui(b, b, 1))
        gs_leaps_add(&piece, a, b, true);
    gs_maze_init(&maze);
    ck_assert_int_eq(gs_maze_set(&maze, SIDE, SIDE), GS_OK);
    gs_cell starts[SIDE];
    for (int32_t x = 0; x < SIDE; x++)
        starts[x] = (gs_cell){x, 0};
    gs_search *search = gs_search_new(&maze);
    gs_search_plan plan = {.piece = &piece, .starts = starts, .start_count = SIDE, .most_moves = 1};
    polls_left = 1;
    ck_assert_int_eq(gs_search_run(search, &plan, &(gs_context){is_late, NULL, NULL}), GS_STOPPED);
    ck_assert_int_lt(maze.reached, SIDE * SIDE / 10);
    gs_search_free(search);
    gs_maze_clear(&maze);
    gs_leaps_clear(&piece);
    mpz_clears(a, b, NULL);
}

static exchange *begin_get(service *s, const char *target) {
    exchange *e = exchange_new(s, target);
    exchange_begin(e, &(request_head){.method = "GET"});
    ck_assert_int_eq(exchange_advance(e, NULL), NEEDS_WORKER);
    return e;
}

static unsigned status_with(size_t limit, size_t held_by_others, const char *target) {
    service s = {.cors_origin = "*", .replies = {held_by_others, limit, NULL}};
    exchange *e = begin_get(&s, target);
    ck_assert_int_eq(exchange_advance(e, &(turn){.can_factor = false}), DONE);
    unsigned status = exchange_reply(e)->status;
    exchange_free(e);
    ck_assert_uint_eq(s.replies.used, held_by_others);
    return status;
}

TEST(a_search_is_inside_the_budget_and_busy_only_if_it_could_fit) {
    const char *target = "/piece/reach?piece=wazir&moves=1000"; /* some 4 MiB */
    ck_assert_uint_eq(status_with(16 << 20, 0, target), 200);
    ck_assert_uint_eq(status_with(16 << 20, 13 << 20, target), 503);
    ck_assert_uint_eq(status_with(2 << 20, 0, target), 422);

    /* 2 MB to search, and 1 to count. */
    target = "/board/paths?piece=wazir&width=500&height=500&from=a1&to=499,499&limit=0";
    ck_assert_uint_eq(status_with(16 << 20, 0, target), 200);
    ck_assert_uint_eq(status_with(16 << 20, 23 << 19, target), 503);
}

TEST(whoever_is_last_to_give_up_refused_memory_may_have_it) {
    budget shared = {.limit = 80 << 20}, first = {.shared = &shared}, second = {.shared = &shared};
    ck_assert(budget_resize(&first, 0, 30 << 20) == BUFFER_OK &&
              budget_resize(&second, 0, 30 << 20) == BUFFER_OK);
    ck_assert(!budget_would_now_allow(&first));
    ck_assert(budget_resize(&first, 30 << 20, 50 << 20) == BUFFER_OVER_BUDGET &&
              budget_resize(&second, 30 << 20, 50 << 20) == BUFFER_OVER_BUDGET);
    budget_resize(&first, 30 << 20, 0);
    ck_assert(!budget_would_now_allow(&first));
    budget_resize(&second, 30 << 20, 0);
    ck_assert(budget_would_now_allow(&second));
}

TEST(a_batch_goes_on_after_a_count_that_had_no_room) {
    service s = {.cors_origin = "*", .replies = {23 << 19, 16 << 20, NULL}};
    exchange *e =
        exchange_new(&s, "/board/paths?piece=wazir&width=500&height=500&from=a1&format=text");
    exchange_begin(e, &(request_head){.method = "POST"});
    exchange_receive(e, span_of("[{\"to\":[499,499]},{\"to\":\"c3\"}]"));
    ck_assert_int_eq(exchange_advance(e, &(turn){.can_factor = false}), DONE);
    span text = buffer_span(&exchange_reply(e)->text);
    expect(span_find(text, "try again shortly, or ask for less at once\n6\n"), "%.*s",
           (int)text.length, text.data);
    exchange_free(e);
    ck_assert_uint_eq(s.replies.used, 23 << 19);
}

static size_t polls, rows_in_turn;

static bool after_ten_rows(void *data) {
    (void)data;
    return ++rows_in_turn > 10;
}

static bool count_poll(void *data) {
    (void)data;
    polls++;
    return false;
}

/* Each is asked to give way after ten rows, and the budget holds the tables of only three. */
static size_t polls_for_batches(size_t count) {
    service s = {.cors_origin = "*", .replies.limit = 8 << 20};
    exchange *batches[8];
    polls = 0;
    for (size_t i = 0; i < count; i++)
        batches[i] = begin_get(&s, "/piece/reach?piece=wazir&moves=0..500&format=text");
    const turn t = {{count_poll, NULL, NULL}, .should_yield = after_ten_rows};
    for (size_t left = count; left > 0;) {
        left = 0;
        for (size_t i = 0; i < count; i++) {
            rows_in_turn = 0;
            left += exchange_advance(batches[i], &t) != DONE;
        }
    }
    for (size_t i = 0; i < count; i++) {
        ck_assert_str_eq(exchange_reply(batches[i])->failed_items, "0");
        exchange_free(batches[i]);
    }
    return polls;
}

TEST(batches_in_company_keep_their_tables) {
    size_t alone = polls_for_batches(1);
    ck_assert_uint_lt(polls_for_batches(8), 2 * alone * 8);
}
