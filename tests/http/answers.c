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
    expect_field(get("/nmover/route?n=1000033&x=1&y=0"), "optimal", "false");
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
