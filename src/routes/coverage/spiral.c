/* /coverage, its picture and its check: the queens on one tile of a board of Fibonacci squares. */
#include "routes/checking.h"
#include "routes/coverage/queens.h"

enum { N, X, DIGITS };

static const parameter PARAMETERS[] = {
    [N] = {"n", &CAPPED_COUNT, .required = true, .min = 1, .max = GS_MAX_TILES},
    [X] = {"x", &INTEGER, .required = true},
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

static outcome prepare_tile(estimate *cost, const mpz_t tiles, const mpz_t tile, size_t digits,
                            work *w) {
    if (mpz_sgn(tile) <= 0 || mpz_cmp(tile, tiles) > 0)
        return work_refuse(w, INVALID_PARAMETER, "x", "x must be between 1 and n (%lu); got %s",
                           mpz_get_ui(tiles), excerpt_of_integer(tile).text);
    cost->microseconds += queens_microseconds(side_digits(mpz_get_ui(tiles)), digits);
    return OK;
}

static outcome prepare_spiral(estimate *cost, question *q) {
    const arguments *a = &q->arguments;
    return prepare_tile(cost, argument_integer(a, N), argument_integer(a, X),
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

/* The puzzle asks for two decimals, and allows any rounding. */

static const parameter CHECKED_PARAMETERS[] = {
    CASE_PARAMETER("8,4,43.28"),
    CHECKED_DIGITS_PARAMETER("2"),
    {.name = NULL},
};

static outcome prepare_check(estimate *cost, question *q) {
    const case_number *numbers = check_case(q)->numbers;
    if (check_question(q, PARAMETERS, X + 1) != OK)
        return FAILED;
    outcome prepared =
        prepare_tile(cost, mpq_numref(numbers[N].value), mpq_numref(numbers[X].value),
                     argument_count(&q->arguments, CHECKED_DIGITS), &q->work);
    return prepared == OK ? OK : check_refuse(q);
}

static outcome judge_percentages(record *r, queens *s, question *q) {
    const puzzle_case *c = check_case(q);
    buffer expected = {.budget = q->work.memory};
    mpz_t hundredfold;
    mpz_init(hundredfold);
    mpz_mul_ui(hundredfold, s->covered, 100);
    bool is_correct = c->count > X + 1;
    outcome going = OK;
    for (size_t i = X + 1; is_correct && going == OK && i < c->count; i++) {
        is_correct = check_is_close(q, &c->numbers[i], hundredfold, s->total, false);
        going = pace_allow_text(&q->work, mpz_size(s->total) * sizeof(mp_limb_t));
    }
    mpz_clear(hundredfold);
    if (going != OK)
        return going;
    decimal_percent(&expected, s->covered, s->total, s->scene.digits);
    return check_record(r, q, is_correct, &expected);
}

static outcome check_spiral(record *r, question *q) {
    const case_number *numbers = check_case(q)->numbers;
    unsigned long tiles = mpz_get_ui(mpq_numref(numbers[N].value));
    if (question_hold_memory(q, SIDES_IN_AN_ANSWER * side_digits(tiles)) != OK)
        return FAILED;
    queens s;
    queens_init(&s, argument_count(&q->arguments, CHECKED_DIGITS));
    gs_board_set_fibonacci(&s.board, tiles, mpz_get_ui(mpq_numref(numbers[X].value)));
    outcome judged = work_after(&q->work, gs_coverage(s.covered, s.total, &s.board));
    if (judged == OK)
        judged = judge_percentages(r, &s, q);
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
