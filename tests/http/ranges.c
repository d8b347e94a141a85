#include "http/client.h"

TEST(the_values_of_a_range) {
    static const char *const CASES[][2] = {{"1..3", "1\n2\n3\n"},
                                           {"5..5", "5\n"},
                                           {"-1..1.9", "-1\n0\n1\n"},
                                           {"0..0.3:.1", "0\n0.1\n0.2\n0.3\n"},
                                           {"1/6..1:1/4", "1/6\n5/12\n2/3\n11/12\n"},
                                           {"2^3+1..2^4:3!", "9\n15\n"},
                                           {"+1e+1+..+11+:+1+", "10\n11\n"},
                                           {"1,000,000..1_000_001", "1000000\n1000001\n"},
                                           {"1..2:1e999", "1\n"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_str_eq(
            get(text_of("/walk?y=0&d=0&format=text&fields=input.x&x=%s", CASES[i][0]))->body,
            CASES[i][1]);
    const char *rows = get("/nmover?n=1..2&fields=fraction")->body;
    ck_assert_str_eq(rows, "[{\"input\":{\"n\":\"1\"},\"fraction\":\"1\"},"
                           "{\"input\":{\"n\":\"2\"},\"fraction\":\"1/2\"}]\n");
    ck_assert_str_eq(post("/nmover?fields=fraction", JSON, "{\"n\":\"1..2\"}")->body, rows);
    ck_assert_str_eq(post("/nmover", FORM, "n=1..2&fields=fraction")->body, rows);
}

TEST(several_ranges_give_every_combination_in_the_routes_order) {
    start_server("");
    const char *expected = "";
    for (int n = 1; n <= 26; n += 5)
        for (int x = -1; x <= 1; x++)
            for (int y = 9; y <= 10; y++)
                expected = text_of(
                    "%s%d %d %d %s", expected, n, x, y,
                    get(text_of("/nmover/route?n=%d&x=%d&y=%d&format=text", n, x, y))->body);
    ck_assert_str_eq(get("/nmover/route?y=9..10&n=1..30:5&x=-1..1&format=text")->body, expected);
}

TEST(a_wrong_value_fails_only_its_row) {
    start_server("");
    response *r = get("/nmover?n=0..1:1/2");
    expect_field(r, "0.error.detail", "n must be at least 1; got 0");
    expect_field(r, "1.input.n", "0.5");
    expect_field(r, "1.error.parameter", "n");
    expect_field(r, "2.fraction", "1");
    ck_assert_str_eq(header_of(r, "Failed-Items"), "2");
    ck_assert_str_eq(header_of(r, "Cache-Control"), "no-store");
    ck_assert_str_eq(header_of(get("/nmover?n=1..2"), "Cache-Control"), "public, max-age=86400");

    r = get("/walk?y=0&d=0&x=1/3^5000..1.5/7^2000:1/7^2000");
    expect_field(r, "0.error", "");
    expect_field(r, "1.error.code", "limit_exceeded");
}

TEST(ranges_that_are_refused) {
    static const char *const CASES[][2] = {
        {"1...5", "three dots"}, {"5..1", "below its start"}, {"1..5:0", "above 0"},
        {"1..5:-1", "above 0"},  {"1..", "like 1..10"},       {"..5", "like 1..10"},
        {"1..5:", "like 1..10"}, {"1..2..3", "like 1..10"},   {"1..5:1:1", "not a number"},
        {"2^3..10+200", "%2B"},  {"1..1,000", "comma"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(get(text_of("/nmover?n=%s", CASES[i][0])), 400, "invalid_parameter", "n",
                       CASES[i][1]);
    expect_problem(get("/coverage?n=1..5"), 400, "missing_parameter", "x", "required");
    expect_problem(get("/coverage.svg?n=8&x=1..2"), 400, "invalid_parameter", "x", "range");
    expect_problem(post("/coverage?x=1..2", JSON, "[{\"n\":8}]"), 400, "invalid_parameter", "x",
                   "range");
    expect_problem(post("/coverage?x=1..2", FORM, "n\n8\n"), 400, "invalid_parameter", "x",
                   "range");
    expect_field(post("/nmover", JSON, "[\"1..2\"]"), "0.error.code", "invalid_parameter");
    expect_field(post("/nmover", FORM, "n\n1..2\n"), "0.error.code", "invalid_parameter");
}

TEST(the_most_rows) {
    start_server("--time-limit 200");
    response *r = get("/nmover?n=1..100000&format=text");
    ck_assert_str_eq(header_of(r, "Failed-Items"), "0");
    ck_assert(strstr(r->body, "\n100000 1/32\n"));
    expect_problem(get("/nmover?n=1..100001"), 422, "limit_exceeded", "n", "100000");
    expect_problem(get("/nmover?n=1..2^64+1"), 422, "limit_exceeded", "n", "100000");
    expect_problem(get("/walk?x=1..11&y=1..9091&d=1"), 422, "limit_exceeded", "", "100000");
    expect_problem(get("/walk?x=1..2^32&y=1..2^32&d=1"), 422, "limit_exceeded", "", "100000");
    expect_problem(get("/walk?x=10^3999..10^3999+99999&y=1&d=1"), 422, "limit_exceeded", "",
                   "64 MiB");
}

TEST(a_range_has_to_be_the_whole_value) {
    start_server("");
    expect_problem(get("/nmover?n=2^(1..5)%2B1"), 400, "invalid_parameter", "n", "whole value");
    expect_problem(get("/nmover?n=fib(1..9)"), 400, "invalid_parameter", "n", "whole value");
    expect_problem(get("/nmover?n=2^(1..5"), 400, "invalid_parameter", "n", "close the bracket");
    ck_assert_str_eq(get("/nmover?n=(1)..(2)&format=text")->body, "1 1\n2 1/2\n");
}
