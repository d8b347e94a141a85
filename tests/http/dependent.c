/* Parameters that use the names of earlier ones. */
#include "http/client.h"

#include <signal.h>

static const char *as_text(const char *target) {
    return get(text_of("%s&format=text", target))->body;
}

/* What the command prints for the words of a target. */
static const char *by_command(const char *target) {
    char *words = text_of("%s", target + 1), *output = NULL;
    for (char *c = words; (c = strpbrk(c, "?&"));)
        *c = ' ';
    run_command(text_of("set -f; w='%s'; '%s' $w", words, built("gridsolve")), &output);
    return output;
}

/* A random sum of multiples of up to two names, as text and as a value. */
typedef struct {
    long of_first, of_second, constant;
} sum;

static sum random_sum(int names, long lowest) {
    return (sum){names > 0 ? random_between(0, 2) : 0, names > 1 ? random_between(-1, 1) : 0,
                 random_between(lowest, 3)};
}

static const char *text_of_sum(sum s) {
    const char *text = text_of("%ld", s.constant);
    text = s.of_first ? text_of("%s+x*%ld", text, s.of_first) : text;
    return s.of_second ? text_of("%s%sY", text, s.of_second > 0 ? "+" : "-") : text;
}

static long value_of(sum s, long x, long y) {
    return s.of_first * x + s.of_second * y + s.constant;
}

TEST(random_dependent_ranges_are_nested_loops) {
    start_server("");
    for (int round = 0; round < (SANITIZED ? 20 : 60); round++) {
        long last_x = random_between(0, 3), step = random_between(1, 3);
        sum y_from = random_sum(1, -2), y_to = random_sum(1, -2), d_from = random_sum(2, -2),
            d_to = random_between(0, 1) ? random_sum(2, 0) : d_from;
        y_to.of_first = d_to.of_first = 2; /* so that both are dependent, and may be empty */
        bool is_single = random_between(0, 2) == 0;
        d_from = is_single ? d_to : d_from;
        const char *d = is_single ? text_of_sum(d_to)
                                  : text_of("%s..%s:1+x*x", text_of_sum(d_from), text_of_sum(d_to)),
                   *target = text_of("/walk?d=%s&y=%s..%s:%ld&x=-1..%ld", d, text_of_sum(y_from),
                                     text_of_sum(y_to), step, last_x),
                   *expected = "";
        for (long x = -1; x <= last_x; x++)
            for (long y = value_of(y_from, x, 0); y <= value_of(y_to, x, 0); y += step)
                for (long k = value_of(d_from, x, y); k <= value_of(d_to, x, y); k += 1 + x * x)
                    expected = text_of("%s%ld %ld %ld %s", expected, x, y, k,
                                       as_text(text_of("/walk?x=%ld&y=%ld&d=%ld", x, y, k)));
        expect(!strcmp(as_text(target), expected), "%s: %s", target, as_text(target));
        expect(!strcmp(by_command(target), expected), "%s: %s", target, by_command(target));
    }
}

/* The hard N comes first, so its rows are found again after the others have moved the odometer. */
TEST(rows_that_are_set_aside_keep_their_values) {
    start_server("");
    for (int round = 0; round < 3; round++) {
        const char *hard = semiprime(45, 1), *expected = "";
        long count = random_between(1, 3);
        for (long more = 0; more < 4; more++) {
            const char *n =
                field_of(get(text_of("/walk?x=(%s)%%2B%ld&y=0&d=0", hard, more)), "radius");
            for (long digits = more; digits < more + count; digits++)
                expected = text_of(
                    "%s%s %ld %s", expected, n, digits,
                    as_text(text_of("/nmover?n=%s&digits=%ld&fields=proportion", n, digits)));
        }
        const char *target =
            text_of("/nmover?n=%s..(%s)+3&digits=n-%s..n-%s-1+(%ld)&fields=input,proportion", hard,
                    hard, hard, hard, count);
        kill(server_pid, SIGTERM); /* so that the factors are forgotten */
        ck_assert_int_eq(await_exit(), 0);
        start_server("");
        ck_assert_str_eq(as_text(target), expected);
        ck_assert_str_eq(by_command(target), expected);
    }
}

TEST(with_no_range_it_is_one_question) {
    start_server("");
    ck_assert_str_eq(get("/coverage?n=8&x=n/2")->body, get("/coverage?n=8&x=4")->body);
    ck_assert_str_eq(as_text("/walk?x=2&y=x+1&d=1+y+-+x"), as_text("/walk?x=2&y=3&d=2"));
    expect_field(post("/coverage?n=8", JSON, "{\"x\":\"n - 4\"}"), "covered", "309");
    ck_assert_str_eq(get("/coverage?n=3&x=1..n")->body, get("/coverage?n=3&x=1..3")->body);
    expect_body(get("/coverage?n=3&x=4..n"), "[]");
    expect_problem(get("/coverage?n=3&x=n/2"), 400, "invalid_parameter", "x", "whole");
    char *output = NULL;
    run_command(text_of("echo '{\"n\":8,\"x\":\"n/2\"}' | '%s' coverage", built("gridsolve")),
                &output);
    ck_assert_str_eq(output, "43.28\n");
}

TEST(a_fault_in_a_dependent_value_fails_only_its_row) {
    start_server("");
    const char *target = "/walk?x=-1..1&y=1/x&d=0..0:-y&fields=input";
    const char *expected = "-1 -1 0\n# y divides by zero; give it another denominator; got 1/x\n"
                           "# the range of d needs a step above 0; got \"0..0:-y\"\n";
    ck_assert_str_eq(as_text(target), expected);
    ck_assert_str_eq(by_command(target), expected);
    expect_field(get(target), "1.input", "{\"x\":\"0\",\"y\":\"\",\"d\":\"\"}");
    expect_field(get("/coverage?n=3..4&x=n/2"), "0.error.detail",
                 "x must be a whole number; got 1.5");
}

TEST(names_that_are_refused) {
    static const char *const CASES[][3] = {
        {"/coverage?n=x..9&x=3", "n", "name x"},
        {"/coverage?n=3&x=x", "x", "name x"},
        {"/board/distances?piece=king&from=a1&height=width", "height", "name width"},
        {"/board/distances?piece=king&from=a1&height=piece", "height", "name piece"},
        {"/coverage?n=1..3&x=2n", "x", "2*n"},
        {"/coverage?n=1..3&x=n*", "x", "not a number"},
        {"/walk?x=1&y=0x10&d=0", "y", "hexadecimal"},
        {"/coverage.svg?n=3&x=n", "x", "a name cannot be part of a picture"},
        {"/coverage.svg?n=3&x=n/a", "x", "not a number"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(get(CASES[i][0]), 400, "invalid_parameter", CASES[i][1], CASES[i][2]);
    expect_problem(post("/coverage?x=n", FORM, "n\n8\n"), 400, "invalid_parameter", "x", "a name");
}

TEST(empty_ranges_count_towards_the_limit) {
    start_server("--time-limit 200");
    expect_body(get("/coverage?n=1..100000&x=n+1..n"), "[]");
    static const char *const TOO_MANY[] = {
        "/coverage?n=1..1000&x=1..n", "/coverage?n=1..10^30&x=n+1..n",
        "/walk?x=1..2&y=1..x*40000&d=y+1..y", "/walk?x=1..2&y=1..x*10^30&d=0"};
    for (size_t i = 0; i < COUNT_OF(TOO_MANY); i++)
        expect_problem(get(TOO_MANY[i]), 422, "limit_exceeded", "", "100000");
    expect_problem(get("/walk?x=1..20000&y=x*10^3990&d=0"), 422, "limit_exceeded", "", "64 MiB");
}
