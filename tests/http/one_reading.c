/* What could mean two things is refused, and the refusal's advice leads to the right answer. */
#include "http/client.h"

#include <stdlib.h>

#define CSV "text/csv"

static response *ask_n(const char *text) {
    return post("/nmover", JSON, text_of("{\"n\":\"%s\"}", text));
}

TEST(a_number_that_could_be_another) {
    /* A text, a word of its refusal, what the advice makes of it, and the value of that. */
    static const char *const CASES[][4] = {
        {"5,100,125", "batch", "5100125", "5100125"},
        {"144 145 146", "batch", "144145146", "144145146"},
        {"+144 145\u202F146\u202C", "batch", "144145146", "144145146"},
        {"8,9,10", "batch", "8910", "8910"},
        {"8 9 10", "batch", "8910", "8910"},
        {"8,100", "batch", "8100", "8100"},
        {"12.000", "thousands", "12000", "12000"},
        {"12,000", "thousands", "12", "12"},
        {"1.000..2.000", "thousands", "1000", "1000"},
        {"1.66771816996666E+016", "rounded", "16677181699666569", "16677181699666569"},
        {"1.23e11", "rounded", "123e9", "123000000000"}};
    static const char *const STILL_READ[][2] = {
        {"1,000,000", "1000000"},
        {"1 000 000", "1000000"},
        {"1,234.0", "1234"},
        {"1_234_567", "1234567"},
        {"144\u202F145", "144145"},
        {"12.0", "12"},
        {"12.0000", "12"},
        {"1200.000", "1200"},
        {"1.50e12", "1500000000000"},
        {"1.23e10", "12300000000"},
        {"1.234567890123e12", "1234567890123"},
        {"5.000000000000000000e+20", "500000000000000000000"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        expect_problem(ask_n(CASES[i][0]), 400, "invalid_parameter", "n", CASES[i][1]);
        expect_field(ask_n(CASES[i][2]), "n", CASES[i][3]);
    }
    for (size_t i = 0; i < COUNT_OF(STILL_READ); i++)
        expect_field(ask_n(STILL_READ[i][0]), "n", STILL_READ[i][1]);
    expect_body(post("/nmover?format=text", JSON, "[144,145,146]"), "1/144\n1\n1/2");
    expect_problem(post("/nmover", JSON, "{\"n\":1.1805916207174113e+21}"), 400,
                   "invalid_parameter", "n", "rounded");
    expect_problem(get("/nmover?n=1.23457E+15"), 400, "invalid_parameter", "n", "rounded");
    expect_problem(get("/walk?x=-1,200,300&y=0&d=0"), 400, "invalid_parameter", "x", "batch");
    expect_field(post("/nmover", JSON, "{\"n\":12.000}"), "n", "12");
    expect_body(get("/walk?x=12.000&y=1.23457E%2B15&d=0&format=text"), "12 1234570000000000");
}

TEST(a_doubtful_cell_fails_its_row) {
    /* A table, the row that fails, a word of its refusal, the table as advised, and its reading. */
    static const char *const CASES[][6] = {
        {"/nmover?fields=n", "n\n25\n1.000\n", "1", "thousands", "n\n25\n1000\n", "25\n1000\n"},
        {"/nmover?fields=n", "n;a\n1,000;\n", "0", "thousands", "n;a\n1;\n", "1\n"},
        {"/nmover?fields=n", "n\n1 100\n", "0", "batch", "n\n1\n100\n", "1\n100\n"},
        {"/nmover?fields=n", "n;a\n1,23457E+15;\n", "0", "rounded", "n;a\n123457e10;\n",
         "1234570000000000\n"},
        {"/walk?d=0&fields=x", "x\ty\n42,234\t1\n", "0", "42,2340", "x\ty\n42,2340\t1\n",
         "42.234\n"},
        {"/walk?d=0&fields=x", "x;y\n42.234;1\n", "0", "42.2340", "x;y\n42.2340;1\n", "42.234\n"},
        {"/walk?d=0&fields=x", "x\ty\n1,5\t1\n2.5\t1\n", "1", "decimal", "x\ty\n1,5\t1\n2,5\t1\n",
         "1.5\n2.5\n"},
        {"/walk?d=0&fields=x", "x\ty\n2*1.500\t0,5\n", "0", "leave it out", "x\ty\n2*1500\t0,5\n",
         "3000\n"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = post(CASES[i][0], CSV, CASES[i][1]);
        expect(strstr(field_of(r, text_of("%s.error.detail", CASES[i][2])), CASES[i][3]) &&
                   !strcmp(header_of(r, "Failed-Items"), "1"),
               "%s: %s", CASES[i][1], r->body);
        ck_assert_str_eq(post(text_of("%s&format=text", CASES[i][0]), CSV, CASES[i][4])->body,
                         CASES[i][5]);
    }
    expect_body(post("/nmover?fields=n&format=text", CSV, "n,id\n\"5,100,125\",a\n144 145,b\n"),
                "5100125\n144145");
    /* Only an answer can have rested on the guess, and only a number shows the mark. */
    expect_field(post("/walk?d=0", CSV, "x\ty\n12.000\t\n1,5\t1\n"), "1.x", "1.5");
    expect_field(post("/walk?d=0", CSV, "x\ty\n1,2,3\tup 1,5\n12.000\t1\n"), "1.x", "12");
}

TEST(a_row_that_waits_for_a_worker_keeps_its_mark) {
    start_server("");
    response *r = post("/walk?y=0&d=0&fields=exact.x", CSV,
                       "x\tdigits\n10^3999*1,200\t1000\n1.5\t\n1,200\t\n");
    ck_assert(strstr(field_of(r, "0.error.detail"), "no row has shown"));
    expect_field(r, "2.exact.x", "1200");
}

TEST(a_table_that_was_answered_by_the_wrong_mark_is_refused_whole) {
    static const char *const CASES[][2] = {{"/walk?d=0", "x\ty\n1.200\t1\n0,5\t1\n1.200\t1\n"},
                                           {"/nmover/route?n=9997&y=0", "x\n1*1.000\n1.000.000\n"},
                                           {"/walk/check", "x;y;d;answer\n1;1;1;0,1\n1;1;0.5;\n"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(post(CASES[i][0], CSV, CASES[i][1]), 400, "invalid_parameter", "",
                       "row 2 of the table shows that its decimal mark");
    expect_body(post("/walk?d=0&format=text", CSV, "x\ty\n1200\t1\n0,5\t1\n1.200\t1\n"),
                "1200 1\n0.5 1\n1200 1");
    char *output = NULL;
    ck_assert_int_eq(
        run_command(text_of("printf '%s' | '%s' walk d=0", CASES[0][1], built("gridsolve")),
                    &output),
        2);
    expect(strstr(output, "1.2 1\ngridsolve: row 2") == output, "%s", output);
}

/* `thousandths` with that decimal mark and up to three decimals, and `group` between thousands. */
static const char *spelt(long thousandths, int decimals, char mark, const char *group) {
    long whole = labs(thousandths) / 1000;
    const char *text =
        decimals > 0 ? text_of("%c%.*s", mark, decimals, text_of("%03ld", labs(thousandths) % 1000))
                     : "";
    for (; whole >= 1000; whole /= 1000)
        text = text_of("%s%03ld%s", group, whole % 1000, text);
    return text_of("%s%ld%s", thousandths < 0 ? "-" : "", whole, text);
}

enum { ROWS = 4 };

typedef struct {
    long thousandths;
    int decimals;
} amount;

/* Each row has its answer or is refused. But until a row shows the mark the separator has to guess
 * it, so if that was wrong, the whole table has to be refused. */
static size_t expect_table(amount amounts[ROWS][2], char separator, char mark, const char *group,
                           const char *end) {
    const char *table = text_of("x%cy%s", separator, end);
    size_t showing_row = ROWS, answered = 0;
    for (size_t i = ROWS; i-- > 0;)
        for (size_t j = 0; j < 2; j++) {
            long whole = labs(amounts[i][j].thousandths) / 1000;
            int decimals = amounts[i][j].decimals;
            bool shows = decimals > 0 ? decimals < 3 || whole == 0 || whole >= 1000
                                      : whole >= 1000000 && *group && strchr(".,", *group);
            showing_row = shows ? i : showing_row;
        }
    for (size_t i = 0; i < ROWS; i++)
        for (size_t j = 0; j < 2; j++) {
            const char *cell =
                spelt(amounts[i][j].thousandths, amounts[i][j].decimals, mark, group);
            table = text_of(strchr(cell, separator) ? "%s\"%s\"%s" : "%s%s%s", table, cell,
                            j ? end : text_of("%c", separator));
        }
    response *r = post("/walk?d=0&digits=3&format=text", CSV, table);
    bool is_guess_wrong = mark != (separator == ';' ? ',' : '.');
    if (r->status != 200) {
        expect(is_guess_wrong && showing_row > 0 && showing_row < ROWS &&
                   strstr(r->body, "decimal"),
               "%s: %s", table, r->body);
        return 0;
    }
    char *rest = r->body;
    for (size_t i = 0; i < ROWS; i++) {
        const char *line = strsep(&rest, "\n");
        bool is_right = !strcmp(line, text_of("%s %s", spelt(amounts[i][0].thousandths, 3, '.', ""),
                                              spelt(amounts[i][1].thousandths, 3, '.', "")));
        expect(is_right ||
                   (i < showing_row && (*line == '#' || (is_guess_wrong && showing_row == ROWS))),
               "row %zu of %s is %s", i + 1, table, line);
        answered += is_right;
    }
    return answered;
}

TEST(one_table_in_every_spelling_has_the_same_answers_or_a_refusal) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    static const long SIZES[] = {1, 1000, 1000, 100000, 100000000};
    start_server("");
    size_t answered = 0, asked = 0;
    for (int round = 0; round < (SANITIZED ? 10 : 50); round++) {
        amount amounts[ROWS][2];
        for (amount *a = amounts[0]; a < amounts[0] + sizeof amounts / sizeof *a; a++) {
            static const int DECIMALS[] = {0, 0, 0, 3, 3, 1, 2};
            static const long STEPS[] = {1000, 100, 10, 1};
            long most = 1000 * PICK(SIZES) - 1;
            a->decimals = PICK(DECIMALS);
            a->thousandths = random_between(-most, most) / STEPS[a->decimals] * STEPS[a->decimals];
        }
        for (const char *separator = ",;\t "; *separator; separator++)
            for (const char *mark = ".,"; *mark; mark++) {
                const char *groups[] = {"", *mark == '.' ? "," : ".", " ", "\u00A0"};
                for (size_t i = 0; i < COUNT_OF(groups) * COUNT_OF(ENDS); i++, asked += ROWS)
                    answered += expect_table(amounts, *separator, *mark, groups[i / COUNT_OF(ENDS)],
                                             ENDS[i % COUNT_OF(ENDS)]);
            }
    }
    ck_assert_uint_gt(answered, asked * 2 / 3);
}

TEST(no_question_is_skipped_as_a_title) {
    start_server("");
    response *r = post("/nmover", CSV, "1\n2\n4\nn\n8\n");
    expect_field(r, "2.fraction", "1/4");
    expect_field(r, "3.error.parameter", "n");
    expect_field(r, "4.fraction", "1/8");
    expect_field(post("/nmover", CSV, "1e1001\nn\n8\n"), "0.error.code", "limit_exceeded");
    expect_field(post("/walk", CSV, "My walks\n1,1,2\nx,y,d\n"), "1.input.x", "1,1,2");
    expect_body(post("/walk?format=text", CSV, "Run 7\n# d x y\n3 1 0\n"), "-1 1");
}

TEST(no_parameter_is_lost_in_a_column) {
    static const char *const NAMES[][2] = {
        {"Board width", "width"},   {"width (cells)", "width"},   {"boardWidth", "width"},
        {"board_height", "height"}, {"blocked cells", "blocked"}, {"# diagonals", "diagonals"}};
    const char *route = "/board/route?piece=king&format=text";
    start_server("");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        expect_problem(post(route, CSV, text_of("from,to,%s\na1,b2,\n", NAMES[i][0])), 400,
                       "unknown_parameter", NAMES[i][0], text_of("call it just %s", NAMES[i][1]));
        expect_body(post(route, CSV, text_of("from,to,%s,%s\na1,b2,,\n", NAMES[i][0], NAMES[i][1])),
                    "1");
    }
    expect_problem(post("/coverage/board", CSV, "square,Board width\na1,1\n"), 400,
                   "unknown_parameter", "Board width", "width");
    expect_body(post("/coverage/board?format=text", CSV, "square,width,bandwidth\na1,1,9\n"),
                "100.00");
    expect_body(post(text_of("%s&map=../..", route), CSV, "from,to,map width\na1,b2,9\n"), "1");
    expect_body(post(text_of("%s&blocked=a2,b1", route), CSV,
                     "from,to,diagonals\na1,b2,any\na1,b2,both-free\n"),
                "1\n-");
    expect_body(post("/board/route?piece=wazir&map=a%20a/aaa&format=text", CSV,
                     "from;to;free;coordinates\n0,0;2,0;a;top-left\n0,0;2,0;a;bottom-left\n0,0;2,0;"
                     "\"a \";top-left\n"),
                "4\n2\n2");
}

TEST(a_body_is_never_ignored_or_cut_short) {
    static const char *const FRAMINGS[] = {
        "Content-Length: 3\r\nContent-Length: 4\r\n\r\nn=10",
        "Content-Length: 4\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nn=10\r\n0\r\n\r\n"};
    start_server("");
    response *r = send_request(
        (request){"GET", "/coverage/board?square=a1", {NULL}, "{\"width\":5,\"height\":5}", 0});
    expect_field(r, "covered", "13");
    ck_assert_str_eq(header_of(r, "Cache-Control"), "no-store");
    expect_field(send_request((request){"GET", "/nmover?n=5", {"Content-Type: " JSON}, NULL, 0}),
                 "n", "5");
    expect_problem(post("/nmover", LINES, "1058"), 400, "invalid_parameter", "", "--data-binary");
    expect_body(post("/nmover?format=text", LINES, "10\n5\n8\n"), "1/2\n1\n1/8");
    for (size_t i = 0; i < COUNT_OF(FRAMINGS); i++) {
        int socket = open_with(text_of("POST /nmover HTTP/1.1\r\nHost: test\r\n%s", FRAMINGS[i]));
        eventually(is_closed(socket));
        ck_assert_int_eq(finish_reply(socket)->status, 400);
    }
    expect_field(finish_reply(open_with(
                     "POST /nmover HTTP/1.1\r\nHost: test\r\nContent-Length: 4\r\n\r\nn=10")),
                 "n", "10");
}
