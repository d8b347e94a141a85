/* Long work: the factoring process and deadlines. */
#include "http/client.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define FACTORING_NOW "jobs_running{lane=\"factoring\"}"
#define WAITING_TO_FACTOR "jobs_queued{lane=\"factoring\"}"

static pid_t children[16];

static const char *share_of(const char *n) {
    return text_of("/nmover?n=%s", n);
}

static void expect_factoring_works(void) {
    expect_field(get(share_of(semiprime(45, 3))), "fraction", "0");
}

/* Returns the request's socket, once children[0] is at work on it. */
static int start_hard_job(void) {
    int job = open_get(share_of(semiprime(300, 1)));
    eventually(server_children(children) == 1 &&
               getpriority(PRIO_PROCESS, (id_t)children[0]) >= 10);
    return job;
}

TEST(published_factorisations) {
    /* The Fermat numbers 2^64 + 1, 2^128 + 1 and 2^256 + 1, and the Mersenne number 2^67 - 1. */
    static const struct {
        unsigned long power;
        long plus;
        const char *p, *q, *moves;
    } CASES[] = {{64, 1, "274177", "67280421310721", "16"},
                 {128, 1, "59649589127497217", "5704689200685129054721", "16"},
                 {256, 1, "1238926361552897",
                  "93461639715357977769163558199606896584051237541638188580280321", "16"},
                 {67, -1, "193707721", "761838257287", "0"}};
    start_server("--time-limit 100");
    mpz_t n, q;
    mpz_inits(n, q, NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        mpz_set_str(n, CASES[i].p, 10);
        mpz_set_str(q, CASES[i].q, 10);
        mpz_mul(n, n, q);
        mpz_set_si(q, CASES[i].plus);
        mpz_sub(q, n, q);
        ck_assert(mpz_popcount(q) == 1 && mpz_scan1(q, 0) == CASES[i].power);
        expect_field(get(text_of("/nmover/moves?n=%Zd", n)), "move_count", CASES[i].moves);
    }
    mpz_clears(n, q, NULL);
}

TEST(products_of_random_primes) {
    start_server("--time-limit 100 --workers 1");
    mpz_t n, prime, cells;
    mpz_inits(n, prime, cells, NULL);
    for (int round = 0; round < 60; round++) {
        mpz_set_ui(n, 1);
        mpz_set_ui(cells, 1);
        bool can_move = true;
        for (int i = 0; i < 4; i++) {
            unsigned long residue = random_between(0, 2) ? 1 : 3,
                          exponent = (unsigned long)random_between(1, 2);
            random_prime(prime, (unsigned long)random_between(15, i == 0 ? 200 : 36), residue);
            mpz_pow_ui(prime, prime, exponent);
            mpz_mul(n, n, prime);
            if (residue == 3)
                mpz_mul(cells, cells, prime);
            can_move = can_move && (residue == 1 || exponent == 2);
        }
        response *r = get(text_of("/nmover?n=%Zd", n));
        expect(strcmp(field_of(r, can_move ? "denominator" : "fraction"),
                      can_move ? text_of("%Zd", cells) : "0") == 0,
               "%Zd: %s", n, r->body);
    }
    mpz_clears(n, prime, cells, NULL);
    ck_assert_int_eq(metric("factoring_starts_total"), 1);
}

TEST(the_process_is_started_on_need_and_confined) {
    start_server("");
    mpz_t n;
    mpz_init_set_str(n, semiprime(400, 1), 10);
    mpz_mul_ui(n, n, 21);
    expect_field(get(text_of("/nmover?n=%Zd", n)), "fraction", "0");
    mpz_clear(n);
    ck_assert_uint_eq(server_children(children), 0);
    int job = start_hard_job();
    struct rlimit memory;
    eventually(prlimit(children[0], RLIMIT_AS, NULL, &memory) == 0 && memory.rlim_max <= 256 << 20);
    ck_assert(!strstr(file_text(text_of("/proc/%d/maps", server_pid)), "libpari"));
    close(job);
}

TEST(the_deadline_kills_the_process_even_if_it_is_stopped) {
    start_server("--time-limit 2 --workers 1 --threads 1");
    ck_assert_int_eq(get("/healthz")->status, 200);
    long descriptors = server_descriptors();
    for (int stopped = 0; stopped < 2; stopped++) {
        int job = start_hard_job();
        if (stopped)
            kill(children[0], SIGSTOP);
        expect_problem(finish_reply(job), 422, "time_limit", "", "--time-limit");
        ck_assert_uint_eq(server_children(children), 0);
    }
    eventually(server_descriptors() == descriptors);
    expect_factoring_works();
    ck_assert_int_eq(metric("factoring_restarts_total"), 2);
}

TEST(a_killed_process_fails_one_request_and_is_replaced) {
    start_server("--workers 1");
    int job = start_hard_job();
    kill(children[0], SIGKILL);
    expect_problem(finish_reply(job), 500, "internal", "", "signal 9");
    expect_factoring_works();

    ck_assert_uint_eq(server_children(children), 1);
    kill(children[0], SIGKILL);
    eventually(server_children(children) == 0);
    expect_factoring_works();
}

static void install_factor_program(const char *command) {
    char *output = NULL;
    expect(
        run_command(text_of("cd '%s' && rm -f gridsolve-factor && %s && chmod +x gridsolve-factor",
                            scratch_folder(), command),
                    &output) == 0,
        "%s", output);
}

TEST(a_missing_or_lying_process_is_reported) {
    char *output = NULL;
    ck_assert_int_eq(
        run_command(text_of("cp '%s' '%s'", built("gridsolve"), scratch_folder()), &output), 0);
    const char *log = text_of("%s/log", scratch_folder());
    start_command(text_of("'%s/gridsolve' --port 0 --workers 1 2>'%s'", scratch_folder(), log));
    expect(strstr(file_text(log), "warning: cannot run") &&
               strstr(file_text(log), "/gridsolve-factor: No such file"),
           "%s", file_text(log));
    const char *target = share_of(semiprime(45, 3));
    expect_problem(get(target), 500, "internal", "", "beside gridsolve");

    static const char *const LIES[] = {"13", "nonsense", "$n"};
    for (size_t i = 0; i < COUNT_OF(LIES); i++) {
        install_factor_program(
            text_of("printf '#!/bin/sh\\nread n; echo %s' >gridsolve-factor", LIES[i]));
        expect_problem(get(target), 500, "internal", "", "not a prime factor");
        eventually(server_children(children) == 0);
    }
    install_factor_program(text_of("cp '%s' .", built("gridsolve-factor")));
    expect_field(get(target), "fraction", "0");
}

/* With no factoring program, only what is remembered can be answered. */
TEST(factors_are_remembered_only_for_the_client_that_asked) {
    char *output = NULL;
    ck_assert_int_eq(run_command(text_of("cp '%s' '%s' '%s'", built("gridsolve"),
                                         built("gridsolve-factor"), scratch_folder()),
                                 &output),
                     0);
    start_command(text_of("'%s/gridsolve' --port 0 --workers 1", scratch_folder()));
    request asked = {"GET", share_of(semiprime(45, 3)), .headers = {"X-Forwarded-For: 192.0.2.1"}};
    expect_field(send_request(asked), "fraction", "0");
    install_factor_program("printf '#!/bin/sh\\n' >gridsolve-factor");
    ck_assert_uint_eq(server_children(children), 1);
    kill(children[0], SIGKILL);
    eventually(server_children(children) == 0);

    expect_field(send_request(asked), "fraction", "0");
    ck_assert_int_eq(get(asked.target)->status, 500);
    run_command(
        text_of("curl -s --noproxy '*' --interface 127.0.0.2 -H '%s' 'http://127.0.0.1:%d%s'",
                asked.headers[0], server_port, asked.target),
        &output);
    expect(strstr(output, "\"status\":500"), "from another address: %s", output);
    asked.headers[1] = "X-Forwarded-For: 192.0.2.2";
    ck_assert_int_eq(send_request(asked)->status, 500);
}

TEST(no_orphan_outlives_a_killed_server) {
    start_server("");
    start_hard_job();
    kill(server_pid, SIGKILL);
    await_exit();
    eventually(process_state(children[0]) == 0 || process_state(children[0]) == 'Z');
}

TEST(work_for_a_client_that_hung_up_is_dropped) {
    start_server("--workers 1 --time-limit 1000");
    int running = start_hard_job(), waiting = open_get(share_of(semiprime(300, 1)));
    eventually(metric(WAITING_TO_FACTOR) == 1);
    hang_up(waiting);
    eventually(metric(WAITING_TO_FACTOR) == 0);
    close(running);
    eventually(metric(FACTORING_NOW) == 0 && metric("connections") == 1);
    expect_factoring_works();
}

TEST(hard_numbers_starve_nobody_and_overload_is_busy) {
    start_server("--workers 1 --time-limit 4");
    int first = start_hard_job(), second = open_get(share_of(semiprime(300, 1)));
    eventually(metric(WAITING_TO_FACTOR) == 1);
    ck_assert_int_eq(get("/coverage?n=100000&x=99996")->status, 200);
    ck_assert_str_eq(header_of(post("/nmover", JSON, array_of("{\"n\":10}", 2000)), "Failed-Items"),
                     "0");
    ck_assert(!has_news(first) && !has_news(second));
    expect_problem(finish_reply(first), 422, "time_limit", "", "");
    expect_problem(finish_reply(second), 503, "busy", "", "queue");
}

TEST(a_batch_gives_way_to_other_factoring) {
    start_server("--workers 1 --time-limit 1000");
    const char *body = "";
    for (int i = 0; i < 300; i++)
        body = text_of("%s{\"n\":%s}", body, semiprime(75, 1));
    int batch = open_post("/nmover", body);
    eventually(metric(FACTORING_NOW) == 1);
    expect_factoring_works();
    ck_assert(!has_news(batch));
    close(batch);
}

TEST(a_waiting_batch_is_charged_only_for_what_it_holds) {
    start_server("--workers 1 --time-limit 1000");
    int running = start_hard_job();
    int waiting = open_post("/nmover/route?x=100&y=1",
                            text_of("{\"n\":5}{\"n\":1105}{\"n\":%s}", semiprime(300, 1)));
    eventually(metric(WAITING_TO_FACTOR) == 1);
    ck_assert_int_lt(metric("buffered_bytes"), 1 << 20);
    close(running);
    close(waiting);
}

TEST(many_primes_just_past_trial_division) {
    start_server("--time-limit 100");
    mpz_t n, prime;
    mpz_init_set_ui(n, 1);
    mpz_init_set_ui(prime, 1 << 14);
    for (int count = 0; count < 50;) {
        mpz_nextprime(prime, prime);
        for (int copy = 0; copy <= count % 2 && mpz_fdiv_ui(prime, 4) == 1; copy++)
            mpz_mul(n, n, prime);
        count += mpz_fdiv_ui(prime, 4) == 1;
    }
    /* Half of them once and half twice: 4 (2 3)^25 moves. */
    expect_field(get(text_of("/nmover/moves?n=%Zd&limit=0", n)), "move_count",
                 "113721152119718805504");
    mpz_clears(n, prime, NULL);
}
