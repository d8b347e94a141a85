/* Ordinary clients are served, whoever else is there. */
#include "http/client.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define LONG_JOB "/coverage?n=1000000&x=999996"
#define SHORT_JOB "/coverage?n=15000&x=5"
#define WAITING "jobs_queued{lane=\"compute\"}"
#define FACTORING_NOW "jobs_running{lane=\"factoring\"}"

/* libmicrohttpd treats a thread's oldest connection differently, so an idle one comes first. */
static void start_in_company(const char *options) {
    start_server(text_of("--threads 1 --workers 1 --client-timeout 1000 %s", options));
    open_with("");
    eventually(metric("connections") == 2);
}

static int open_old_get(const char *target) {
    return open_with(text_of("GET %s HTTP/1.0\r\n\r\n", target));
}

static int half_closed(int socket) {
    ck_assert_int_eq(shutdown(socket, SHUT_WR), 0);
    return socket;
}

static void expect_reply(int socket, const response *right) {
    response *r = finish_reply(socket);
    expect(r->status == 200 && strcmp(r->body, right->body) == 0, "%s%.200s", r->head, r->body);
}

TEST(a_client_that_only_finished_sending_gets_its_reply) {
    static const char *const TARGETS[] = {"/nmover?n=5", "/nmover/route?n=997&x=3&y=4",
                                          "/nmover.svg?n=5", "/coverage?n=100000&x=5"};
    start_in_company("--time-limit 100");
    const char *batch = array_of("{}", 200);
    for (size_t i = 0; i < 3 * COUNT_OF(TARGETS); i++) {
        const char *target = TARGETS[i % COUNT_OF(TARGETS)];
        response *right = get(target);
        expect_reply(half_closed(open_get(target)), right);
        expect_reply(half_closed(open_old_get(target)), right);

        int pipelined = half_closed(
            open_with(repeated(text_of("GET %s HTTP/1.1\r\nHost: test\r\n\r\n", target), 2)));
        expect_reply(dup(pipelined), right);
        expect_reply(pipelined, right);
    }
    expect_reply(half_closed(open_post(SHORT_JOB, batch)), post(SHORT_JOB, JSON, batch));
}

TEST(being_probed_does_not_spoil_the_reply) {
    start_in_company("--time-limit 1");
    const char *target = text_of("/nmover?n=%s", semiprime(300, 1));
    expect_problem(finish_reply(half_closed(open_get(target))), 422, "time_limit", "", "");

    int old = half_closed(open_old_get(target));
    char start[sizeof "HTTP/1.1 422"] = "";
    setsockopt(old, SOL_SOCKET, SO_OOBINLINE, &(int){1}, sizeof(int));
    ck_assert_int_gt(recv(old, start, sizeof start - 1, MSG_PEEK), 0);
    ck_assert_str_eq(start, "HTTP/1.1 422");
    expect_problem(finish_reply(old), 422, "time_limit", "", "");
}

TEST(a_hang_up_drops_the_job) {
    start_in_company("--time-limit 1000");
    int job = open_get(text_of("/nmover?n=%s", semiprime(300, 1)));
    eventually(metric(FACTORING_NOW) == 1);
    close(job);
    eventually(metric(FACTORING_NOW) == 0 && metric("connections") == 2);
}

/* A relay half-closes when its client goes, and closes only once a write to that client fails. */
TEST(a_hang_up_is_noticed_through_a_relay_that_swallows_probes) {
    start_in_company("--time-limit 1000");
    int relay = half_closed(open_get(text_of("/nmover?n=%s", semiprime(300, 1))));
    for (int swallowed = 0; swallowed < 2; swallowed++) {
        char probe[sizeof "HTTP/1.1 100 Continue\r\n\r\n"] = "";
        ck_assert_int_gt(recv(relay, probe, sizeof probe - 1, MSG_WAITALL), 0);
        ck_assert_str_eq(probe, "HTTP/1.1 100 Continue\r\n\r\n");
    }
    close(relay);
    eventually(metric(FACTORING_NOW) == 0 && metric("connections") == 2);
}

TEST(a_half_closed_connection_ends_with_its_reply) {
    static const char *const TARGETS[] = {"/nmover?n=10", SHORT_JOB, LONG_JOB};
    start_in_company("--time-limit 100");
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        int client = open_with("");
        setsockopt(client, IPPROTO_TCP, TCP_CORK, &(int){1},
                   sizeof(int)); /* so both come at once */
        send_text(client, text_of("GET %s HTTP/1.1\r\nHost: test\r\n\r\n", TARGETS[i]));
        ck_assert_int_eq(finish_reply(dup(half_closed(client)))->status, 200);
        eventually(is_closed(client));
    }
}

static void open_many(int *clients, size_t count, const char *target) {
    for (size_t i = 0; i < count; i++)
        clients[i] = open_get(target);
}

static size_t count_answered(const int *clients, size_t count) {
    size_t answered = 0;
    for (size_t i = 0; i < count; i++)
        answered += has_news(clients[i]);
    return answered;
}

TEST(a_crowd_of_cheap_jobs_is_served) {
    start_in_company("--time-limit 100");
    response *right = get(SHORT_JOB);
    int first = open_get(LONG_JOB), crowd[600];
    open_many(crowd, COUNT_OF(crowd), SHORT_JOB);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        expect_reply(crowd[i], right);
    ck_assert_int_eq(finish_reply(first)->status, 200);
}

TEST(a_short_job_passes_long_ones) {
    start_in_company("--time-limit 1000");
    int jobs[60];
    open_many(jobs, COUNT_OF(jobs), LONG_JOB);
    eventually(metric("connections") == 2 + COUNT_OF(jobs));
    ck_assert_int_eq(get(SHORT_JOB)->status, 200);
    ck_assert_uint_lt(count_answered(jobs, COUNT_OF(jobs)), COUNT_OF(jobs) / 2);
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        hang_up(jobs[i]);
    eventually(metric(WAITING) == 0);
}

TEST(a_long_job_does_not_starve) {
    start_in_company("--time-limit 1000");
    const char *shorter = "/coverage?n=300000&x=5";
    int crowd[40];
    open_many(crowd, COUNT_OF(crowd), shorter);
    int job = open_get(LONG_JOB);
    /* Each shorter job is replaced as it ends, so one of them is always waiting. */
    for (size_t i = 0; !has_news(job); i++) {
        ck_assert_uint_lt(i, 10 * COUNT_OF(crowd));
        int *next = &crowd[i % COUNT_OF(crowd)];
        ck_assert_int_eq(finish_reply(*next)->status, 200);
        *next = open_get(shorter);
    }
    ck_assert_int_eq(finish_reply(job)->status, 200);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        hang_up(crowd[i]);
}

TEST(what_waited_too_long_is_busy_but_cheap_jobs_go_on) {
    start_in_company("--time-limit 3");
    int jobs[600];
    open_many(jobs, COUNT_OF(jobs), LONG_JOB);
    eventually(metric(WAITING) > 0);
    ck_assert_int_eq(get(SHORT_JOB)->status, 200);
    expect_problem(finish_reply(jobs[COUNT_OF(jobs) - 1]), 503, "busy", "", "queue");
    for (size_t i = 0; i + 1 < COUNT_OF(jobs); i++)
        hang_up(jobs[i]);
}

/* By their estimates, these would take many times the limit. */
TEST(no_job_is_refused_by_its_estimate_alone) {
    start_in_company("--time-limit 100");
    const char *compound = "1,2";
    for (int a = 0; a <= 30; a++)
        compound = text_of("%s+%d,30", compound, a);
    int jobs[SANITIZED ? 40 : 100];
    open_many(jobs, COUNT_OF(jobs), text_of("/piece/route?piece=%s&x=5&y=3", compound));
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        ck_assert_int_eq(finish_reply(jobs[i])->status, 200);
}

TEST(a_reason_does_not_depend_on_earlier_questions) {
    start_in_company("--time-limit 100");
    mpz_t p, q, n;
    mpz_inits(p, q, n, NULL);
    random_prime(p, 30, 3);
    random_prime(q, 50, 3);
    random_prime(n, 70, 1);
    char *fresh = NULL;
    const char *asked = text_of("%Zd*%Zd*%Zd", p, q, n);
    run_command(text_of("'%s' nmover/why '%s' format=json", built("gridsolve"), asked), &fresh);
    random_prime(n, 80, 3);
    expect_field(get(text_of("/nmover?n=%Zd*%Zd", q, n)), "fraction", "0");
    ck_assert_str_eq(get(text_of("/nmover/why?n=%s", asked))->body, fresh);
    mpz_clears(p, q, n, NULL);
}

TEST(a_number_that_was_split_does_not_wait_for_factoring_again) {
    start_in_company("--time-limit 1000");
    const char *n = semiprime(45, 1);
    expect_field(get(text_of("/nmover?n=%s", n)), "fraction", "1");
    int hard = open_get(text_of("/nmover?n=%s", semiprime(300, 1)));
    eventually(metric(FACTORING_NOW) == 1);

    expect_field(get(text_of("/nmover/moves?n=%s", n)), "move_count", "16");
    expect_field(get(text_of("/nmover/route?n=%s&x=1&y=0", n)), "reachable", "true");
    expect_field(post("/nmover", JSON, text_of("[{\"n\":%s0}]", n)), "0.fraction", "1/2");
    ck_assert_int_eq(get(text_of("/nmover.svg?n=%s", n))->status, 200);
    ck_assert(!has_news(hard));
    hang_up(hard);
}

static void expect_served_with_cookies(size_t count, size_t bytes_each) {
    const char *browser =
        text_of("Host: localhost\r\nAccept: text/html\r\nReferer: %s\r\n%s", repeated("r", 300),
                repeated(text_of("Sec-Header: %s\r\n", repeated("v", 50)), 16));
    const char *jar = repeated(text_of("; c=%s", repeated("v", bytes_each - 4)), count) + 2;
    static const char *const TARGETS[] = {"/", "/nmover?n=10", SHORT_JOB};
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        response *r = finish_reply(open_with(
            text_of("GET %s HTTP/1.1\r\n%sCookie: %s\r\n\r\n", TARGETS[i], browser, jar)));
        expect(r->status == 200, "%s, %zu of %zu: %ld", TARGETS[i], count, bytes_each, r->status);
    }
}

TEST(other_applications_cookies_do_no_harm) {
    start_in_company("");
    for (size_t bytes = 100; bytes <= 4000; bytes += 50)
        expect_served_with_cookies(3, bytes);
    expect_served_with_cookies(20, 600);
    expect_served_with_cookies(150, 50);
}

TEST(a_download_at_the_slowest_pace_is_not_cut_off) {
    enum { TENTH_OF_A_SECOND_BYTES = 13 << 10 };
    start_server("--threads 1 --client-timeout 2");
    const char *target = "/coverage?n=20000&x=19990", *batch = array_of("{}", 300);
    response *right = post(target, JSON, batch);
    int slow = open_post(target, batch), deaf = open_post(target, batch);
    shutdown(slow, SHUT_WR);
    size_t size = right->length + 4096, length = 0;
    char *text = kept(size + 1);
    for (int tenths = 0; tenths < 60; tenths++, pause_for(0.1))
        length += (size_t)recv(slow, text + length, TENTH_OF_A_SECOND_BYTES, MSG_WAITALL);
    length += (size_t)recv(slow, text + length, size - length, MSG_WAITALL);
    ck_assert_uint_gt(length, right->length);
    ck_assert(strcmp(text + length - right->length, right->body) == 0);

    eventually(metric("connections") == 1);
    ck_assert_int_eq(finish_reply(deaf)->status, 0);
}

TEST(an_upload_that_stands_still_is_cut_off_whatever_it_has_earned) {
    start_server("--client-timeout 1");
    int stalled =
        open_with("POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 9000000\r\n\r\n");
    /* At the slowest pace this would last longer than `eventually` waits. */
    send_text(stalled, repeated(" ", 8900000));
    eventually(metric("connections") == 1 && is_closed(stalled));
}

/* A socket for ::1 and the server's port, on which `use` has succeeded, or -1. */
static int on_ipv6_loopback(int (*use)(int, __CONST_SOCKADDR_ARG, socklen_t)) {
    int fd = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in6 address = {.sin6_family = AF_INET6,
                                   .sin6_port = htons((uint16_t)server_port),
                                   .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    return use(fd, (struct sockaddr *)&address, sizeof address) == 0 ? fd : -1;
}

TEST(with_no_host_both_loopback_addresses_are_served) {
    bool machine_has_both = on_ipv6_loopback(bind) >= 0;
    start_in_company("");
    expect_field(get("/nmover?n=10"), "fraction", "1/2");
    if (!machine_has_both)
        return;
    int client = on_ipv6_loopback(connect);
    ck_assert(send_text(client, "GET /nmover?n=10 HTTP/1.1\r\nHost: localhost\r\n\r\n"));
    expect_field(finish_reply(client), "fraction", "1/2");
}

TEST(a_host_that_is_named_is_the_only_one) {
    bool machine_has_both = on_ipv6_loopback(bind) >= 0;
    start_in_company("--host 127.0.0.1");
    ck_assert_int_eq(on_ipv6_loopback(bind) >= 0, machine_has_both);
}
