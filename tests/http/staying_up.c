/* Clients that are slow, greedy or too many. */
#include "http/client.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEMORY_LIMIT_KIB = 512 * 1000 * 1000 / 1024, CROWD = 50 };

static void expect_small_requests_work(void) {
    expect_field(get("/healthz"), "status", "ok");
    expect_field(get("/nmover?n=10"), "fraction", "1/2");
}

static void report_peak_memory(const char *load) {
    if (SANITIZED)
        return;
    printf("peak memory with %s: %ld MiB\n", load, server_memory("VmHWM") >> 10);
    ck_assert_int_lt(server_memory("VmHWM"), MEMORY_LIMIT_KIB);
}

TEST(dripping_and_silent_clients_are_cut_off) {
    static const char *const OPENINGS[] = {
        "", "GET /nm", "GET /nmover HTTP/1.1\r\nX-Slow: ",
        "POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 99999\r\n\r\n"};
    start_server("--client-timeout 3");
    int clients[500];
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        clients[i] = open_with(OPENINGS[i % COUNT_OF(OPENINGS)]);
    eventually(metric("connections") > 500);
    expect_small_requests_work();

    /* A third of them stay silent, and the others never stop dripping. */
    for (size_t open = 1, rounds = 0; open > 0; rounds++, pause_for(0.2)) {
        expect(rounds < 300, "%zu are still connected", open);
        open = 0;
        for (size_t i = 0; i < COUNT_OF(clients); i++)
            open += !is_closed(clients[i]) && (i % 3 == 0 || send_text(clients[i], "x"));
    }
    eventually(metric("connections") == 1);
}

TEST(clients_that_never_read_or_vanish_are_forgotten) {
    start_server("--client-timeout 1 --time-limit 100");
    int deaf = open_post("/coverage?n=20000&x=1", array_of("{}", 1000));
    close(
        open_with(text_of("POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 999999\r\n\r\n%s",
                          repeated(" ", 50000))));
    eventually(has_news(deaf));
    eventually(metric("connections") == 1 && metric("buffered_bytes") == 0);
    ck_assert_int_eq(finish_reply(deaf)->status, 0);
}

TEST(a_client_that_leaves_in_the_middle_of_a_request_is_dropped_at_once) {
    start_server("--client-timeout 1000");
    const char *part = repeated(" ", 1000000);
    for (int i = 0; i < 12; i++) {
        close(open_with(
            text_of("POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 8000000\r\n\r\n%s",
                    part + i * 83000L)));
        close(open_with("GET /nmover HTTP/1.1\r\nHost: te"));
    }
    eventually(metric("connections") == 1 && metric("buffered_bytes") == 0);
}

/* Together they take more than the budget, and they grow side by side. */
TEST(of_requests_that_each_fit_alone_one_is_answered) {
    enum { WIDTH = 1000, CELLS = 1150000 };
    char *map = kept(8UL * CELLS), *end = map;
    for (long i = 0; i < CELLS; i++)
        end += sprintf(end, "%ld%c", i * 7919 % 1000003, (i + 1) % WIDTH ? ',' : '/');
    const char *body =
        text_of("{\"piece\":\"wazir\",\"from\":\"a1\",\"walls\":1,\"map\":\"%s\"}", map);
    start_server("--workers 6 --time-limit 200");
    for (int round = 0; round < (SANITIZED ? 1 : 3); round++) {
        int clients[6], answered = 0;
        for (size_t i = 0; i < COUNT_OF(clients); i++)
            clients[i] = open_post("/board/distances?fields=total", body);
        for (size_t i = 0; i < COUNT_OF(clients); i++) {
            response *r = finish_reply(clients[i]);
            expect(r->status == 200 || r->status == 503, "%s", r->body);
            answered += r->status == 200;
        }
        ck_assert_int_gt(answered, 0);
    }
}

/* Every reply is the right one or 503, and at least one is right. */
static void expect_right_or_busy(const int *clients, const response *right) {
    int answered = 0;
    for (size_t i = 0; i < CROWD; i++) {
        response *r = finish_reply(clients[i]);
        if (r->status != 200)
            expect_problem(r, 503, "busy", "", "");
        else
            expect(r->length == right->length && memcmp(r->body, right->body, r->length) == 0,
                   "client %zu", i);
        answered += r->status == 200;
    }
    ck_assert_int_gt(answered, 0);
    eventually(metric("buffered_bytes") == 0);
}

TEST(fifty_of_the_largest_batches_at_once) {
    start_server("--time-limit 200 --client-timeout 200");
    const char *body = array_of(text_of("{\"n\":10,\"id\":\"%s\"}", repeated("i", 66)), 100000);
    size_t length = strlen(body);
    ck_assert_uint_gt(length, 8000000);
    response *right = post("/nmover", JSON, body);

    int clients[CROWD];
    for (size_t i = 0; i < CROWD; i++)
        clients[i] = open_with(
            text_of("POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: %zu\r\n\r\n", length));
    for (size_t sent = 0, part = 1 << 18; sent < length; sent += part) {
        for (size_t i = 0; i < CROWD; i++)
            ck_assert_int_gt(send(clients[i], body + sent,
                                  part < length - sent ? part : length - sent, MSG_NOSIGNAL),
                             0);
        expect_small_requests_work();
    }
    expect_right_or_busy(clients, right);
    report_peak_memory("50 batches of 8 MiB");
}

TEST(fifty_of_the_largest_replies_left_unread) {
    start_server("--time-limit 200 --client-timeout 200");
    const char *target = "/coverage?n=20000&x=19990", *body = array_of("{}", 1780);
    response *right = post(target, JSON, body);
    ck_assert_uint_gt(right->length, 63 << 20);

    int clients[CROWD];
    for (size_t i = 0; i < CROWD; i++)
        clients[i] = open_post(target, body);
    for (size_t i = 0; i < CROWD; i++)
        while (poll(&(struct pollfd){clients[i], POLLIN, 0}, 1, 100) == 0)
            expect_small_requests_work();
    ck_assert_int_eq(get("/coverage?n=100000&x=99996")->status, 200);
    expect_right_or_busy(clients, right);
    report_peak_memory("50 replies of 64 MiB");
}

/* A sanitizer needs more address space than these two allow. */
#if !SANITIZED
static void start_with_address_space(long mebibytes, const char *options) {
    start_command(text_of("prlimit --as=%ld '%s' --port 0 --threads 2 --workers 2 %s",
                          mebibytes << 20, built("gridsolve"), options));
}

TEST(a_limit_on_address_space_is_not_spent_on_empty_heaps) {
    start_with_address_space(200, "--time-limit 200");
    open_with("");
    /* The 28 smallest primes that are 1 mod 4. */
    mpz_t n, prime;
    mpz_init_set_ui(n, 1);
    mpz_init(prime);
    for (int count = 0; count < 28;) {
        mpz_nextprime(prime, prime);
        if (mpz_fdiv_ui(prime, 4) == 1) {
            mpz_mul(n, n, prime);
            count++;
        }
    }
    expect_field(get(text_of("/nmover/moves?n=%Zd&limit=100000", n)), "truncated", "true");
    mpz_clears(n, prime, NULL);
}

TEST(running_out_of_memory_is_said_in_one_line) {
    const char *log = text_of("%s/log", scratch_folder());
    start_with_address_space(1000, text_of("2>'%s'", log));
    int clients[] = {open_with(""), open_with("")};
    expect_small_requests_work();
    rlim_t in_use = (rlim_t)server_memory("VmSize") << 10;
    ck_assert_int_eq(prlimit(server_pid, RLIMIT_AS, &(struct rlimit){in_use, in_use}, NULL), 0);
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        send_text(clients[i], "GET /coverage?n=1000000&x=999996 HTTP/1.1\r\nHost: test\r\n\r\n");
    int status = await_exit();
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    const char *said = file_text(log);
    expect(strstr(said, "out of memory") && strchr(said, '\n') == strrchr(said, '\n'), "%s", said);
}
#endif

/* More clients than descriptors: the extra ones wait, without the server spinning. */
static void overcrowd_and_recover(void) {
    int clients[120];
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        clients[i] = open_with("");
    int last = open_get("/nmover?n=10");
    pause_for(0.3);
    long ticks = server_cpu_ticks();
    pause_for(1);
    ck_assert_int_lt(server_cpu_ticks() - ticks, sysconf(_SC_CLK_TCK) / 2);
    ck_assert(!has_news(last));
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        close(clients[i]);
    expect_field(finish_reply(last), "fraction", "1/2");
}

TEST(at_the_connection_limit) {
    start_command(
        text_of("prlimit --nofile=64 '%s' --port 0 --threads 2 --workers 1 --client-timeout 200",
                built("gridsolve")));
    overcrowd_and_recover();
}

TEST(out_of_descriptors) {
    start_server("--threads 2 --client-timeout 200");
    ck_assert_int_eq(prlimit(server_pid, RLIMIT_NOFILE, &(struct rlimit){48, 48}, NULL), 0);
    overcrowd_and_recover();
}
