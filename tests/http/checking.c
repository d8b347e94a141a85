/* Judging a user's own solution by each puzzle's rule. */
#include "http/client.h"

static void expect_all_correct(const char *route, const char *text, size_t count) {
    response *r = post(text_of("%s&format=text", route), "text/plain",
                       text_of("Test cases:\r\n\r\n%s", text));
    expect(strcmp(r->body, repeated("ok\n", count)) == 0, "%s gave %s", text, r->body);
}

TEST(the_published_cases_in_their_published_spellings) {
    const char *walks = "", *steps = "", *shares = "", *boards = "";
    size_t step_count = 0;
    for (char ***c = published_cases("walk.tsv", 21); *c; c++) {
        walks = text_of("%s(%s, %s), %s -> (%s, %s)\n", walks, (*c)[0], (*c)[1], (*c)[2], (*c)[3],
                        (*c)[4]);
        if (strcmp((*c)[2], "1") == 0 && ++step_count)
            steps =
                text_of("%s(%s, %s)    -> (%s, %s)\n", steps, (*c)[0], (*c)[1], (*c)[3], (*c)[4]);
    }
    for (char ***c = published_cases("nmover.tsv", 76); *c; c++)
        shares = text_of("%s%s : %s : %s\n", shares, (*c)[0], (*c)[1], (*c)[2]);
    for (char ***c = published_cases("coverage.tsv", 7); *c; c++)
        boards = text_of("%sn = %s, x = %s\t%s\n", boards, (*c)[0], (*c)[1], (*c)[2]);
    start_server("");
    ck_assert_uint_gt(step_count, 5);
    expect_all_correct("/walk/check?", walks, 21);
    expect_all_correct("/walk/check?d=1", steps, step_count);
    expect_all_correct("/nmover/check?", shares, 76);
    expect_all_correct("/coverage/check?", boards, 7);
}

static response *judge(const char *route, const char *text) {
    return post(route, JSON, text_of("{\"case\":\"%s\"}", text));
}

TEST(what_counts_as_an_answer) {
    static const char *const CASES[][3] = {{"/walk/check", "[1, 1], 81.42 --> -21/50 1e0", "true"},
                                           {"/walk/check", "1 1 81.42 \u22120.42 +1.", "true"},
                                           {"/walk/check", "1 1 81.42 21/-50 1/1", "true"},
                                           {"/walk/check", "1,1,81.42,-.42,1", "true"},
                                           {"/walk/check", "1 1 81.42 -0.42", "false"},
                                           {"/walk/check", "1 1 81.42 -0.42 1 0", "false"},
                                           {"/walk/check", "1 1 81.42 nan nan", "false"},
                                           {"/walk/check", "0 0 1 0/0 0", "false"},
                                           {"/nmover/check", "361 [1, 361]", "true"},
                                           {"/nmover/check", "361 1//361", "true"},
                                           {"/nmover/check", "361 2.77e-3", "true"},
                                           {"/nmover/check", "361 2/722", "false"},
                                           {"/nmover/check", "361 2 722", "false"},
                                           {"/nmover/check", "361 -1/-361", "false"},
                                           {"/nmover/check", "361 1/361 0.5", "false"},
                                           {"/nmover/check", "361", "false"},
                                           {"/nmover/check", "3 0 1", "true"},
                                           {"/nmover/check", "3 : 0 : 0", "true"},
                                           {"/nmover/check", "3 0/2", "false"},
                                           {"/nmover/check", "3 1e-999", "false"},
                                           {"/nmover/check", "5 1/0", "false"},
                                           {"/nmover/check", "5 1_000/1_000", "false"},
                                           {"/coverage/check", "4 1 66.67 or 66.66%", "true"},
                                           {"/coverage/check", "4 1 400/6", "true"},
                                           {"/coverage/check", "4 1 0.6667", "false"},
                                           {"/coverage/check", "4 1 66,67", "false"},
                                           {"/coverage/check", "4 1", "false"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = judge(CASES[i][0], CASES[i][1]);
        expect(!strcmp(field_of(r, "correct"), CASES[i][2]), "%s: %s", CASES[i][1], r->body);
    }
    expect_body(get("/coverage/check?case=8+4+4.328e+1&digits=4"),
                "{\"correct\":false,\"expected\":\"43.2773\",\"verdict\":\"wrong: 8 4 4.328e+1; "
                "expected 43.2773\"}");
}

TEST(a_faulty_question_is_an_error) {
    static const char *const CASES[][3] = {{"/walk/check", "1 1", "no number for d"},
                                           {"/walk/check", "1/0 1 1 1 1", "for x"},
                                           {"/nmover/check", "none", "for n"},
                                           {"/nmover/check", "0 1", "at least 1"},
                                           {"/nmover/check", "2.5 1", "whole"},
                                           {"/coverage/check", "8 9 50", "between 1 and n"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(judge(CASES[i][0], CASES[i][1]), 400, "invalid_parameter", "case",
                       CASES[i][2]);
    const char *too_large[] = {"1000001 1 50", "8 4 1e1001",
                               text_of("8 4 1/%s", repeated("7", 1001)), repeated("1 ", 101)};
    for (size_t i = 0; i < COUNT_OF(too_large); i++)
        expect_problem(judge("/coverage/check", too_large[i]), 422, "limit_exceeded", "case", "");
    expect_problem(post("/nmover/check", JSON, "{\"case\":[10,0.5]}"), 400, "invalid_parameter",
                   "case", "text");
    expect_problem(post("/nmover/check?case=1", FORM, "5 1\n"), 400, "invalid_parameter", "case",
                   "twice");
}

/* The exact `value` moved by `parts` millionths of the tolerance. A walk of no length works that
 * out. */
static const char *moved(const char *value, long parts, long digits) {
    const char *target =
        text_of("/walk?y=0&d=0&fields=x&format=text&digits=60&x=(%s)%%2B%ld*10^-%ld", value, parts,
                digits + 6);
    const char *text = get(target)->body;
    return text_of("%.*s", (int)strlen(text) - 1, text);
}

TEST(an_answer_just_inside_the_tolerance_passes_and_one_just_outside_fails) {
    start_server("");
    for (int round = 0; round < (SANITIZED ? 60 : 300); round++) {
        long digits = random_between(0, 12), n = random_between(1, 40), x = random_between(1, n);
        const char *walk = text_of("%ld/7 %ld.25 %ld", random_between(-99, 99),
                                   random_between(-99, 99), random_between(-9999, 9999));
        response *end = post("/walk", FORM, text_of("%s\n", walk)),
                 *board = get(text_of("/coverage?n=%ld&x=%ld", n, x));
        const char *percent =
                       text_of("100*%s/%s", field_of(board, "covered"), field_of(board, "total")),
                   *end_x = field_of(end, "0.exact.x"), *end_y = field_of(end, "0.exact.y");
        for (int is_inside = 0; is_inside < 2; is_inside++) {
            long parts = (is_inside ? 999999L : 1000001L) * (random_between(0, 1) ? 1 : -1);
            const char *cases[][2] = {
                {"walk", text_of("%s %s %s", walk, moved(end_x, parts, digits), end_y)},
                {"walk", text_of("%s %s %s", walk, end_x, moved(end_y, parts, digits))},
                {"coverage", text_of("%ld %ld %s", n, x, moved(percent, parts, digits))}};
            for (size_t i = 0; i < COUNT_OF(cases); i++) {
                response *r =
                    judge(text_of("/%s/check?digits=%ld", cases[i][0], digits), cases[i][1]);
                expect(!strcmp(field_of(r, "correct"), is_inside ? "true" : "false"),
                       "%s with %ld digits: %s", cases[i][1], digits, r->body);
            }
        }
    }
    expect_field(judge("/walk/check", "1 1 81.42 -0.4201 1"), "correct", "false");
    expect_field(judge("/coverage/check", "8 8 99.99"), "correct", "false");
}

/* The share 1/s^2 is cut to k significant digits. Then it and the next decimal up are right, and
 * their neighbours are not. */
TEST(a_decimal_share_is_right_to_its_last_digit) {
    static const long ROOTS[] = {3, 7, 9, 11, 21, 33, 49, 99, 3L * 7 * 11 * 19};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(ROOTS); i++)
        for (long n = ROOTS[i] * ROOTS[i], power = 1, places = 0; power / n < 100000000;
             power *= 10, places++) {
            long cut = power / n, k = (long)strlen(text_of("%ld", cut));
            for (long units = cut - 1; k >= 3 && units <= cut + 2; units++) {
                const char *text = text_of("%ld %lde-%ld", n, units, places);
                bool is_right = units == cut || units == cut + 1;
                expect_field(judge(text_of("/nmover/check?digits=%ld", k), text), "correct",
                             is_right ? "true" : "false");
                expect_field(judge("/nmover/check", text), "correct",
                             is_right || k > 6 ? "true" : "false");
            }
        }
    static const char *const CASES[][2] = {
        {"9 0.11", "false"},      {"9 0.111000", "false"},
        {"1 0.999", "false"},     {"1089 0.0009174311926605505", "false"},
        {"10 .5", "true"},        {"9 0.11111111194", "true"},
        {"2401 0.0000", "false"}, {"10 0.5005", "false"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_field(judge("/nmover/check", CASES[i][0]), "correct", CASES[i][1]);
}

static char *run_in_scratch(const char *line, int status) {
    char *output = NULL;
    int got = run_command(
        text_of("cd '%s'; g() { '%s' \"$@\"; }; %s", scratch_folder(), built("gridsolve"), line),
        &output);
    expect(got == status, "%s: exit %d, %s", line, got, output);
    return output;
}

TEST(the_command_counts_its_cases) {
    ck_assert_str_eq(
        run_in_scratch("printf '10\\r\\t1/2\\r\\n[10] 0.25\\n\\n0 1' | g nmover/check", 1),
        "ok\nwrong: [10] 0.25; expected 1/2\n# in case, n must be at least 1; got 0\n"
        "gridsolve: 3 cases: 1 ok, 1 wrong, 1 not judged\n");
    ck_assert_str_eq(run_in_scratch("echo '[10, 0.5]' | g nmover/check", 0),
                     "ok\ngridsolve: 1 case: 1 ok, 0 wrong\n");
    ck_assert_str_eq(run_in_scratch("g coverage/check 'n = 8, x = 4: 43.28'", 0), "ok\n");
    ck_assert_str_eq(run_in_scratch("g nmover/check '10\t1'", 1), "wrong: 10 1; expected 1/2\n");
}

TEST(the_command_takes_names_and_passes_no_crash) {
    ck_assert_str_eq(run_in_scratch("echo 4 1 | g nmover/check n=10 answer=1/2", 0), "ok\n");
    ck_assert(strstr(run_in_scratch("echo 5 1 | g nmover/check n=10 answer=", 1), "no answer"));
    run_in_scratch("printf 'x,answer\\n4,43.28\\n' | g coverage/check n=8", 0);
    run_in_scratch("echo '[\"10 1/2\",\"4 1/4\"]' | g nmover/check", 0);
    ck_assert(strstr(run_in_scratch("echo Segmentation fault | g nmover/check", 2), "no case"));
    ck_assert(strstr(run_in_scratch("g coverage/check n=1..2 x=n+5..n answer=1", 2), "0 cases"));
    ck_assert(strstr(run_in_scratch("g nmover/check 10 answer=1/2", 2), "beside"));
    ck_assert_str_eq(run_in_scratch("g coverage/check 'n=8 x=4 43.28'", 0), "ok\n");
    ck_assert(strstr(run_in_scratch("g nmover/check 'n=10 1/2'", 2), "write case= before"));
    ck_assert_str_eq(run_in_scratch("g nmover/check 'case=n=10 1/2'", 0), "ok\n");
}

TEST(a_terminal_shows_only_the_first_cases_that_are_not_ok) {
    const char *line =
        text_of("(echo 5 1; echo 0 1; yes '5 1\n5 0' | head -n 60) | '%s' nmover/check",
                built("gridsolve"));
    ck_assert_str_eq(run_on_terminal(line),
                     text_of("# in case, n must be at least 1; got 0\r\n%sgridsolve: 62 cases: 31 "
                             "ok, 30 wrong, 1 not "
                             "judged; only the first 20 are shown\n",
                             repeated("wrong: 5 0; expected 1\r\n", 19)));
    ck_assert(strstr(run_on_terminal(text_of("%s format=csv fields=correct", line)), "true"));
    ck_assert_str_eq(run_on_terminal(text_of("'%s' nmover/check '5 1'", built("gridsolve"))),
                     "ok\r\n");
}

TEST(a_batch_of_cases_over_http) {
    start_server("");
    response *r = post("/coverage/check", FORM, "n=8 x=4 43.28\r8 4 50\r8 9 1\r");
    ck_assert_str_eq(header_of(r, "Failed-Items"), "1");
    expect_field(r, "0.input.case", "n=8 x=4 43.28");
    expect_field(r, "1.correct", "false");
    expect_body(post("/nmover/check?format=text", FORM, "case=10+0.5\n"), "ok");
    expect_body(post("/nmover/check?format=text", JSON, "[{\"case\":\"10 1/2\"},\"4 1 4\"]"),
                "ok\nok");
    expect_problem(post("/nmover/check", FORM, "5 1\n\xE9 5 1\n"), 400, "invalid_parameter", "",
                   "line 2");
    expect_field(judge("/nmover/check", text_of("%s 1", semiprime(45, 1))), "correct", "true");

    r = post("/nmover/check?format=csv&fields=input,verdict", FORM,
             text_of("=10\"\x1B%s\n", repeated("é", 200)));
    expect(strstr(r->body, "\n\"'=10\"\"\x1B") && strstr(r->body, ",\"wrong: =10\"\"\\x1b") &&
               strstr(r->body, "é...; expected 1/2; cannot read"),
           "%s", r->body);
}

TEST(the_case_that_an_error_suggests_is_right_and_a_rounded_question_is_refused) {
    start_server("");
    static const char *const PATHS[] = {"/walk/check", "/nmover/check", "/coverage/check"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        const char *suggested = strstr(field_of(get(PATHS[i]), "detail"), "case=");
        expect_field(get(text_of("%s?%s", PATHS[i], suggested)), "verdict", "ok");
    }
    expect_problem(judge("/nmover/check", "1.1805916207174113e+21 0"), 400, "invalid_parameter",
                   "case", "rounded");
}
