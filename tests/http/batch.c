#include "http/client.h"

#include <stdlib.h>

static const char *without_line_end(const response *r) {
    return text_of("%.*s", (int)r->length - 1, r->body);
}

TEST(items_stand_alone) {
    start_server("");
    response *r = post("/nmover", JSON,
                       "[{\"n\":10}, {\"n\":\"x\",\"id\":2}, true, {\"id\":\"}\"}, [], {\"n\":5}]");
    ck_assert_int_eq(r->status, 200);
    ck_assert_str_eq(header_of(r, "Failed-Items"), "4");
    ck_assert_str_eq(header_of(r, "Access-Control-Expose-Headers"), "Failed-Items");
    expect_field(r, "0.fraction", "1/2");
    expect_field(r, "1.id", "2");
    expect_field(r, "1.error.parameter", "n");
    expect_field(r, "2.error.code", "invalid_parameter");
    expect_field(r, "2.id", "");
    expect_field(r, "3.error.code", "missing_parameter");
    expect_field(r, "3.id", "}");
    expect_field(r, "5.fraction", "1");
    expect_body(post("/nmover", JSON, " [ ] "), "[]");
    expect_body(post("/nmover", LINES, ""), "[]");
}

TEST(files_as_tools_save_them) {
    static const char *const FILES[] = {
        "{\"n\":10}\n{\"n\":5}\n", "\uFEFF\r\n{\"N\":\"10\"}\r\n\r\n{\"n\":5.0}\r\n\r\n",
        "{\"n\":10}{\"n\":5}", "[\n  {\n    \"n\": 10\n  },\n  {\n    \"n\": 5\n  }\n]\n"};
    static const char *const TYPES[] = {JSON, LINES, "application/jsonl", FORM};
    start_server("");
    const char *clean = post("/nmover", JSON, "[{\"n\":10},{\"n\":5}]")->body;
    for (size_t i = 0; i < COUNT_OF(FILES) * COUNT_OF(TYPES); i++)
        ck_assert_str_eq(
            post("/nmover", TYPES[i % COUNT_OF(TYPES)], FILES[i / COUNT_OF(TYPES)])->body, clean);
    expect_field(post("/nmover", LINES, "{\"n\":10}"), "0.fraction", "1/2");
    expect_field(post("/nmover", LINES, "7\n\"a b\"\n[1]\n{\"n\":10}"), "3.fraction", "1/2");
    expect_field(post("/nmover", LINES, "[1]\n{\"n\":10}"), "1.fraction", "1/2");
}

TEST(the_query_applies_to_every_item) {
    start_server("");
    response *r =
        post("/walk?x=1&y=0", JSON, "[{\"d\":1,\"digits\":3},{\"d\":2},{\"d\":1,\"x\":2}]");
    ck_assert(strstr(r->body, without_line_end(get("/walk?x=1&y=0&d=2"))));
    expect_field(r, "2.error.parameter", "x");
    expect_problem(post("/walk?x=abc&y=0", JSON, "[{\"d\":1}]"), 400, "invalid_parameter", "x",
                   "abc");
}

TEST(order_is_kept_whatever_the_order_of_work) {
    const char *pieces[] = {
        "5", "761", "25", "1e40", semiprime(40, 1), "7", "313", semiprime(40, 3), "1105"};
    start_server("");
    const char *body = "", *expected = "";
    for (int i = 0; i < 300; i++) {
        const char *n = pieces[random_between(0, COUNT_OF(pieces) - 1)];
        long x = random_between(-90, 90), y = random_between(-90, 90);
        body = text_of("%s{\"n\":%s,\"x\":%ld,\"y\":%ld}", body, n, x, y);
        expected =
            text_of("%s,%s", expected,
                    without_line_end(get(text_of("/nmover/route?n=%s&x=%ld&y=%ld", n, x, y))));
    }
    ck_assert(strcmp(post("/nmover/route", JSON, body)->body, text_of("[%s]\n", expected + 1)) ==
              0);
}

TEST(the_longest_batch) {
    start_server("");
    char *body = kept(2000000), *end = body;
    for (int n = 1; n <= 100000; n++)
        end += sprintf(end, "{\"n\":%d}\n", n);
    response *r = post("/nmover", LINES, body);
    ck_assert_str_eq(header_of(r, "Failed-Items"), "0");
    long n = 0;
    for (size_t i = 0; i < r->length; i++)
        if (r->body[i] == '{')
            expect(strtol(r->body + i + strlen("{\"n\":\""), NULL, 10) == ++n, "item %ld", n);
    ck_assert_int_eq(n, 100000);
    expect_problem(post("/nmover", LINES, text_of("%s{}", body)), 413, "too_large", "", "100000");
    expect_problem(post("/nmover", JSON, array_of("0", 100001)), 413, "too_large", "", "100000");
}

TEST(the_reply_limit_holds_before_memory_is_spent) {
    start_server("--time-limit 200");
    response *r = post("/coverage?n=20000&x=19990", JSON, array_of("{}", 10000));
    ck_assert(r->length > 63 << 20 && r->length < 66 << 20);
    expect_field(r, "0.x", "19990");
    expect_field(r, "9999.error.code", "limit_exceeded");
    ck_assert(SANITIZED || server_memory("VmHWM") < 100 << 10);
}

TEST(a_deadline_in_the_middle_keeps_what_was_finished) {
    start_server("--time-limit 2");
    response *r =
        post("/nmover", JSON,
             text_of("[{\"n\":%s,\"id\":\"late\"},{\"n\":%s},{\"n\":%s},{\"n\":1e999},{\"n\":10}]",
                     semiprime(310, 1), semiprime(300, 1), semiprime(45, 3)));
    expect_field(r, "0.error.code", "not_attempted");
    expect_field(r, "0.id", "late");
    expect_field(r, "1.error.code", "time_limit");
    expect_field(r, "2.fraction", "0");
    expect_field(r, "3.numerator", "1");
    expect_field(r, "4.fraction", "1/2");
    ck_assert_str_eq(header_of(r, "Failed-Items"), "2");
}

TEST(a_long_batch_gives_way_and_does_its_easy_items_first) {
    /* Each long number is different, and has to be tested for primality: a minute in all. */
    char *body = kept(8 << 20), *end = body;
    const char *hard = semiprime(300, 1);
    mpz_t n, step;
    mpz_init_set_str(n, hard, 10);
    mpz_pow_ui(n, n, 5);
    mpz_init(step);
    mpz_primorial_ui(step, 200);
    mpz_mul_2exp(step, step, 1);
    for (int i = 0; i < 8000; i++) {
        mpz_add(n, n, step);
        end += gmp_sprintf(end, "{\"n\":%Zd}", n);
    }
    mpz_clears(n, step, NULL);
    stpcpy(end, "{\"n\":10}");

    start_server("--workers 1 --time-limit 5");
    int batch = open_post("/nmover", body);
    eventually(metric("jobs_running{lane=\"compute\"}") == 1);
    ck_assert_int_eq(get("/coverage?n=100000&x=99996")->status, 200);
    ck_assert(!has_news(batch));
    response *r = finish_reply(batch);
    ck_assert(strstr(r->body, "not_attempted"));
    expect_field(r, "8000.fraction", "1/2");
}
