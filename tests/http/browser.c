/* What browsers send: preflights, origins, Accept, and paths spelt in any allowed way. */
#include "http/client.h"

#include <glob.h>

static response *get_with(const char *target, const char *header) {
    return send_request((request){"GET", target, {header}, NULL, 0});
}

static void start_with_company(const char *options) {
    start_server(options);
    open_with("GET /healthz HTTP/1.1\r\n");
}

TEST(a_preflight_succeeds_on_any_path_and_allows_what_it_asks_for) {
    const char *paths[] = {"/nmover", "/walk.svg", "/nmvoer", text_of("/?%s", repeated("x", 9000))};
    start_with_company("");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        response *r =
            send_request((request){"OPTIONS",
                                   paths[i],
                                   {"Access-Control-Request-Headers: authorization,traceparent"},
                                   NULL,
                                   0});
        ck_assert_int_eq(r->status, 204);
        ck_assert_str_eq(header_of(r, "Access-Control-Allow-Headers"), "authorization,traceparent");
        ck_assert_str_eq(header_of(r, "Access-Control-Allow-Origin"), "*");
    }
    response *odd = send_request(
        (request){"OPTIONS", "/nmover", {"Access-Control-Request-Headers: <b>\"a\""}, NULL, 0});
    ck_assert_str_eq(header_of(odd, "Access-Control-Allow-Headers"), "Content-Type");
}

TEST(only_a_listed_origin_is_named) {
    start_with_company("--cors-origin https://a.example,https://b.example");
    response *listed = get_with("/nmover?n=5", "Origin: https://b.example");
    ck_assert_str_eq(header_of(listed, "Access-Control-Allow-Origin"), "https://b.example");
    ck_assert_str_eq(header_of(listed, "Vary"), "Origin");
    const char *others[] = {"Origin: https://b.example.org", "Origin: https://", "X-Other: 1"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        response *r = get_with("/", others[i]);
        ck_assert_str_eq(header_of(r, "Access-Control-Allow-Origin"), "");
        ck_assert_str_eq(header_of(r, "Vary"), "Accept, Origin");
    }
}

TEST(an_origin_is_sent_as_a_browser_spells_it) {
    start_server("--cors-origin HTTPS://Example.org:443");
    ck_assert_str_eq(header_of(get("/"), "Access-Control-Allow-Origin"), "https://example.org");
}

TEST(listed_origins_lose_only_their_default_port) {
    start_server("--cors-origin "
                 "http://LocalHost:3000,http://a:80,https://b:80,http://c:443,http://[::1]:80");
    static const char *const SENT[] = {
        "http://localhost:3000", "http://a",  "https://b:80", "http://c:443",
        "http://[::1]",          "https://b", "http://c"};
    for (size_t i = 0; i < COUNT_OF(SENT); i++)
        ck_assert_str_eq(
            header_of(get_with("/", text_of("Origin: %s", SENT[i])), "Access-Control-Allow-Origin"),
            i < 5 ? SENT[i] : "");
}

TEST(accept_is_weighed) {
    static const struct {
        const char *accept, *type;
    } CASES[] = {{"text/html;q=0", JSON},
                 {"text/html ; Q=0.000, */*", JSON},
                 {"application/json, text/html;q=0.9", JSON},
                 {"text/htmlish", JSON},
                 {"*/*", JSON},
                 {"TEXT/HTML;level=1;q=0.001", "text/html"},
                 {"application/json;q=0.5,text/html;q=1.0", "text/html"}};
    start_with_company("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = get_with("/", text_of("Accept: %s", CASES[i].accept));
        expect(strstr(header_of(r, "Content-Type"), CASES[i].type), "%s", CASES[i].accept);
    }
}

TEST(escaped_letters_in_a_path_are_decoded_but_not_slashes) {
    start_with_company("");
    expect_field(get("/%6Emover?n=10"), "fraction", "1/2");
    ck_assert_int_eq(get("/walk%2esvg?x=1&y=1&d=1")->status, 200);
    const char *unknown[] = {"/nmover%2Fmoves", "/%256Emover", "/nmover%3Fn=1", "/web",
                             "/web/no.js"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        expect_problem(get(unknown[i]), 404, "not_found", "", "no route");
}

TEST(every_file_of_the_playground_is_served) {
    glob_t files;
    ck_assert_int_eq(glob("src/web/*.*s", 0, NULL, &files), 0);
    start_server("");
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        expect(strcmp(get(path + strlen("src"))->body, file_text(path)) == 0, "%s", path);
    }
    globfree(&files);
}
