/* Bad input gets a problem that names the cause. */
#include "http/client.h"

TEST(the_suggested_tile_is_on_every_board) {
    start_server("");
    const char *suggested = strstr(field_of(get("/coverage?n=1&x="), "detail"), "x=");
    expect_field(get(text_of("/coverage?n=1&%s", suggested)), "percent", "100");
}

/* In this charset one byte can be four letters of three bytes each. */
TEST(a_body_that_is_too_long_once_converted_is_told_so) {
    start_server("--time-limit 200");
    expect_problem(
        post("/nmover", "text/csv; charset=TSCII", text_of("n,a\n5,%s", repeated("\x82", 8000000))),
        422, "limit_exceeded", "", "converted");
}

TEST(values_that_are_no_number) {
    static const char *const CASES[][2] = {{"abc", "like 5"},        {"42,234", "comma"},
                                           {"1+2", "space"},         {"0x10", "hexadecimal"},
                                           {"NaN", "finite"},        {"-Infinity", "finite"},
                                           {"1/0", "zero"},          {"2^^3", "like 5"},
                                           {"1%C2%A00", "operator"}, {"&n=5", "twice"},
                                           {"1e", "like 5"},         {"--1", "like 5"},
                                           {".", "like 5"},          {"10+200", "\"10+200\""},
                                           {"fib10", "fib(10)"},     {"1.000.000", "one point"},
                                           {"1//3", "like 5"},       {"12%0034", "12\\x0034"},
                                           {"%ff%C3", "\\xff\\xc3"}, {"5.5", "whole"},
                                           {"0", "at least 1"},      {"1&N=2", "twice"}};
    static const char *const JSON_CASES[][2] = {
        {"true", "boolean"},         {"[5,6]", "array"},         {"{}", "object"},
        {"\"1e 1\"", "character 3"}, {"\"1\\u00002\"", "\\x00"}, {"1,\"n\":1", "twice"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(get(text_of("/nmover?n=%s", CASES[i][0])), 400, "invalid_parameter", "n",
                       CASES[i][1]);
    for (size_t i = 0; i < COUNT_OF(JSON_CASES); i++)
        expect_problem(post("/nmover", JSON, text_of("{\"n\":%s}", JSON_CASES[i][0])), 400,
                       "invalid_parameter", "n", JSON_CASES[i][1]);
    expect_problem(post("/nmover?n=1", JSON, "{\"n\":1}"), 400, "invalid_parameter", "n", "twice");
    expect_problem(post("/nmover", JSON, text_of("{\"n\":%s}", array_of("1", 5000))), 400,
                   "invalid_parameter", "n", "batch");
    expect_problem(post("/nmover", JSON, "7"), 400, "invalid_parameter", "", "object");
    expect_problem(get(text_of("/nmover?n=%s", repeated("%C3%A9", 200))), 400, "invalid_parameter",
                   "n", text_of("\"%s...\"", repeated("\u00E9", 60)));
}

TEST(parameters_out_of_range_missing_or_unknown) {
    static const char *const CASES[][4] = {
        {"/coverage?n=8&x=9", "invalid_parameter", "x", "x must be between 1 and n (8); got 9"},
        {"/coverage?n=8&x=18446744073709551620", "invalid_parameter", "x", "between"},
        {"/coverage?n=8&x=4&digits=1001", "invalid_parameter", "digits", "0 and 1000"},
        {"/coverage/board?square=i1", "invalid_parameter", "square", "off the board"},
        {"/coverage/board?square=a0", "invalid_parameter", "square", "like d4"},
        {"/coverage/board?square=a1&left=0", "invalid_parameter", "square", "not both"},
        {"/coverage/board?left=0&bottom=7&size=2", "invalid_parameter", "bottom", "height of 9"},
        {"/coverage/board?square=a1&size=9", "invalid_parameter", "size", "off the board"},
        {"/nmover/moves?n=5&limit=-1", "invalid_parameter", "limit", "0 and 100000"},
        {"/nmover/route?n=5&x=1.5&y=0", "invalid_parameter", "x", "whole"},
        {"/nmover.svg?n=5&radius=51", "invalid_parameter", "radius", "1 and 50"},
        {"/nmover?n=5&id=%ff", "invalid_parameter", "id", "UTF-8"},
        {"/walk?x=1&y=1&d=", "missing_parameter", "d", "required"},
        {"/nmover/route?n=5&x=1", "missing_parameter", "y", "required"},
        {"/nmover.svg?n=5&x=1", "missing_parameter", "y", "both"},
        {"/coverage/board", "missing_parameter", "square", "left and bottom"},
        {"/coverage/board?left=1", "missing_parameter", "bottom", "left and bottom"},
        {"/coverage?n=8&x=4&digit=3", "unknown_parameter", "digit", "n, x, digits, id"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(get(CASES[i][0]), 400, CASES[i][1], CASES[i][2], CASES[i][3]);
    expect_problem(get(text_of("/nmover?n=5&id=%s", repeated("i", 101))), 400, "invalid_parameter",
                   "id", "100 bytes");
}

TEST(sound_questions_past_a_limit) {
    start_server("");
    expect_problem(get("/coverage?n=1000001&x=1"), 422, "limit_exceeded", "n", "1000000");
    expect_problem(get("/nmover?n=1e99999999999999999999"), 422, "limit_exceeded", "n", "exponent");
    expect_problem(get("/walk?x=1&y=1&d=1e-1001"), 422, "limit_exceeded", "d", "exponent");
    expect_problem(get("/nmover?n=1e1000"), 422, "limit_exceeded", "n", "1000 digits");
    expect_problem(get(text_of("/walk?x=1&y=1&d=%s/%s", repeated("7", 500), repeated("3", 1001))),
                   422, "limit_exceeded", "d", "1000 digits");
    /* 5^900 times eight other primes: 115,000 pairs of 900 digits. */
    expect_problem(get("/nmover/moves?n=2294586410077e900&limit=100000"), 422, "limit_exceeded", "",
                   "64 MiB");
}

TEST(bad_json) {
    static const char *const CASES[][2] = {{"{\"n\":10,}", "column 8: remove the trailing comma"},
                                           {"[{\"n\":1}, ]", "trailing comma"},
                                           {"// x\n{\"n\":10}", "comment"},
                                           {"{\"n\":10/* x */}", "comment"},
                                           {"```json\n{}\n```", "fence"},
                                           {"'{n:10}'", "Windows cmd"},
                                           {"{'n':10}", "single quotes"},
                                           {"{n:10}", "double quotes"},
                                           {"{\u201Cn\u201D:1}", "curly"},
                                           {" \n", "empty"},
                                           {"{\n\"\u00E9\" 10}", "line 2, column 5"},
                                           {"{\"n\":10} x", "after the end"},
                                           {"{\"n\":1},{\"n\":2}", "between [ and ]"},
                                           {"[][]", "after the end"},
                                           {"{\"n\":007}", "number"},
                                           {"{\"n\":1.}", "number"},
                                           {"{\"n\":1/3}", "in quotes"},
                                           {"{\"n\":NaN}", "write null"},
                                           {"{\"n\":1,234}", "no comma"},
                                           {"{\"n\":0x10}", "no such number"},
                                           {"{\"n\":five}", "value"},
                                           {"\xFF\xFE[", "--data-binary"},
                                           {"\x1F\x8B", "compressed"},
                                           {"{\"n\":\"\\x\"}", "escape"},
                                           {"{\"n\":\"\\u12\"}", "four"},
                                           {"{\"n\":\"\t\"}", "control"},
                                           {"{\"n\":\"\xC0\x80\"}", "UTF-8"},
                                           {"{\"n\":10", "ends too early"},
                                           {"[{\"n\":1},{\"n\":2]", "comma or }"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(post("/nmover", JSON, CASES[i][0]), 400, "invalid_json", "", CASES[i][1]);
    expect_problem(post("/nmover", FORM, "'{n:10}'"), 400, "unknown_parameter", "'{n:10}'",
                   "Windows cmd");
}

TEST(mistakes_with_curl) {
    start_server("");
    expect_problem(post("/nmover", FORM, "batch.json"), 400, "unknown_parameter", "batch.json",
                   "put @");
    expect_problem(post("/nmover", FORM, "105"), 400, "unknown_parameter", "105", "--data-binary");
    expect_problem(post("/nmover", FORM, "--Content-Disposition=n"), 400, "unknown_parameter",
                   "--Content-Disposition", "Content-Type");
}

TEST(routes_and_methods) {
    start_server("");
    expect_problem(get("/nope"), 404, "not_found", "", "GET /");
    /* Newer versions of libmicrohttpd refuse this before we see it. */
    response *cut = get("/nmover%00x?n=5");
    if (cut->status != 400)
        expect_problem(cut, 404, "not_found", "", "/nmover%00x");
    response *r = send_request((request){.method = "DELETE", .target = "/walk"});
    expect_problem(r, 405, "method_not_allowed", "", "DELETE");
    ck_assert_str_eq(header_of(r, "Allow"), "GET, HEAD, POST, OPTIONS");
    ck_assert_str_eq(header_of(post("/healthz", JSON, "{}"), "Allow"), "GET, HEAD, OPTIONS");
}

static response *post_nested(size_t levels) {
    return post(
        "/nmover", JSON,
        text_of("{\"n\":5,\"_\":%s%s}", repeated("[", levels - 1), repeated("]", levels - 1)));
}

TEST(requests_that_are_too_large) {
    start_server("");
    const char *longest = text_of("/nmover?n=5%s", repeated("&", 8192 - strlen("/nmover?n=5")));
    ck_assert_int_eq(get(longest)->status, 200);
    expect_problem(get(text_of("%s&", longest)), 414, "too_large", "", "8 KiB");
    ck_assert_int_eq(post_nested(16)->status, 200);
    expect_problem(post_nested(17), 413, "too_large", "", "16 levels");
    expect_problem(post("/nmover", JSON, repeated("[", 100000)), 413, "too_large", "", "16 levels");

    const char *largest = text_of("n=5%s", repeated(" ", (8 << 20) - 3)),
               *over = text_of("%s ", largest);
    ck_assert_int_eq(post("/nmover", FORM, largest)->status, 200);
    const char *const WAYS[] = {"Expect:", "Expect: 100-continue", "Transfer-Encoding: chunked"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        expect_problem(send_request((request){"POST", "/nmover", {WAYS[i]}, over, 0}), 413,
                       "too_large", "", "8 MiB");
    expect_problem(
        finish_reply(open_with(
            "POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 99999999999\r\n\r\n")),
        413, "too_large", "", "8 MiB");
}
