/* The routes that give test questions. tests/mutation shows that those catch wrong solutions. */
#include "http/client.h"

#include <stdlib.h>

static const char *questions_of(const char *puzzle, const char *query) {
    return text_of("\n%s", get(text_of("/%s/tests?format=text&%s", puzzle, query))->body);
}

static size_t count_lines(const char *text) {
    size_t count = 0;
    while ((text = strchr(text, '\n')) && *++text)
        count++;
    return count;
}

TEST(every_published_case_is_a_test_question) {
    start_server("");
    const char *walks = questions_of("walk", ""), *shares = questions_of("nmover", ""),
               *boards = questions_of("coverage", "");
    for (char ***c = published_cases("walk.tsv", 21); *c; c++)
        expect(strstr(walks, text_of("\n%s %s %s\n", (*c)[0], (*c)[1], (*c)[2])), "%s %s", (*c)[0],
               (*c)[1]);
    for (char ***c = published_cases("nmover.tsv", 76); *c; c++)
        expect(strstr(shares, text_of("\n%s\n", (*c)[0])), "%s", (*c)[0]);
    for (char ***c = published_cases("coverage.tsv", 7); *c; c++)
        expect(strstr(boards, text_of("\n%s %s\n", (*c)[0], (*c)[1])), "%s %s", (*c)[0], (*c)[1]);
    ck_assert(strncmp(walks, "\n0 0 0\n", 7) == 0 && strncmp(shares, "\n1\n2\n3\n", 7) == 0);
    ck_assert_uint_eq(count_lines(boards), 78);
}

TEST(questions_are_plain_distinct_and_within_any_bound) {
    static const struct {
        const char *puzzle;
        long highest;
    } PUZZLES[] = {{"walk", 1000000}, {"nmover", 1000000000000000000}, {"coverage", 44}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++)
        for (long max = PUZZLES[i].highest; max > 0; max /= random_between(2, 30)) {
            const char *all = questions_of(PUZZLES[i].puzzle, text_of("max=%ld", max));
            expect(count_lines(all) > 0 && count_lines(all) <= 1000 &&
                       !all[strspn(all, "0123456789.- \n")],
                   "%s up to %ld", PUZZLES[i].puzzle, max);
            for (const char *line = all; line[1]; line = strchr(line + 1, '\n')) {
                const char *own = text_of("%.*s", (int)strcspn(line + 1, "\n") + 2, line);
                char *rest = NULL;
                long double first = strtold(own, &rest), second = strtold(rest, NULL);
                expect(!strstr(line + 1, own) && first <= max && -first <= max && second <= max &&
                           -second <= max,
                       "%s up to %ld", own, max);
            }
        }
}

TEST(the_expected_answer_is_that_of_the_check) {
    static const char *const ASKED[][3] = {{"walk", "max=10^6", "x,y,d"},
                                           {"nmover", "max=10^18", "n"},
                                           {"coverage", "max=44&base=0", "n,x"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(ASKED); i++) {
        const char *cases = questions_of(
                       ASKED[i][0], text_of("%s&fields=%s,expected", ASKED[i][1], ASKED[i][2])),
                   *check =
                       text_of("/%s/check?format=text%s", ASKED[i][0], i == 2 ? "&base=0" : "");
        ck_assert_str_eq(post(check, FORM, cases)->body, repeated("ok\n", count_lines(cases)));
        ck_assert_str_eq(post(text_of("%s&fields=expected", check), FORM, cases)->body,
                         questions_of(ASKED[i][0], text_of("%s&fields=expected", ASKED[i][1])) + 1);
    }
}

TEST(they_are_ordinary_routes) {
    start_server("");
    response *r = get("/nmover/tests?max=2&id=a");
    expect_field(r, "1",
                 "{\"id\":\"a\",\"n\":\"2\",\"expected\":\"1/2\",\"about\":\"a power of 2\"}");
    ck_assert_str_eq(header_of(r, "Cache-Control"), "public, max-age=86400");
    ck_assert_int_eq(metric("requests_total{route=\"/nmover/tests\",status=\"200\"}"), 1);
    expect_body(
        post("/coverage/tests?format=csv&fields=n,x,expected", JSON, "{\"max\":1,\"base\":0}"),
        "n,x,expected,error\r\n0,0,100.00,\r");
    expect_problem(get("/coverage/tests?max=45"), 400, "invalid_parameter", "max",
                   "between 1 and 44");
    expect_problem(get("/walk/tests?max=1..3"), 400, "invalid_parameter", "max", "one number");
    expect_problem(post("/walk/tests", JSON, "[1,2]"), 400, "invalid_parameter", "", "no batch");
}
