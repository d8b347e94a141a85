/* /coverage/board and its picture: a square block of queens on a board of any size. */
#include "routes/coverage/queens.h"

enum { WIDTH, HEIGHT, SQUARE, LEFT, BOTTOM, SIZE, DIGITS };

static const parameter PARAMETERS[] = {
    [WIDTH] = {"width", &COUNT, .min = 1, .fallback = "8", .claims_its_word = true},
    [HEIGHT] = {"height", &COUNT, .min = 1, .fallback = "8", .claims_its_word = true},
    [SQUARE] = {.name = "square", .type = &SQUARE_NAME},
    [LEFT] = {"left", &COUNT, .needed_without = "square"},
    [BOTTOM] = {"bottom", &COUNT, .needed_without = "square"},
    [SIZE] = {"size", &COUNT, .min = 1, .fallback = "1"},
    [DIGITS] = PERCENT_DIGITS_PARAMETER,
    {.name = NULL},
};

static const char *const FIELDS[] = {QUEENS_FIELDS, NULL};

/* The queens' LEFT or BOTTOM, as `offset` says, which may come from `square`. NULL if absent. */
static mpz_srcptr corner(const arguments *a, size_t offset) {
    const square *s = argument_value(a, SQUARE);
    if (!s)
        return argument_integer(a, offset);
    return offset == LEFT ? s->file : mpq_numref(s->rank);
}

static bool check_corner(const arguments *a, problem *p) {
    bool left = argument_is_given(a, LEFT), bottom = argument_is_given(a, BOTTOM);
    if (argument_is_given(a, SQUARE))
        return (!left && !bottom) ||
               problem_set(p, INVALID_PARAMETER, "square",
                           "give either square, or left and bottom, but not both");
    const char *missing = PARAMETERS[left ? BOTTOM : bottom ? LEFT : SQUARE].name;
    return (left && bottom) ||
           problem_set(p, MISSING_PARAMETER, missing,
                       "%s is missing: place the queens with square, like square=d4, or with "
                       "both left and bottom",
                       missing);
}

/* Checks that the queens are on the board in one direction, where `side` is WIDTH or HEIGHT. */
static bool check_fit(const arguments *a, problem *p, size_t offset, size_t side) {
    mpz_srcptr size = argument_integer(a, SIZE), length = argument_integer(a, side);
    mpz_t end;
    mpz_init(end);
    mpz_add(end, corner(a, offset), size);
    bool fits = mpz_cmp(end, length) <= 0;
    if (!fits) {
        size_t fault = mpz_cmp(size, length) > 0      ? SIZE
                       : argument_is_given(a, SQUARE) ? SQUARE
                                                      : offset;
        const char *name = PARAMETERS[fault].name;
        problem_set(p, INVALID_PARAMETER, name,
                    "%s puts the queens off the board: they need a %s of %s, and it is %s", name,
                    PARAMETERS[side].name, excerpt_of_integer(end).text,
                    excerpt_of_integer(length).text);
    }
    mpz_clear(end);
    return fits;
}

static outcome prepare_board(estimate *cost, question *q) {
    const arguments *a = &q->arguments;
    problem *p = &q->work.problem;
    if (!check_corner(a, p) || !check_fit(a, p, LEFT, WIDTH) || !check_fit(a, p, BOTTOM, HEIGHT))
        return FAILED;
    size_t width = mpz_sizeinbase(argument_integer(a, WIDTH), 10);
    size_t height = mpz_sizeinbase(argument_integer(a, HEIGHT), 10);
    cost->microseconds +=
        queens_microseconds(width > height ? width : height, argument_count(a, DIGITS));
    return OK;
}

static void place(queens *s, const arguments *a) {
    queens_init(s, argument_count(a, DIGITS));
    mpz_set(s->board.width, argument_integer(a, WIDTH));
    mpz_set(s->board.height, argument_integer(a, HEIGHT));
    mpz_set(s->board.left, corner(a, LEFT));
    mpz_set(s->board.bottom, corner(a, BOTTOM));
    mpz_set(s->board.size, argument_integer(a, SIZE));
}

static outcome answer_board(record *r, question *q) {
    queens s;
    place(&s, &q->arguments);
    return queens_record(r, &s, &q->work);
}

static outcome draw_board(record *r, question *q) {
    queens s;
    place(&s, &q->arguments);
    return queens_draw(r, &s, q);
}

const operation COVERAGE_BOARD = {
    .path = "/coverage/board",
    .summary = "The share of any board that a square block of queens covers",
    .example = "/coverage/board?square=h8",
    .parameters = PARAMETERS,
    .prepare = prepare_board,
    .fields = FIELDS,
    .main_answer = "percent",
    .answer = answer_board,
};

const operation COVERAGE_BOARD_PICTURE = {
    .path = "/coverage/board.svg",
    .summary = "A picture of a chequered board and what the queens cover",
    .example = "/coverage/board.svg?square=d4",
    .parameters = PARAMETERS,
    .prepare = prepare_board,
    .format = &SVG_FORMAT,
    .answer = draw_board,
};
