/* Numbers and expressions as they are read, and where the work of reading them is done. */
#include "http/exchange.h"
#include "question/types/numbers.h"
#include "support/harness.h"

#include <string.h>

/* The kinds of entry, and one more for a cell of a table with semicolons. */
#define ENTRY_SEMICOLON_CELL ((entry_kind)(ENTRY_OTHER + 1))

/* The value as a fraction, or the status and the detail of the problem. In a URL's text, a + stands
 * for one that was not escaped, and a # for %2B. */
static const char *reading_of(const char *written, entry_kind kind) {
    char *text = text_of("%s", written);
    for (char *c = text; kind == ENTRY_URL_TEXT && *c; c++)
        *c = (char)(*c == '+' ? ' ' : *c == '#' ? '+' : *c);
    entry e = {.value = span_of(text), kind, .pluses = kind == ENTRY_URL_TEXT ? written : NULL};
    table_style style = {.mark = kind == ENTRY_CELL ? '.' : ','};
    if (kind == ENTRY_CELL || kind == ENTRY_SEMICOLON_CELL)
        e = (entry){.value = e.value, .kind = ENTRY_CELL, .table = &style};
    work w = {.turn = &(turn){.can_factor = false}};
    mpq_t value;
    mpq_init(value);
    const char *reading =
        expression_read(value, &(parameter){.name = "x", .type = &RATIONAL}, &e, &w) == OK
            ? text_of("%Qd", value)
            : text_of("%u: %s", problem_status(&w.problem), w.problem.detail);
    mpq_clear(value);
    return reading;
}

static void expect_value(const char *text, entry_kind kind, const char *value) {
    const char *reading = reading_of(text, kind);
    expect(strcmp(reading, value) == 0, "%.200s (kind %d) is %.200s, not %.200s", text, kind,
           reading, value);
}

static void expect_refusal(const char *text, entry_kind kind, const char *status,
                           const char *hint) {
    const char *reading = reading_of(text, kind);
    expect(strncmp(reading, status, 4) == 0 && strstr(reading, hint),
           "%.200s (kind %d) is %.300s, not %s %s", text, kind, reading, status, hint);
}

/* A case is a text and its value, or else ? and a part of why it is invalid. */
static void expect_cases(const char *const cases[][2], size_t count, entry_kind kind) {
    for (size_t i = 0; i < count; i++) {
        if (cases[i][1][0] == '?')
            expect_refusal(cases[i][0], kind, "400:", cases[i][1] + 1);
        else
            expect_value(cases[i][0], kind, cases[i][1]);
    }
}

/* How tightly a text holds together. */
enum { SUM, PRODUCT, POWER, FACTORIAL, ATOM };

static const char *some_space(void) {
    return random_between(0, 3) ? "" : " ";
}

static const char *bracketed(const char *text) {
    return text_of("(%s%s%s)", some_space(), text, some_space());
}

static const char *random_text(mpq_t value, int depth, int needed);

/* An expression whose value is `wanted`. */
static const char *text_for(long wanted, int depth, int needed) {
    mpq_t value, rest;
    mpq_inits(value, rest, NULL);
    const char *text = random_text(value, depth, SUM);
    mpq_set_si(rest, wanted, 1);
    mpq_sub(rest, rest, value);
    text = random_between(0, 3) ? text_of("%ld", wanted) : text_of("%s+%Qd", text, rest);
    mpq_clears(value, rest, NULL);
    return needed > SUM && strchr(text, '+') ? bracketed(text) : text;
}

static const char *random_literal(mpq_t value) {
    long digits = random_between(0, 999), style = random_between(0, 3);
    mpq_set_si(value, style == 2 ? 10 * digits : digits, style == 1 ? 100 : 1);
    mpq_canonicalize(value);
    return style == 1 ? text_of("%ld.%02ld", digits / 100, digits % 100)
                      : text_of(style == 2 ? "%ldE1" : "%ld", digits);
}

static const char *random_factorial(mpq_t value, int depth) {
    long k = random_between(0, 25);
    mpq_set_ui(value, 1, 1);
    for (long i = 2; i <= k; i++)
        mpz_mul_si(mpq_numref(value), mpq_numref(value), i);
    return text_of("%s%s!", text_for(k, depth, ATOM), some_space());
}

static const char *random_fibonacci(mpq_t value, int depth) {
    long k = random_between(0, 90), current = 0, before = 1;
    for (long i = 0; i < k; i++) {
        current += before;
        before = current - before;
    }
    mpq_set_si(value, current, 1);
    return text_of("%s%s%s", k % 2 ? "fib" : "Fib", some_space(),
                   bracketed(text_for(k, depth, SUM)));
}

static const char *random_power(mpq_t value, int depth) {
    mpq_t base;
    mpq_init(base);
    const char *text = random_text(base, depth, FACTORIAL);
    long exponent = random_between(mpq_sgn(base) ? -3 : 0, 3);
    mpq_set_ui(value, 1, 1);
    for (long i = 0; i < exponent || i < -exponent; i++)
        (exponent > 0 ? mpq_mul : mpq_div)(value, value, base);
    mpq_clear(base);
    return text_of("%s%s%s%s%s", text, some_space(), random_between(0, 1) ? "^" : "**",
                   some_space(), text_for(exponent, depth, POWER));
}

static const char *random_pair(mpq_t value, int depth, int level) {
    mpq_t right;
    mpq_init(right);
    const char *first = random_text(value, depth, level);
    const char *second = random_text(right, depth, level + 1);
    bool inverts = mpq_sgn(right) != 0 && random_between(0, 1);
    if (level == SUM)
        (inverts ? mpq_sub : mpq_add)(value, value, right);
    else
        (inverts ? mpq_div : mpq_mul)(value, value, right);
    mpq_clear(right);
    return text_of("%s%s%c%s%s", first, some_space(), (level == SUM ? "+-" : "*/")[inverts],
                   some_space(), second);
}

/* Makes the value first, and writes it with no more brackets than it needs. */
static const char *random_text(mpq_t value, int depth, int needed) {
    int level = depth == 0 ? ATOM : (int)random_between(SUM, ATOM);
    const char *text = depth == 0           ? random_literal(value)
                       : level == ATOM      ? random_fibonacci(value, depth - 1)
                       : level == FACTORIAL ? random_factorial(value, depth - 1)
                       : level == POWER     ? random_power(value, depth - 1)
                                            : random_pair(value, depth - 1, level);
    if (level >= POWER && random_between(0, 4) == 0) {
        mpq_neg(value, value);
        text = text_of("-%s%s", some_space(), text);
        level = POWER;
    }
    return level < needed ? bracketed(text) : text;
}

TEST(random_expressions_against_a_plain_evaluation) {
    mpq_t value;
    mpq_init(value);
    for (int round = 0; round < 3000; round++) {
        const char *text = random_text(value, round % 5, SUM);
        expect_value(text, ENTRY_TEXT, text_of("%Qd", value));
        if (strpbrk(text, "^*!(") && !strstr(text, "+-") && !strstr(text, "+ -"))
            expect_value(text, ENTRY_URL_TEXT, text_of("%Qd", value));
    }
    mpq_clear(value);
}

TEST(the_rules_of_expressions) {
    static const char *const CASES[][2] = {{"-2^2", "-4"},
                                           {"2^-1", "1/2"},
                                           {"2^3^2", "512"},
                                           {"2^-1^2", "1/2"},
                                           {"2^3!", "64"},
                                           {"3!^2", "36"},
                                           {"-3!", "-6"},
                                           {"(3!)!", "720"},
                                           {"0^0", "1"},
                                           {"1--1", "2"},
                                           {"8/4/2", "1"},
                                           {"1/2e1", "1/20"},
                                           {"(-2)^-3", "-1/8"},
                                           {"(-1)^(1e999+1)", "-1"},
                                           {"0^1e999", "0"},
                                           {"1^-1e999", "1"},
                                           {"4^(4/2)", "16"},
                                           {"3!!", "?double factorial"},
                                           {"3! !", "?double factorial"},
                                           {"--1", "?character 2"},
                                           {"1-+-1", "?character 4"},
                                           {"4^.5", "?whole"},
                                           {"2.5!", "?whole"},
                                           {"(-1)!", "?from 0"},
                                           {"fib(-1)", "?from 0"},
                                           {"0^-1", "?zero"},
                                           {"1/(1-1)", "?zero"},
                                           {"6/2(3)", "?write *"},
                                           {"2* *3", "?character 4"},
                                           {"(1", "?close the bracket"},
                                           {"1)", "?character 2"},
                                           {"()", "?character 2"},
                                           {"fib 3", "?character 5"},
                                           {"2^", "?the end"},
                                           {"1 1/2", "?operator"}};
    expect_cases(CASES, COUNT_OF(CASES), ENTRY_TEXT);
}

TEST(a_plus_in_a_url) {
    static const char *const CASES[][2] = {{"1e+2", "100"},
                                           {"1e 2", "100"},
                                           {"1.E+02", "100"},
                                           {"1e+2/1e+1", "10"},
                                           {"2^6+1", "65"},
                                           {"2^6+++1", "65"},
                                           {"3!+.5", "13/2"},
                                           {"1+(2)", "3"},
                                           {"1+fib(3)", "3"},
                                           {"2*1+0", "2"},
                                           {"2*1+0.5", "5/2"},
                                           {"10#200", "210"},
                                           {"10+#+200", "210"},
                                           {"10+-+3", "7"},
                                           {"2^6+-1", "63"},
                                           {"+2+*+3+!+", "12"},
                                           {"fib+(+5+)", "5"},
                                           {"1 000", "1000"},
                                           {"10+200", "?%2B"},
                                           {"2*1+000", "?%2B"},
                                           {"1/2+1/3", "?%2B"},
                                           {"1+000+000", "?a plus or a space"},
                                           {"1e+2+1", "?character 5"},
                                           {"2^6 1", "?operator"}};
    expect_cases(CASES, COUNT_OF(CASES), ENTRY_URL_TEXT);
}

TEST(numbers_as_people_paste_them) {
    static const char *const CASES[][2] = {{"1_000_0", "10000"},
                                           {"1_0*2_0", "200"},
                                           {"-1 000 000", "-1000000"},
                                           {"1\u00A0000\u2009000\u202F000", "1000000000"},
                                           {"1,000,000", "1000000"},
                                           {"1,000.5", "2001/2"},
                                           {"0.000 001", "1/1000000"},
                                           {"\u22121 000e-3", "-1"},
                                           {"12\\\n34\\\r\n 56", "123456"},
                                           {"\uFF11\uFF10\uFF19", "109"},
                                           {"10\u00A0", "10"},
                                           {"1__0", "?character 2"},
                                           {"_1", "?character 1"},
                                           {"1_.5", "?character 2"},
                                           {"1 00", "?operator"},
                                           {"1 0000", "?operator"},
                                           {"1000 000", "?operator"},
                                           {"0 100", "?operator"},
                                           {"1 000*2", "?operator"},
                                           {"1\n000", "?operator"},
                                           {"1\t000", "?operator"},
                                           {"1,00,000", "?comma"},
                                           {"1,000,000/2", "?comma"},
                                           {"1,000 000", "?comma"},
                                           {"1,000,000,5", "?comma"},
                                           {"12\\34", "?character 3"},
                                           {"12\\", "?character 3"}};
    static const char *const MARKS[] = {"\u00AD", "\u200B",       "\u200F", "\xE2\x80\xAC",
                                        "\u2060", "\xE2\x81\xA9", "\uFEFF"};
    for (entry_kind kind = ENTRY_TEXT; kind <= ENTRY_CELL; kind++) {
        expect_cases(CASES, COUNT_OF(CASES), kind);
        for (size_t i = 0; i < COUNT_OF(MARKS); i++)
            expect_value(text_of("%s1%s0%s", MARKS[i], MARKS[i], MARKS[i]), kind, "10");
    }
}

TEST(marks_in_a_cell) {
    /* A text, and its reading outside a table, in a table, and in one with semicolons. */
    static const char *const CASES[][4] = {
        {"81,42", "?comma", "4071/50", "4071/50"},
        {"0,125", "?comma", "1/8", "1/8"},
        {"-,5", "?comma", "-1/2", "-1/2"},
        {".125", "1/8", "1/8", "1/8"},
        {"1234,500", "?comma", "2469/2", "2469/2"},
        {"1.234,5", "?comma", "2469/2", "2469/2"},
        {"1 234,500", "?comma", "2469/2", "2469/2"},
        {"1,234.5", "2469/2", "2469/2", "2469/2"},
        {"1.000.000", "?character 6", "1000000", "1000000"},
        {"42,500", "?thousands or decimals", "?thousands or decimals", "85/2"},
        {"-42.500", "-85/2", "-85/2", "?thousands or decimals"},
        {"2*1,500", "?comma", "?comma", "3"},
        {"2*1.500", "3", "3", "?point"},
        {"1,234E+03", "?comma", "1234", "1234"},
        {"42,234e3", "?comma", "?comma", "42234"},
        {"42.234e3", "42234", "42234", "?point"},
        {"1,2,3", "?comma", "?comma", "?comma"},
        {"1/2", "1/2", "1/2", "1/2"},
        {"1/2/2024", "1/4048", "?date", "?date"},
        {"2024-01-02", "2021", "?date", "?date"},
        {"2-Jan", "?character 3", "?date", "?date"},
        {"(2.5)", "5/2", "?negative", "?negative"},
        {"(2)^2", "4", "4", "4"}};
    static const entry_kind KINDS[] = {ENTRY_TEXT, ENTRY_CELL, ENTRY_SEMICOLON_CELL};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        for (size_t k = 0; k < COUNT_OF(KINDS); k++)
            expect_cases((const char *const[][2]){{CASES[i][0], CASES[i][k + 1]}}, 1, KINDS[k]);
}

TEST(a_refusal_says_where_reading_stopped) {
    static const char *const CASES[][2] = {{"12x", "?character 3 of \"12x\""},
                                           {"\uFF11\u200B2\\\n3x", "?character 7 of"},
                                           {"10\u2063", "?character 3 (U+2063)"},
                                           {"2\u00B2", "?character 2 (U+00B2)"}};
    expect_cases(CASES, COUNT_OF(CASES), ENTRY_TEXT);
    expect_refusal(text_of("%sx9", repeated("7", 300)), ENTRY_TEXT,
                   "400:", text_of("character 301 of \"...%sx9\"", repeated("7", 24)));
    /* Work that grew with the square of the length would not end. */
    expect_refusal(text_of("1234%s", repeated(" 111", 500000)), ENTRY_TEXT, "400:", "character 6");
}

TEST(limits_at_their_edges) {
    const char *const EDGES[][3] = {
        {repeated("9", 1000), repeated("9", 1001), "1000 digits"},
        {text_of("1/9%s", repeated("_9", 999)), text_of("1/9%s", repeated("_9", 1000)),
         "1000 digits"},
        {"2*1e1000", "2*1e1001", "exponent"},
        {"1e-1000", "1e-1_001", "exponent"},
        {"10^3999*9+(10^3999-1)", "10^3999*9+10^3999", "4000 digits"},
        {"10^-3999", "10^-4000", "4000 digits"},
        {"10^3999/10", "10^4000/10", "4000 digits"},
        {"2^13287", "2^13288", "4000 digits"},
        {"(-1/3)^8383", "(-1/3)^8384", "4000 digits"},
        {"1463!", "1464!", "4000 digits"},
        {"fib(19141)", "fib(19142)", "4000 digits"},
        {text_of("1%s", repeated("+1", 100)), text_of("1%s", repeated("+1", 101)), "100 operators"},
        {text_of("1%s", repeated("^1", 100)), text_of("1%s", repeated("^1", 99999)),
         "100 operators"},
        {text_of("%s1%s", repeated("(", 16), repeated(")", 16)),
         text_of("%s1%s", repeated("(", 17), repeated(")", 17)), "16 levels"}};
    static const char *const HUGE[] = {"9^9^9", "2^2^64", "2^-1e999", "(2^64)!", "fib(2^64)"};
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        const char *reading = reading_of(EDGES[i][0], ENTRY_TEXT);
        expect(!strchr(reading, ':'), "%s", reading);
        expect_refusal(EDGES[i][1], ENTRY_TEXT, "422:", EDGES[i][2]);
    }
    for (size_t i = 0; i < COUNT_OF(HUGE); i++)
        expect_refusal(HUGE[i], ENTRY_TEXT, "422:", "4000 digits");
}

static bool is_out_of_polls(void *polls) {
    return --*(int *)polls < 0;
}

/* The reply, if it is ready after a network thread's turn and, unless `polls` is 0, after a
 * worker's whose deadline comes with that many polls; or "". */
static const char *reply_to(const char *target, const char *body, int polls) {
    service s = {.cors_origin = "*", .uploads.limit = 1 << 20, .replies.limit = 32 << 20};
    exchange *e = exchange_new(&s, target);
    exchange_begin(e, &(request_head){.method = "POST"});
    exchange_receive(e, span_of(body));
    outcome next = exchange_advance(e, NULL);
    if (polls > 0)
        next = exchange_advance(e, &(turn){.context = {is_out_of_polls, NULL, &polls}});
    size_t count = 0;
    const span *parts = next == DONE ? reply_parts(exchange_reply(e), &count) : NULL;
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = text_of("%s%.*s", text, (int)parts[i].length, parts[i].data);
    exchange_free(e);
    return text;
}

#define WALK "/walk?x=1&y=0&format=text"

TEST(costly_reading_leaves_the_network_thread_and_meets_the_deadline) {
    const char *costly = text_of("1%s", repeated("-0*(3^8000/7^4000)", 10));
    const char *many_small = text_of("1%s", repeated("-0*(1e300/7e-300)", 30));
    ck_assert_str_eq(reply_to(WALK "&d=2^3-7", "", 0), "1 1\n");
    ck_assert_str_eq(reply_to(text_of(WALK "&d=%s", many_small), "", 0), "");
    ck_assert_str_eq(reply_to(text_of(WALK "&d=%s", costly), "", 0), "");
    ck_assert_str_eq(reply_to(text_of(WALK "&d=%s", costly), "", 1000), "1 1\n");
    ck_assert(strstr(reply_to(text_of(WALK "&d=%s", costly), "", 5), "time_limit"));

    const char *batch = text_of("[1,\"%s\",1,\"%s\"]", costly, costly);
    ck_assert_str_eq(reply_to(WALK, batch, 0), "");
    ck_assert_str_eq(reply_to(WALK, batch, 1000), repeated("1 1\n", 4));
    const char *late = reply_to(WALK, batch, 5);
    expect(strncmp(late, "1 1\n# ", 6) == 0 && strstr(late, "time ran out"), "%s", late);

    const char *range = WALK "&fields=y&d=1e999..1e999+9*11";
    ck_assert_str_eq(reply_to(range, "", 0), "");
    ck_assert(strstr(reply_to(range, "", 50), "time ran out"));
}
