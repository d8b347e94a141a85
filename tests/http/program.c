/* Options, signals, metrics and the log. */
#include "http/client.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void expect_exit(const char *variables, const char *options, int status, const char *text) {
    char *output = NULL;
    int got = run_command(text_of("%s '%s' %s", variables, built("gridsolve"), options), &output);
    bool one_line = strchr(output, '\n') == strrchr(output, '\n');
    expect(got == status && strstr(output, text) && (status == 0 || one_line), "%s %s: exit %d, %s",
           variables, options, got, output);
}

TEST(help_version_and_bad_options) {
    expect_exit("", "--help", 0, "--time-limit SECONDS");
    expect_exit("", "--version", 0, "gridsolve 3.");
    expect_exit("", "--nope", 2, "unknown option");
    expect_exit("", "--port", 2, "needs a value");
    expect_exit("", "--port=65536", 2, "0 to 65535");
    expect_exit("", "--threads 1.5", 2, "whole number");
    expect_exit("", "--workers 0", 2, "from 1");
    expect_exit("", "--time-limit nan", 2, "seconds");
    expect_exit("", "--cors-origin 'https://a\nb: c'", 2, "a\\x0ab");
    static const char *const NO_ORIGINS[] = {"",
                                             "a.example",
                                             "https://",
                                             "https://a.example/",
                                             "https://a,",
                                             ",https://a",
                                             "https://a,,https://b",
                                             "https://a,*",
                                             "https://a, https://b",
                                             "https://a,https://b/c"};
    for (size_t i = 0; i < COUNT_OF(NO_ORIGINS); i++)
        expect_exit("", text_of("--cors-origin '%s'", NO_ORIGINS[i]), 2, "one origin");
    expect_exit("GRIDSOLVE_DRAIN=-1", "", 2, "GRIDSOLVE_DRAIN");
    expect_exit("GRIDSOLVE_ACCESS_LOG=perhaps", "", 2, "on or off");
}

TEST(an_origin_that_no_browser_can_match_is_pointed_out) {
    start_server("");
    /* The port is taken, so each of these ends as soon as it has read its options. */
    static const char *const ORIGINS[] = {"https://a.example", "*", "\"https://a.example\"",
                                          "https://a.example,https://*.example.org"};
    for (size_t i = 0; i < COUNT_OF(ORIGINS); i++) {
        char *output = NULL;
        int status = run_command(text_of("GRIDSOLVE_CORS_ORIGIN='%s' '%s' --port %d", ORIGINS[i],
                                         built("gridsolve"), server_port),
                                 &output);
        expect(status == 1 && !strstr(output, "cors-origin") == (i < 2), "%s", output);
    }
}

TEST(variables_count_and_flags_win) {
    start_command(text_of(
        "env PORT=0 GRIDSOLVE_PORT=tcp://127.0.0.1:80 GRIDSOLVE_CORS_ORIGIN=https://a.example "
        "GRIDSOLVE_TIME_LIMIT=bad '%s' --time-limit=0.05",
        built("gridsolve")));
    ck_assert_int_ne(server_port, 8080);
    response *r = get(text_of("/nmover?n=%s", semiprime(300, 1)));
    ck_assert(r->status == 422 || r->status == 503);
    ck_assert_str_eq(header_of(r, "Access-Control-Allow-Origin"), "https://a.example");
}

TEST(a_port_in_use_and_the_health_check) {
    start_server("");
    const char *here = text_of("GRIDSOLVE_PORT=%d PORT=bad", server_port);
    expect_exit(here, "", 1, "already in use");
    expect_exit(here, "--healthcheck", 0, "");
    kill(server_pid, SIGINT);
    ck_assert_int_eq(await_exit(), 0);
    expect_exit(here, "--healthcheck", 1, "cannot reach");
}

TEST(stopping_answers_every_accepted_request) {
    start_server("--workers 1 --time-limit 3 --client-timeout 1000");
    int idle = open_with(""),
        uploading = open_with("POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 4\r\n\r\nn=");
    int working = open_get(text_of("/nmover?n=%s", semiprime(300, 1)));
    int unread = open_post("/coverage?n=20000&x=1", array_of("{}", 300));
    eventually(metric("jobs_running{lane=\"factoring\"}") == 1);
    kill(server_pid, SIGTERM);
    eventually(is_closed(idle));
    ck_assert_int_eq(get("/healthz")->status, 0);
    send_text(uploading, "10");
    response *r = finish_reply(uploading);
    expect_field(r, "fraction", "1/2");
    ck_assert_str_eq(header_of(r, "Connection"), "close");
    expect_problem(finish_reply(working), 422, "time_limit", "", "");
    ck_assert_int_eq(finish_reply(unread)->status, 200);
    ck_assert_int_eq(await_exit(), 0);
}

TEST(draining_serves_on_and_a_second_signal_ends_it) {
    start_server("--drain 1000");
    kill(server_pid, SIGTERM);
    eventually(get("/healthz")->status == 503);
    expect_field(get("/nmover?n=10"), "fraction", "1/2");
    expect_exit("", text_of("--healthcheck --port %d", server_port), 1, "/healthz");
}

TEST(metrics_count_by_route_and_status) {
    start_server("--threads 3");
    for (int i = 0; i < 5; i++)
        finish_reply(open_get("/nmover/?n=5"));
    get("/nmover?n=x");
    get("/made-up");
    ck_assert_int_eq(metric("requests_total{route=\"/nmover\",status=\"200\"}"), 5);
    ck_assert_int_eq(metric("requests_total{route=\"/nmover\",status=\"400\"}"), 1);
    ck_assert_int_eq(metric("requests_total{route=\"none\",status=\"404\"}"), 1);
    ck_assert_int_eq(metric("request_duration_seconds_bucket{route=\"/nmover\",le=\"+Inf\"}"), 6);
    ck_assert(!strstr(get("/metrics")->body, "made-up"));
    post("/nmover", JSON, "[0,5,\"x\"]");
    ck_assert_int_eq(metric("failed_rows_total{route=\"/nmover\"}"), 2);
    ck_assert_int_eq(metric("failed_rows_total{route=\"/walk\"}"), 0);
    ck_assert_int_eq(
        metric(text_of("build_info{version=\"%s\"}", field_of(get("/healthz"), "version"))), 1);
}

TEST(the_access_log_is_one_json_line_a_request) {
    const char *path = text_of("%s/log", scratch_folder());
    start_server(text_of("--access-log 2>'%s'", path));
    response *answer = get("/nmover?n=5");
    finish_reply(open_get("/\"\\\x1B\xFF"));
    char *rest = file_text(path);
    response first = {.body = strsep(&rest, "\n")}, second = {.body = strsep(&rest, "\n")};
    ck_assert_str_eq(rest, "");
    expect_field(&first, "client", "127.0.0.1");
    expect_field(&first, "method", "GET");
    expect_field(&first, "target", "/nmover?n=5");
    expect_field(&first, "bytes", text_of("%zu", answer->length));
    expect_field(&second, "target", "/\"\\\\x1b\\xff");
    expect_field(&second, "status", "404");
    ck_assert(!strstr(first.body, "request_id") && !strstr(first.body, "forwarded_for"));
    cJSON_Delete(first.json);
    cJSON_Delete(second.json);
}

TEST(the_access_log_has_what_proxies_say_in_a_line_that_a_pipe_keeps_whole) {
    const char *path = text_of("%s/log", scratch_folder()), *junk = repeated("\xFF", 1000);
    start_server(text_of("--access-log 2>'%s'", path));
    send_request((request){
        .method = "GET",
        .target = "/coverage?n=15000&x=5",
        .headers = {"x-request-id: a\"1", "X-Forwarded-For: a, b", "X-Forwarded-For: c"}});
    finish_reply(open_with(
        text_of("%s /%s HTTP/1.1\r\nHost: test\r\nX-Request-Id: %s\r\nX-Forwarded-For: %s\r\n\r\n",
                repeated("M", 1000), junk, junk, junk)));
    char *rest = file_text(path);
    response first = {.body = strsep(&rest, "\n")};
    expect_field(&first, "request_id", "a\"1");
    expect_field(&first, "forwarded_for", "a, b, c");
    expect(strstr(rest, "forwarded_for") && strlen(rest) <= PIPE_BUF, "%s", rest);
    cJSON_Delete(first.json);
}
