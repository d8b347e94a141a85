/* Every way of asking gets the same reply. */
#include "http/client.h"

static void expect_share_of_10(response *r, const char *how) {
    expect(r->status == 200 && strcmp(r->body, get("/nmover?n=10")->body) == 0, "%s: %s", how,
           r->body);
}

TEST(numbers_in_a_query) {
    static const char *const QUERIES[] = {
        "N=10",      "n=10.0",   "n=10.",   "n=010",   "n=1e1",        "n=1E+1",
        "n=1e%2B1",  "n=100e-1", "n=%2B10", "n=+10+",  "n=20/2",       "n=-20/-2",
        "n=2.5/.25", "n=.1e2",   "%6e=10",  "&n=10&&", "n=10&_=1&_=2", "n=10&id="};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++)
        expect_share_of_10(get(text_of("/nmover?%s", QUERIES[i])), QUERIES[i]);
    expect_share_of_10(get("/nmover/?n=10"), "trailing slash");
    expect_share_of_10(get("http://localhost/nmover?n=10"), "absolute target");
    expect_share_of_10(get(text_of("/nmover?%sn=10", repeated("_&", 4000))), "many arguments");
    expect_field(get("/walk?x=%E2%88%921&y=.5&d=0&digits="), "exact",
                 "{\"x\":\"-1\",\"y\":\"0.5\"}");
}

TEST(bodies_of_any_content_type) {
    static const char *const TYPES[] = {JSON, "Application/JSON; charset=utf-8", FORM, "text/plain",
                                        ""};
    const char *bodies[] = {"{\"n\":10}",
                            "{\"N\":\" 10 \"}",
                            "\r\n{ \"n\" : 1.0e1 }\r\n",
                            "\uFEFF{\"n\":10}",
                            "{\"\\u006e\":\"\\u0031\\u0030\",\"id\":null}",
                            text_of("{\"n\":%s10}", repeated(" ", 50000))};
    start_server("");
    for (size_t type = 0; type < COUNT_OF(TYPES); type++) {
        for (size_t i = 0; i < COUNT_OF(bodies); i++)
            expect_share_of_10(post("/nmover", TYPES[type], bodies[i]), bodies[i]);
        expect_share_of_10(post("/nmover?n=10", TYPES[type], ""), "empty body");
    }
    expect_share_of_10(post("/nmover", FORM, "\uFEFFn=10\r\n"), "form");
    expect_share_of_10(
        send_request((request){"POST", "/nmover", {"Transfer-Encoding: chunked"}, "n=10", 0}),
        "chunked");
    expect_field(post("/coverage?n=8", JSON, "{\"x\":4,\"digits\":null}"), "covered", "309");
}

TEST(utf16_with_a_byte_order_mark) {
    static const char LITTLE[] = "\xFF\xFE{\0\"\0n\0\"\0:\0"
                                 "5\0,\0\"\0i\0d\0\"\0:\0\"\0\x3D\xD8\x00\xDE\"\0}\0";
    char big[sizeof LITTLE] = "";
    for (size_t i = 0; i < sizeof LITTLE - 1; i++)
        big[i] = LITTLE[i ^ 1];
    start_server("");
    expect_field(send_request((request){"POST", "/nmover", {NULL}, LITTLE, sizeof LITTLE - 1}),
                 "id", "\U0001F600");
    expect_field(send_request((request){"POST", "/nmover", {NULL}, big, sizeof big - 1}), "id",
                 "\U0001F600");
    expect_problem(send_request((request){"POST", "/nmover", {NULL}, LITTLE, sizeof LITTLE}), 400,
                   "invalid_json", "", "column");
}

TEST(json_numbers_keep_every_digit) {
    start_server("");
    expect_field(post("/nmover", JSON, "{\"n\":9007199254740993}"), "n", "9007199254740993");
    const char *decimal = text_of("0.%s", repeated("123456789", 100));
    expect_field(post("/walk", JSON, text_of("{\"x\":1e400,\"y\":0,\"d\":%s}", decimal)), "exact.y",
                 decimal);
    expect_field(get(text_of("/nmover?n=%s", repeated("9", 1000))), "fraction", "0");
}

TEST(an_id_comes_back_as_text) {
    start_server("");
    expect_field(get("/nmover?n=5&ID=%C3%A9%22%3C%5C%0A"), "id", "\u00E9\"<\\\n");
    expect_field(post("/nmover", JSON, "{\"n\":5,\"id\":12345678901234567890.50}"), "id",
                 "12345678901234567890.50");
    expect_field(post("/nmover", JSON, "{\"n\":5,\"id\":\"\\ud83d\\ude00\\/\"}"), "id",
                 "\U0001F600/");
    ck_assert(strstr(get("/nmover?n=5&id=a%00b")->body, "\"id\":\"a\\u0000b\""));
    expect_field(get(text_of("/nmover?n=5&id=%s", repeated("i", 100))), "id", repeated("i", 100));
}

TEST(head_keep_alive_and_caching) {
    start_server("");
    response *full = get("/nmover?n=5"),
             *head = send_request((request){.method = "HEAD", .target = "/nmover?n=5"});
    ck_assert(head->status == 200 && head->length == 0);
    ck_assert_str_eq(header_of(head, "Content-Length"), header_of(full, "Content-Length"));
    ck_assert_str_eq(header_of(full, "Content-Type"), JSON);
    ck_assert_str_eq(header_of(full, "Cache-Control"), "public, max-age=86400");
    ck_assert_str_eq(header_of(full, "X-Content-Type-Options"), "nosniff");
    ck_assert_int_eq(get("/nope")->new_connections + post("/nope", JSON, "{}")->new_connections +
                         get("/coverage?n=90000&x=5")->new_connections +
                         get("/healthz")->new_connections,
                     0);
}

TEST(cors) {
    start_server("--cors-origin https://example.org");
    response *preflight = send_request((request){.method = "OPTIONS", .target = "/walk"});
    ck_assert_int_eq(preflight->status, 204);
    ck_assert(strstr(header_of(preflight, "Access-Control-Allow-Methods"), "POST"));
    ck_assert_str_eq(header_of(preflight, "Access-Control-Allow-Headers"), "Content-Type");
    ck_assert_str_eq(header_of(preflight, "Access-Control-Allow-Origin"), "https://example.org");
    ck_assert_str_eq(header_of(get("/nope"), "Access-Control-Allow-Origin"), "https://example.org");
}
