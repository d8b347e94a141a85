/* Each route's reply, to the byte. */
#include "http/client.h"

TEST(walk) {
    start_server("");
    expect_body(get("/walk?x=1&y=1&d=81.42"),
                "{\"x\":-0.42,\"y\":1,\"exact\":{\"x\":\"-0.42\",\"y\":\"1\"},\"radius\":\"1\"}");
    expect_body(get("/walk?x=1&y=0&d=-1/3"), "{\"x\":1,\"y\":-0.33333333333333333,\"exact\":{\"x\":"
                                             "\"1\",\"y\":\"-1/3\"},\"radius\":\"1\"}");
    expect_body(
        get("/walk?x=1&y=0&d=-0.001&digits=2"),
        "{\"x\":1.00,\"y\":0.00,\"exact\":{\"x\":\"1\",\"y\":\"-0.001\"},\"radius\":\"1\"}");
    expect_field(get("/walk?x=0.1&y=0.1&d=1e15"), "exact", "{\"x\":\"0.1\",\"y\":\"0.1\"}");
    expect_field(get("/walk?x=-0&y=0&d=5"), "exact", "{\"x\":\"0\",\"y\":\"0\"}");
}

TEST(nmover) {
    start_server("");
    expect_body(get("/nmover?n=10"),
                "{\"n\":\"10\",\"fraction\":\"1/"
                "2\",\"numerator\":\"1\",\"denominator\":\"2\",\"proportion\":0.5}");
    expect_body(get("/nmover?n=3"), "{\"n\":\"3\",\"fraction\":\"0\",\"numerator\":\"0\","
                                    "\"denominator\":\"1\",\"proportion\":0}");
    expect_field(get("/nmover?n=5"), "fraction", "1");
    expect_field(get("/nmover?n=1e30"), "fraction", "1/1073741824");
}

TEST(moves) {
    start_server("");
    expect_body(get("/nmover/moves?n=25"),
                "{\"n\":\"25\",\"move_count\":\"12\",\"pair_count\":\"2\",\"pairs\":[[\"0\",\"5\"],"
                "[\"3\",\"4\"]],\"truncated\":false}");
    expect_body(get("/nmover/moves?n=25&limit=0"),
                "{\"n\":\"25\",\"move_count\":\"12\",\"pair_count\":\"2\",\"pairs\":[],"
                "\"truncated\":true}");
    expect_field(get("/nmover/moves?n=25&limit=2"), "truncated", "false");
    expect_field(get("/nmover/moves?n=3"), "move_count", "0");
    expect_field(get("/nmover/moves?n=1e999"), "pair_count", "500");
}

TEST(route) {
    start_server("");
    expect_body(get("/nmover/route?n=5&x=-4&y=2"),
                "{\"n\":\"5\",\"reachable\":true,\"moves\":\"2\",\"optimal\":true,\"lower_bound\":"
                "\"2\",\"route\":[{\"dx\":\"-2\",\"dy\":\"1\",\"times\":\"2\"}]}");
    expect_body(get("/nmover/route?n=2&x=1&y=0"), "{\"n\":\"2\",\"reachable\":false}");
    expect_body(get("/nmover/route?n=3&x=0&y=0"), "{\"n\":\"3\",\"reachable\":false}");
    expect_field(get("/nmover/route?n=5&x=0&y=0"), "route", "[]");
    expect_field(get("/nmover/route?n=761&x=731&y=731"), "moves", "58");
    expect_field(get("/nmover/route?n=5&x=4e50&y=0"), "moves", text_of("2%s", repeated("0", 50)));
    expect_field(get("/nmover/route?n=5525&x=18&y=7"), "moves", "3");
    expect_field(get("/nmover/route?n=1000033&x=1&y=0"), "optimal", "true");
    expect_field(get("/nmover/route?n=1000000030000000189&x=1&y=0"), "optimal", "false");
    expect_field(get(text_of("/piece/route?piece=1,1%s&x=1&y=0", repeated("0", 999))), "moves",
                 text_of("1%s1", repeated("0", 998)));
}

TEST(why) {
    static const char *const CASES[][2] = {
        {"1", "every cell"},
        {"7", "N leaves remainder 3"},
        {"14", "halved until it is odd"},
        {"189", "The prime 3 leaves remainder 3 when divided by 4, and divides N 3 times"},
        {"10", "where x + y is even"},
        {"36",
         "multiples of 6, since every move is like that. That comes from 2^2 \u00D7 3^2 in N"},
        {"90", "multiples of 3 and x + y is a multiple of 6"},
        {"18446744073709551617", "The move (1, 4294967296)"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *reason = field_of(get(text_of("/nmover/why?n=%s", CASES[i][0])), "reason");
        expect(strstr(reason, CASES[i][1]), "%s", reason);
    }
    response *r = get("/nmover/why?n=2100");
    expect_field(r, "factors",
                 "[{\"prime\":\"2\",\"exponent\":2},{\"prime\":\"3\",\"exponent\":1}]");
    expect_field(r, "unfactored", "175");
    expect_field(get(text_of("/nmover?n=1%s36", repeated("0", 598))), "fraction", "1/4");
    ck_assert(strstr(get("/nmover?n=9&digits=3")->body, "\"proportion\":0.111}"));
}

TEST(coverage) {
    start_server("");
    expect_body(get("/coverage?n=8&x=4"),
                "{\"n\":8,\"x\":4,\"percent\":43.28,\"covered\":\"309\",\"total\":\"714\","
                "\"board\":{\"width\":\"34\",\"height\":\"21\"},\"tile\":{\"left\":\"21\","
                "\"bottom\":\"5\",\"size\":\"3\"}}");
    ck_assert(strstr(get("/coverage?n=5&x=1")->body, "\"percent\":47.50,"));
    ck_assert(strstr(get("/coverage?n=5&x=1&digits=0")->body, "\"percent\":48,"));
    expect_body(get("/coverage/board?square=H8"),
                "{\"percent\":34.38,\"covered\":\"22\",\"total\":\"64\",\"board\":{\"width\":\"8\","
                "\"height\":\"8\"},\"tile\":{\"left\":\"7\",\"bottom\":\"7\",\"size\":\"1\"}}");
    expect_field(get("/coverage/board?width=34&height=21&square=v6&size=3"), "covered", "309");
    expect_field(get("/coverage/board?width=34&height=21&left=21&bottom=5&size=3"), "covered",
                 "309");
    response *largest = get("/coverage?n=1000000&x=1000000");
    ck_assert_uint_eq(strlen(field_of(largest, "total")), 417975);
    ck_assert(strcmp(field_of(largest, "covered"), field_of(largest, "total")) == 0);
}

TEST(pages) {
    start_server("");
    expect_field(get("/healthz"), "status", "ok");
    ck_assert(strcmp(get("/openapi.yaml")->body, file_text("openapi.yaml")) == 0);
    response *page = send_request((request){"GET", "/", .headers = {"Accept: text/html,*/*"}});
    ck_assert(strcmp(page->body, file_text("src/web/index.html")) == 0);
    ck_assert(strstr(header_of(page, "Content-Security-Policy"), "default-src 'none'"));

    response *index = get("/");
    ck_assert_str_eq(header_of(index, "Vary"), "Accept");
    int routes = 0;
    for (const char *example; *(example = field_of(index, text_of("routes.%d.example", routes)));
         routes++)
        expect(get(example)->status == 200, "%s", example);
    ck_assert_int_ge(routes, 14);
}
