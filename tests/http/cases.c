/* What a case may hold, and the ways in which cases and answers reach a check. */
#include "http/client.h"

#include <ctype.h>

/* The one verdict or failure of a batch, as a line of text. */
static const char *verdict_of(const char *route, const char *type, const char *body) {
    return post(text_of("/%s/check?format=text", route), type, body)->body;
}

static const char *verdict_of_case(const char *route, const char *text) {
    return verdict_of(route, JSON, text_of("[\"%s\"]", text));
}

TEST(answers_as_languages_print_them) {
    static const char *const RIGHT[][2] = {
        {"walk", "1 1 81.42 \u00AF0.42 1"},
        {"walk", "1 1 81.42 _4.2e_1 1"},
        {"walk", "1 1 81.42 (np.float64(-0.42), np.float64(1.0))"},
        {"walk", "1 1 81.42 Vector2(x=-0.42, y = 1)"},
        {"walk", "1 1 81.42\u00A0\u2192\u00A0{_21r50, 1}"},
        {"walk", "1 1 81.42 (-0.42+1j)"},
        {"walk", "1 1 81.42 -21/50 + I"},
        {"walk", "1 1 81.42 -21//50 + 1//1*im"},
        {"walk", "0 -1 1 1.0 - 1.0im"},
        {"walk", "1 0.5 0.25 1 + 0.75*I"},
        {"walk", "1 1 1 1j"},
        {"walk", "-1 -1 1 -I"},
        {"walk", "-1 -1 1 - I"},
        {"nmover", "10 r\u00E9ponse = 1 / 2"},
        {"nmover", "10 Fraction(1, 2)"},
        {"nmover", "10 1 %% 2"},
        {"coverage", "8 4 np.float64(43.28)"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(RIGHT); i++) {
        const char *verdict = verdict_of_case(RIGHT[i][0], RIGHT[i][1]);
        expect(!strcmp(verdict, "ok\n"), "%s: %s", RIGHT[i][1], verdict);
    }
}

TEST(a_wrong_verdict_says_how_the_answer_was_read) {
    static const char *const WRONG[][3] = {
        {"walk", "1 0.5 0.25 1 - 0.75*I", "1 0.75"},
        {"walk", "1 0 1 _1 _1", "1 1"},
        {"walk", "1 1 2", "-1 1; there is no answer"},
        {"walk", "1 1 1 1", "0 1; read as x = 1, y = 1, d = 1 and an answer of 1 number: 1"},
        {"walk", "1 1 1 0, 1j",
         "0 1; read as x = 1, y = 1, d = 1 and an answer of 3 numbers: 0, 0, 1j"},
        {"walk", "1 1 1+1j", "0 1; cannot read \"+1j\""},
        {"walk", "1 1 4 -1-1", "-1 -1; cannot read \"-1-1\""},
        {"walk", "1 1 0 - 1 1", "1 1; cannot read \"- 1 1\""},
        {"walk", "1 1 0 1j1", "1 1; cannot read \"1j1\""},
        {"nmover", "5 NameError: line 1", "1; cannot read \"NameError: line 1\""},
        {"nmover", "10 1/2 nan", "1/2; cannot read \"nan\""},
        {"nmover", "5 1.#INF", "1; cannot read \"1.#INF\""},
        {"nmover", "5 1/1.0", "1; cannot read \"1/1.0\""},
        {"nmover", "5 1 + 0*I", "1; cannot read \"+ 0*I\""},
        {"coverage", "8 4 43,28",
         "43.28; read as n = 8, x = 4 and an answer of 2 numbers: 43, 28"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(WRONG); i++)
        ck_assert_str_eq(verdict_of_case(WRONG[i][0], WRONG[i][1]),
                         text_of("wrong: %s; expected %s\n", WRONG[i][1], WRONG[i][2]));
    expect_problem(get("/walk/check?case=1,1,%E2%80%931,0,1"), 400, "invalid_parameter", "case",
                   "cannot read \"\u20131,0,1\"");
    expect_problem(get("/walk/check?case=1,1j,1,0,1"), 400, "invalid_parameter", "case",
                   "cannot read \"1j,1,0,1\"");
}

static const char *const RIGHT_CASES[][2] = {{"walk", "(1, 1), 81.42 -> [-0.4200, 1.0000]"},
                                             {"walk", "0 -1 1 1.0 - 1.0im"},
                                             {"nmover", "10 : 1/2 : 5e-1"},
                                             {"nmover", "5 Fraction(1, 1)"},
                                             {"coverage", "n = 4, x = 1 66.67 or 66.66%"}};

static bool passes_with(const char *const *right, int place, const char *added) {
    const char *text = text_of("%.*s%s%s", place, right[1], added, right[1] + place);
    return !strcmp(verdict_of_case(right[0], text), "ok\n");
}

/* Whether a word in front of `rest` is a name, or a part of one. */
static bool is_before_the_end_of_a_name(const char *rest) {
    while (isalnum((unsigned char)*rest) || *rest == '.')
        rest++;
    return *rest == '(' || *rest == '[' || rest[strspn(rest, " ")] == '=';
}

TEST(a_word_or_symbol_in_a_right_case_passes_only_if_it_is_listed) {
    static const char *const SYMBOLS[] = {"#",      "$",      "&",      "?",      "!",
                                          "@",      "~",      "^",      "`",      "\\\\",
                                          "\u2013", "\u2026", "\u221E", "\uFF0D", "\\u0007"};
    static const char *const WORDS[] = {"nan", "Error", "x", "and", "inf", "OR", "\u03C0"};
    static const char *const LISTED[] = {",",  ";",   ":",      "=",  "|",   "(",      ")", "[",
                                         "]",  "{",   "}",      "<",  ">",   "\\\"",   "'", "%",
                                         "->", "-->", "\u2192", "or", "f2(", "a.b_1 ="};
    start_server("");
    for (int round = 0; round < (SANITIZED ? 300 : 2000); round++) {
        const char *const *right = PICK(RIGHT_CASES);
        int length = (int)strlen(right[1]), place = (int)random_between(0, length);
        const char *gap = random_between(0, 1) ? " " : "", *listed = text_of(" %s ", PICK(LISTED)),
                   *symbol = text_of("%s%s%s", gap, PICK(SYMBOLS), gap),
                   *word = text_of("%s%s%s", gap, PICK(WORDS), gap);
        expect(!passes_with(right, place, symbol), "%s at %d of %s", symbol, place, right[1]);
        expect(!passes_with(right, place, word) || is_before_the_end_of_a_name(right[1] + place),
               "%s at %d of %s", word, place, right[1]);
        /* Between two pieces, but not within a complex number or after a name. */
        if (place == 0 || place == length ||
            (right[1][place] == ' ' && strchr(",:>", right[1][place - 1])))
            expect(passes_with(right, place, listed), "%s at %d of %s", listed, place, right[1]);
    }
}

TEST(a_case_names_and_a_row_get_one_verdict) {
    static const char *const ROUTES[][3] = {
        {"walk", "x", "y"}, {"nmover", "n", NULL}, {"coverage", "n", "x"}};
    static const char *const SPOILERS[] = {"", "", "", " 1", " nan", "1", "e1", " - I", "%"};
    start_server("");
    for (int round = 0; round < (SANITIZED ? 100 : 600); round++) {
        const char *const *route = PICK(ROUTES);
        long first = random_between(1, 30), second = random_between(1, first);
        const char *d = text_of("%ld.5", random_between(-99, 99));
        const char *line = text_of("%ld", first), *members = text_of("\"%s\":%ld", route[1], first),
                   *header = route[1], *cells = line;
        for (int i = 0; route[2] && i < (route == ROUTES[0] ? 2 : 1); i++) {
            const char *name = i ? "d" : route[2], *value = i ? d : text_of("%ld", second);
            line = text_of("%s %s", line, value);
            members = text_of("%s,\"%s\":%s", members, name, value);
            header = text_of("%s,%s", name, header);
            cells = text_of("%s,%s", value, cells);
        }
        char *answer =
            post(text_of("/%s?format=text", route[0]), JSON, text_of("{%s}", members))->body;
        *strchr(answer, '\n') = '\0';
        const char *spoiler = PICK(SPOILERS);
        answer = text_of("%s%s", random_between(0, 9) ? answer : "7", spoiler);
        const char *as_case = verdict_of(route[0], "text/plain", text_of("%s %s", line, answer)),
                   *by_name = verdict_of(route[0], JSON,
                                         text_of("{%s,\"answer\":\"%s\"}", members, answer)),
                   *as_row = verdict_of(route[0], "text/csv",
                                        text_of("no,answer,%s\n17,%s,%s\n", header, answer, cells));
        expect(!strcmp(as_case, by_name) && !strcmp(as_case, as_row) && as_case[0] != '#',
               "%s %s: %s%s%s", line, answer, as_case, by_name, as_row);
    }
}

TEST(a_question_by_name) {
    start_server("");
    expect_body(get("/coverage/check?n=8&x=2^2&answer=43.28"),
                "{\"correct\":true,\"expected\":\"43.28\",\"verdict\":\"ok\"}");
    expect_body(get("/nmover/check?n=4..5&answer=1&format=text"),
                "4 wrong: 4 1; expected 1/4\n5 ok");
    expect_body(get("/nmover/check?n=5&case=&format=text"),
                "wrong: 5; expected 1; there is no answer");
    expect_body(
        post("/walk/check?format=text", JSON, "{\"x\":1,\"y\":1,\"d\":81.42,\"answer\":[-0.42,1]}"),
        "ok");
    expect_body(post("/nmover/check?format=text", FORM, "n=10&answer=1 / 2\n"), "ok");
    expect_body(post("/nmover/check?format=text&answer=0.5", FORM, "n=10\n"), "ok");
    expect_problem(get("/walk/check?x=1&y=1&answer=0,1"), 400, "missing_parameter", "d", "");
    expect_problem(get("/nmover/check?answer=1"), 400, "missing_parameter", "n", "");
    expect_problem(get("/nmover/check?n=0&answer=1"), 400, "invalid_parameter", "n", "at least 1");
    expect_problem(post("/nmover/check", JSON, "{\"n\":5,\"answer\":true}"), 400,
                   "invalid_parameter", "answer", "array of numbers");
    expect_problem(get("/nmover/check?case=5,1&answer=1"), 400, "invalid_parameter", "case",
                   "answer cannot");
    expect_problem(post("/coverage/check?n=8", FORM, "4 43.28\n"), 400, "invalid_parameter", "case",
                   "header");
    expect_problem(post("/nmover/check", FORM, "case,n,answer\n1,5,1\n"), 400, "invalid_parameter",
                   "case", "another name");
}

TEST(tiles_may_count_from_0) {
    start_server("");
    expect_body(post("/coverage/check?base=0&format=text", FORM, "7 3 43.28\n0 0 100\n7 8 1\n"),
                "ok\nok\n# in case, x must be between 0 and n (7); got 8");
    expect_problem(get("/coverage/check?case=7,0,12.32"), 400, "invalid_parameter", "case",
                   "base=0");
    expect_problem(get("/coverage/check?n=1000000&x=0&base=0"), 422, "limit_exceeded", "n",
                   "999999");
    expect_problem(get("/coverage/check?n=0&x=1"), 400, "invalid_parameter", "n", "between 1 and");
}

TEST(a_sheet_of_answers) {
    static const char *const SHEETS[][2] = {
        {"name,n,answer\nstudent5,1,\n", "wrong: 1; expected 1; there is no answer\n"},
        {"name;n;answer\nB;3;0,1\nC;8;0,125\nD;10;1, 2\nE;10;0.5\n",
         "wrong: 3 0,1; expected 0\nok\nok\nok\n"},
        {"n;answer\n10;0,5,1\n", "wrong: 10 0,5,1; expected 1/2; cannot read \"0,5,1\"\n"},
        {"n,answer\n10,\"1,2\"\n", "ok\n"},
        {"Marks 2026\n\nAnswer,no,N\n1/2,17,10\n,,\n", "ok\n"},
        {"sep=;\nn;answer\n10;0,5\n", "ok\n"},
        {"# n answer\n10 0.5\n", "ok\n"},
        {"#,n,answer\n1,10,0.5\n2,,\n", "ok\n# n is required; give it a value, like n=5\n"},
        {"Question and answer\n10 1/2\n", "ok\n"},
        {"N-mover: my answer\n10 1/2\n", "ok\n"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(SHEETS); i++)
        ck_assert_str_eq(verdict_of("nmover", "text/csv", SHEETS[i][0]), SHEETS[i][1]);
    expect_body(post("/nmover/check?n=10&format=text&fields=input.name,correct", FORM,
                     "name,answer\nA,0.5\nB,1\n"),
                "A true\nB false");
    expect_problem(post("/coverage/check", FORM, "n,answer\n8,100\n"), 400, "missing_parameter",
                   "x", "column");
}

TEST(a_header_that_cannot_be_used_is_not_skipped_as_a_title) {
    start_server("");
    expect_problem(post("/nmover/check", FORM, "student n answer\n10 1 2\n"), 400,
                   "invalid_parameter", "case", "a title or a header");
    const char *late = text_of("%sy,x,d,answer\n1,0,0,\"1 0\"\n", repeated("title\n", 10));
    expect_problem(post("/walk/check", FORM, late), 400, "invalid_parameter", "case",
                   "first ten rows");
}

TEST(no_line_is_lost) {
    start_server("");
    const char *verdicts =
        verdict_of("nmover", FORM, "Cases\n\n10 1/2\n \nKilled\nn,answer\n4 1/4");
    expect(strstr(verdicts, "ok\n# case has no number for n: cannot read \"Killed\"") == verdicts &&
               strstr(verdicts, "\"n,answer\"") && strstr(verdicts, "\nok\n"),
           "%s", verdicts);
    static const char *const BATCHES[] = {"[\"10 1/2\",\"4 1/4\"]",
                                          "[\n {\"case\":\"5 1\"},\n \"3 0\"]",
                                          "[10, 0.5]\n[4, 0.25]", "n=10 1/2\nn=4 1/4"};
    for (size_t i = 0; i < COUNT_OF(BATCHES); i++)
        ck_assert_str_eq(verdict_of("nmover", FORM, BATCHES[i]), "ok\nok\n");
    ck_assert_str_eq(verdict_of("coverage", FORM, "n=8 x=4 43.28"), "ok\n");
    static const char *const EMPTY[] = {"Segmentation fault\n", "n,answer\n", "[]"};
    for (size_t i = 0; i < COUNT_OF(EMPTY); i++)
        expect_problem(post("/nmover/check", FORM, EMPTY[i]), 400, "missing_parameter", "case",
                       "no case");
}
