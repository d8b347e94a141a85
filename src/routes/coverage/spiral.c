/* /coverage and its picture: the queens on one tile of a board of Fibonacci squares. */
#include "routes/coverage/queens.h"

enum { N, X, DIGITS };

static const parameter PARAMETERS[] = {
    [N] = {"n", &CAPPED_COUNT, .required = true, .min = 1, .max = GS_MAX_TILES},
    [X] = {"x", &INTEGER, .required = true},
    [DIGITS] = PERCENT_DIGITS_PARAMETER,
    {.name = NULL},
};

enum { N_FIELD, X_FIELD, FIRST_QUEENS_FIELD };
static const char *const FIELDS[] = {"n", "x", QUEENS_FIELDS, NULL};

/* Each tile multiplies the side by the golden ratio, which adds 0.209 digits. */
static size_t side_digits(const arguments *a) {
    return argument_count(a, N) * 209 / 1000 + 2;
}

static outcome prepare_spiral(estimate *cost, question *q) {
    const arguments *a = &q->arguments;
    mpz_srcptr tile = argument_integer(a, X);
    if (mpz_sgn(tile) <= 0 || mpz_cmp(tile, argument_integer(a, N)) > 0)
        return work_refuse(&q->work, INVALID_PARAMETER, "x",
                           "x must be between 1 and n (%lu); got %s", argument_count(a, N),
                           excerpt_of_integer(tile).text);
    cost->microseconds += queens_microseconds(side_digits(a), argument_count(a, DIGITS));
    return OK;
}

static void place(queens *s, const arguments *a) {
    queens_init(s, argument_count(a, DIGITS));
    s->scene.tiles = argument_count(a, N);
    s->scene.tile = argument_count(a, X);
    gs_board_set_fibonacci(&s->board, s->scene.tiles, s->scene.tile);
}

static outcome answer_spiral(record *r, question *q) {
    /* The two areas and five lengths are as long as nine sides. */
    size_t bytes = 9 * side_digits(&q->arguments);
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
