/* /coverage, its picture and its check: the queens on one tile of a board of Fibonacci squares. */
#include "routes/checking.h"
#include "routes/coverage/queens.h"

enum { N, X, DIGITS };

static const parameter PARAMETERS[] = {
    [N] = {"n", &CAPPED_COUNT, .required = true, .min = 1, .max = GS_MAX_TILES},
    [X] = {"x", &INTEGER, .required = true, .example = "1"},
    [DIGITS] = PERCENT_DIGITS_PARAMETER,
    {.name = NULL},
};

enum { SIDES_IN_AN_ANSWER = 9 }; /* two areas and five lengths have as many digits */

enum { N_FIELD, X_FIELD, FIRST_QUEENS_FIELD };
static const char *const FIELDS[] = {"n", "x", QUEENS_FIELDS, NULL};

/* Each tile multiplies the side by the golden ratio, which adds 0.209 digits. */
static size_t side_digits(unsigned long tiles) {
    return tiles * 209 / 1000 + 2;
}

/* The first tile has the number `base`, and so `last` is one less than the count if that is 0. */
static outcome prepare_tile(estimate *cost, const mpz_t last, const mpz_t tile, unsigned long base,
                            size_t digits, work *w) {
    if (mpz_cmp_ui(tile, base) < 0 || mpz_cmp(tile, last) > 0)
        return work_refuse(w, INVALID_PARAMETER, "x", "x must be between %lu and n (%lu); got %s",
                           base, mpz_get_ui(last), excerpt_of_integer(tile).text);
    cost->microseconds += queens_microseconds(side_digits(mpz_get_ui(last)), digits);
    return OK;
}

static outcome prepare_spiral(estimate *cost, question *q) {
    const arguments *a = &q->arguments;
    return prepare_tile(cost, argument_integer(a, N), argument_integer(a, X), 1,
                        argument_count(a, DIGITS), &q->work);
}

static void place(queens *s, const arguments *a) {
    queens_init(s, argument_count(a, DIGITS));
    s->scene.tiles = argument_count(a, N);
    s->scene.tile = argument_count(a, X);
    gs_board_set_fibonacci(&s->board, s->scene.tiles, s->scene.tile);
}

static outcome answer_spiral(record *r, question *q) {
    size_t bytes = SIDES_IN_AN_ANSWER * side_digits(argument_count(&q->arguments, N));
    if (question_check_room(q, record_wants(r, FIRST_QUEENS_FIELD + TOTAL) ? bytes : 0) != OK ||
        question_hold_memory(q, bytes) != OK)
        return FAILED;
    queens s;
    place(&s, &q->arguments);
    record_count(r, N_FIELD, s.scene.tiles);
    record_count(r, X_FIELD, s.scene.tile);
    return queens_record(r, &s, &q->work);
}

static outcome draw_spiral(record *r, question *q) {
    queens s;
    place(&s, &q->arguments);
    return queens_draw(r, &s, q);
}

const operation COVERAGE = {
    .path = "/coverage",
    .summary = "The share of a Fibonacci-tiled board that the queens on one tile cover",
    .example = "/coverage?n=8&x=4",
    .parameters = PARAMETERS,
    .prepare = prepare_spiral,
    .fields = FIELDS,
    .main_answer = "percent",
    .answer = answer_spiral,
};

const operation COVERAGE_PICTURE = {
    .path = "/coverage.svg",
    .summary = "A picture of the Fibonacci tiles and what the queens cover",
    .example = "/coverage.svg?n=8&x=4",
    .parameters = PARAMETERS,
    .prepare = prepare_spiral,
    .format = &SVG_FORMAT,
    .answer = draw_spiral,
};

/* The puzzle asks for two decimals. It allows any rounding, and counting the tiles from 0. */

enum { BASE = FIRST_ASKED + X + 1 };

static const parameter CHECKED_PARAMETERS[] = {
    CHECK_PARAMETERS("8,4,43.28", "2"),
    [FIRST_ASKED + N] = {"n", &INTEGER, .part = CASE_QUESTION},
    [FIRST_ASKED + X] = {"x", &INTEGER, .example = "1", .part = CASE_QUESTION},
    [BASE] = BASE_PARAMETER,
    {.name = NULL},
};

static outcome check_last_tile(const mpq_t last, unsigned long base, work *w) {
    parameter rule = PARAMETERS[N];
    rule.min = base;
    rule.max = GS_MAX_TILES - 1 + base;
    mpz_srcptr number = mpq_numref(last);
    bool fits = mpz_cmp_ui(number, rule.min) >= 0 && mpz_cmp_ui(number, rule.max) <= 0;
    return fits ? OK : number_check(last, &rule, span_of(excerpt_of_integer(number).text), w);
}

static outcome prepare_check(estimate *cost, question *q) {
    attempt a;
    if (check_read(&a, ONE_NUMBER, q) != OK)
        return FAILED;
    unsigned long base = argument_count(&q->arguments, BASE);
    outcome prepared = check_last_tile(a.asked[N], base, &q->work);
    if (prepared == OK)
        prepared = prepare_tile(cost, mpq_numref(a.asked[N]), mpq_numref(a.asked[X]), base,
                                argument_count(&q->arguments, CHECKED_DIGITS), &q->work);
    if (prepared == OK)
        return OK;
    if (base == 1 && mpq_sgn(a.asked[N]) * mpq_sgn(a.asked[X]) == 0)
        problem_add_advice(&q->work.problem, "if your tiles count from 0, give base=0");
    return check_refuse(q);
}

static outcome judge_percentages(record *r, const attempt *a, queens *s, question *q) {
    buffer expected = {.budget = q->work.memory};
    mpz_t hundredfold;
    mpz_init(hundredfold);
    mpz_mul_ui(hundredfold, s->covered, 100);
    bool are_right = true;
    outcome going = OK;
    for (size_t i = 0; are_right && going == OK && i < a->count; i++) {
        are_right =
            check_is_close(a->numbers[i].value, hundredfold, s->total, check_last_decimal(q));
        going = pace_allow_text(&q->work, mpz_size(s->total) * sizeof(mp_limb_t));
    }
    mpz_clear(hundredfold);
    if (going != OK)
        return going;
    decimal_percent(&expected, s->covered, s->total, s->scene.digits);
    return check_record(r, q, a, are_right, &expected);
}

static outcome check_spiral(record *r, question *q) {
    attempt a = check_attempt(ONE_NUMBER, q);
    unsigned long shift = 1 - argument_count(&q->arguments, BASE),
                  tiles = mpz_get_ui(mpq_numref(a.asked[N])) + shift;
    if (question_hold_memory(q, SIDES_IN_AN_ANSWER * side_digits(tiles)) != OK)
        return FAILED;
    queens s;
    queens_init(&s, argument_count(&q->arguments, CHECKED_DIGITS));
    gs_board_set_fibonacci(&s.board, tiles, mpz_get_ui(mpq_numref(a.asked[X])) + shift);
    outcome judged = work_after(&q->work, gs_coverage(s.covered, s.total, &s.board));
    if (judged == OK)
        judged = judge_percentages(r, &a, &s, q);
    queens_clear(&s);
    return judged;
}

const operation COVERAGE_CHECK = {
    .path = "/coverage/check",
    .summary = "Whether your own answer for the queens' coverage is correct",
    .example = "/coverage/check?case=8,4,43.28",
    .parameters = CHECKED_PARAMETERS,
    .prepare = prepare_check,
    .fields = CHECK_FIELDS,
    .main_answer = "verdict",
    .answer = check_spiral,
};
