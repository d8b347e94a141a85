/* Numbers and links as people have them get the clean input's answer, or a message that helps. */
#include "http/client.h"

static void expect_same(response *r, const char *clean) {
    expect(r->status == 200 && strcmp(r->body, get(clean)->body) == 0, "not as %s: %s", clean,
           r->body);
}

TEST(expressions_and_pasted_numbers_by_every_way_of_asking) {
    static const char *const CASES[][2] = {{"2^128+1", "340282366920938463463374607431768211457"},
                                           {"10%E2%80%AC", "10"},
                                           {"1_000_000", "1e6"},
                                           {"1,000,000", "1e6"},
                                           {"1%20000%20000", "1e6"},
                                           {"%EF%BC%91%EF%BC%90", "10"},
                                           {"10**20", "1e20"},
                                           {"10%2B200", "210"},
                                           {"FIB(10)+3!", "61"},
                                           {"752316384526264005099991383822237233803945956334136013"
                                            "76560109201818%5C%0A7046051025390625",
                                            "5^120"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *clean = text_of("/nmover?n=%s", CASES[i][1]);
        expect_same(get(text_of("/nmover?n=%s", CASES[i][0])), clean);
        expect_same(post("/nmover", FORM, text_of("n=%s", CASES[i][0])), clean);
    }
    expect_same(post("/nmover", JSON, "{\"n\":\"10+200\"}"), "/nmover?n=210");
    expect_same(post("/nmover", JSON, "{\"n\":[10]}"), "/nmover?n=10");
    expect_same(get("/coverage.svg?n=2^3&x=2*2"), "/coverage.svg?n=8&x=4");
    expect_field(post("/walk?y=0&d=0", FORM, "x;id\n1.234,5;a\n"), "0.exact.x", "1234.5");
    expect_problem(get("/nmover?n=10+200"), 400, "invalid_parameter", "n", "%2B");
    expect_problem(post("/nmover", FORM, "n=2*1+000"), 400, "invalid_parameter", "n", "%2B");
}

TEST(a_whole_number_has_a_lower_limit_than_other_values) {
    start_server("");
    expect_field(get("/nmover?n=10^1000-1"), "n", repeated("9", 1000));
    expect_problem(get("/nmover?n=10^1000"), 422, "limit_exceeded", "n", "1000 digits");
    expect_problem(get("/nmover?n=9^9^9"), 422, "limit_exceeded", "n", "4000 digits");
    expect_problem(get("/nmover?n=2^-1"), 400, "invalid_parameter", "n", "whole");
    expect_field(get("/walk?x=10^3999&y=0&d=0"), "exact.x", text_of("1%s", repeated("0", 3999)));
}

TEST(links_as_other_sites_pass_them_on) {
    static const char *const ENDS[] = {"&amp;x=4", "&amp;amp;x=4&amp;", "&x=4&fbclid=abc",
                                       "&gclid=1&x=4&amp;utm_source=a+b"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(ENDS); i++)
        expect_same(get(text_of("/coverage.svg?n=8%s", ENDS[i])), "/coverage.svg?n=8&x=4");
    expect_field(
        get("/coverage?n=8&%23038;x=4"), "detail",
        "unknown parameter \"#038;x\"; the known ones are n, x, digits, id, format, fields");
    expect_field(
        get("/nmover?n=8&1700000000"), "detail",
        "unknown parameter \"1700000000\"; the known ones are n, digits, id, format, fields");
}

TEST(advice_on_what_tools_send) {
    start_server("");
    expect_problem(post("/nmover", JSON, "{\"n\":{\"0\":10,\"1\":5}}"), 400, "invalid_parameter",
                   "n", "orient=\"records\"");
    expect_problem(post("/nmover", JSON, "[{\"n\":NaN}]"), 400, "invalid_json", "", "null");
    expect_problem(post("/nmover", FORM, "sep=;n105"), 400, "unknown_parameter", "sep",
                   "--data-binary");
}
