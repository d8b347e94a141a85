/* /coverage and /coverage/board: two ways to describe a board, and one answer. */
#include "api/routes/routes.h"

#include "svg/pictures.h"
#include "text/decimal.h"

enum { N, X, SPIRAL_DIGITS };
enum { WIDTH, HEIGHT, SQUARE, LEFT, BOTTOM, SIZE, BOARD_DIGITS };

#define DIGITS_PARAMETER                                                                           \
    { "digits", INTEGER_WITHIN, .max = MAX_DIGITS, .fallback = 2 }

static const parameter SPIRAL_PARAMETERS[] = {
    [N] = {"n", INTEGER_CAPPED, .required = true, .min = 1, .max = GS_MAX_TILES},
    [X] = {"x", ANY_INTEGER, .required = true},
    [SPIRAL_DIGITS] = DIGITS_PARAMETER,
    {.name = NULL},
};

static const parameter BOARD_PARAMETERS[] = {
    [WIDTH] = {"width", INTEGER_FROM, .min = 1, .fallback = 8},
    [HEIGHT] = {"height", INTEGER_FROM, .min = 1, .fallback = 8},
    [SQUARE] = {.name = "square", .type = SQUARE_NAME},
    [LEFT] = {"left", INTEGER_FROM, .min = 0},
    [BOTTOM] = {"bottom", INTEGER_FROM, .min = 0},
    [SIZE] = {"size", INTEGER_FROM, .min = 1, .fallback = 1},
    [BOARD_DIGITS] = DIGITS_PARAMETER,
    {.name = NULL},
};

/* Two areas and five lengths are written. */
static estimate estimate_by_side(size_t side_digits, size_t percent_digits) {
    return (estimate){.microseconds = 4 + side_digits / 16 + side_digits * side_digits / 400000 +
                                      percent_digits / 64,
                      .bytes = 180 + 9 * side_digits + percent_digits};
}

static estimate estimate_spiral(const arguments *a) {
    /* Each tile multiplies the side by the golden ratio, which adds 0.209 digits. */
    return estimate_by_side(argument_count(a, N) * 209 / 1000 + 2,
                            argument_count(a, SPIRAL_DIGITS));
}

static estimate estimate_board(const arguments *a) {
    size_t width = mpz_sizeinbase(argument_integer(a, WIDTH), 10);
    size_t height = mpz_sizeinbase(argument_integer(a, HEIGHT), 10);
    return estimate_by_side(width > height ? width : height, argument_count(a, BOARD_DIGITS));
}

static bool read_spiral(gs_board *board, question *q) {
    unsigned long tiles = argument_count(&q->arguments, N);
    mpz_srcptr tile = argument_integer(&q->arguments, X);
    if (mpz_sgn(tile) <= 0 || mpz_cmp_ui(tile, tiles) > 0)
        return problem_set(&q->problem, INVALID_PARAMETER, "x",
                           "x must be between 1 and n (%lu); got %s", tiles,
                           excerpt_of_integer(tile).text);
    return question_check(q, gs_board_set_fibonacci(board, tiles, mpz_get_ui(tile)));
}

static bool read_corner(gs_board *board, question *q) {
    const arguments *a = &q->arguments;
    bool any_offset = a->given[LEFT] || a->given[BOTTOM];
    if (a->given[SQUARE] && any_offset)
        return problem_set(&q->problem, INVALID_PARAMETER, "square",
                           "give either square, or left and bottom, but not both");
    if (a->given[SQUARE]) {
        mpz_fdiv_qr_ui(board->bottom, board->left, argument_integer(a, SQUARE), FILE_LETTERS);
        return true;
    }
    if (!a->given[LEFT] || !a->given[BOTTOM]) {
        size_t missing = !any_offset ? SQUARE : a->given[LEFT] ? BOTTOM : LEFT;
        return problem_set(&q->problem, MISSING_PARAMETER, BOARD_PARAMETERS[missing].name,
                           "%s is missing: place the queens with square, like square=d4, or with "
                           "both left and bottom",
                           BOARD_PARAMETERS[missing].name);
    }
    mpz_set(board->left, argument_integer(a, LEFT));
    mpz_set(board->bottom, argument_integer(a, BOTTOM));
    return true;
}

/* Checks one direction: `offset` is LEFT or BOTTOM, and `side` is WIDTH or HEIGHT. */
static bool check_fit(question *q, const mpz_t start, size_t offset, size_t side) {
    const arguments *a = &q->arguments;
    mpz_srcptr size = argument_integer(a, SIZE), length = argument_integer(a, side);
    mpz_t end;
    mpz_init(end);
    mpz_add(end, start, size);
    bool fits = mpz_cmp(end, length) <= 0;
    if (!fits) {
        size_t fault = mpz_cmp(size, length) > 0 ? SIZE : a->given[SQUARE] ? SQUARE : offset;
        const char *name = BOARD_PARAMETERS[fault].name, *side_name = BOARD_PARAMETERS[side].name;
        problem_set(&q->problem, INVALID_PARAMETER, name,
                    "%s puts the queens off the board: they need a %s of %s, and it is %s", name,
                    side_name, excerpt_of_integer(end).text, excerpt_of_integer(length).text);
    }
    mpz_clear(end);
    return fits;
}

static bool read_board(gs_board *board, question *q) {
    mpz_set(board->width, argument_integer(&q->arguments, WIDTH));
    mpz_set(board->height, argument_integer(&q->arguments, HEIGHT));
    mpz_set(board->size, argument_integer(&q->arguments, SIZE));
    return read_corner(board, q) && check_fit(q, board->left, LEFT, WIDTH) &&
           check_fit(q, board->bottom, BOTTOM, HEIGHT);
}

static void write_coverage(json_writer *json, const coverage_scene *s) {
    if (s->tiles > 0) {
        json_count(json, json->root, "n", s->tiles);
        json_count(json, json->root, "x", s->tile);
    }
    decimal_percent(&json->value, s->covered, s->total, s->digits);
    json_take_number(json, json->root, "percent");
    json_big_integer(json, json->root, "covered", s->covered);
    json_big_integer(json, json->root, "total", s->total);
    cJSON *board = json_object(json, json->root, "board");
    json_big_integer(json, board, "width", s->board->width);
    json_big_integer(json, board, "height", s->board->height);
    cJSON *tile = json_object(json, json->root, "tile");
    json_big_integer(json, tile, "left", s->board->left);
    json_big_integer(json, tile, "bottom", s->board->bottom);
    json_big_integer(json, tile, "size", s->board->size);
}

/* Writes to whichever of `json` and `picture` is given. */
static bool solve(json_writer *json, buffer *picture, question *q) {
    const arguments *a = &q->arguments;
    bool spiral = a->parameters == SPIRAL_PARAMETERS;
    gs_board board;
    mpz_t covered, total;
    gs_board_init(&board);
    mpz_inits(covered, total, NULL);
    bool solved = (spiral ? read_spiral : read_board)(&board, q) &&
                  question_check(q, gs_coverage(covered, total, &board));
    coverage_scene scene = {&board,
                            covered,
                            total,
                            argument_count(a, spiral ? SPIRAL_DIGITS : BOARD_DIGITS),
                            spiral ? argument_count(a, N) : 0,
                            spiral ? argument_count(a, X) : 0};
    if (solved && json)
        write_coverage(json, &scene);
    if (solved && picture)
        svg_coverage(picture, &scene);
    gs_board_clear(&board);
    mpz_clears(covered, total, NULL);
    return solved;
}

static bool answer_coverage(json_writer *json, question *q) {
    return solve(json, NULL, q);
}

static bool draw_coverage(buffer *out, question *q) {
    return solve(NULL, out, q);
}

const operation COVERAGE = {
    .path = "/coverage",
    .summary = "The share of a Fibonacci-tiled board that the queens on one tile cover",
    .example = "/coverage?n=8&x=4",
    .parameters = SPIRAL_PARAMETERS,
    .estimate = estimate_spiral,
    .answer = answer_coverage,
};

const operation COVERAGE_BOARD = {
    .path = "/coverage/board",
    .summary = "The share of any board that a square block of queens covers",
    .example = "/coverage/board?square=h8",
    .parameters = BOARD_PARAMETERS,
    .estimate = estimate_board,
    .answer = answer_coverage,
};

const operation COVERAGE_PICTURE = {
    .path = "/coverage.svg",
    .summary = "A picture of the Fibonacci tiles and what the queens cover",
    .example = "/coverage.svg?n=8&x=4",
    .parameters = SPIRAL_PARAMETERS,
    .estimate = estimate_spiral,
    .draw = draw_coverage,
};

const operation COVERAGE_BOARD_PICTURE = {
    .path = "/coverage/board.svg",
    .summary = "A picture of a chequered board and what the queens cover",
    .example = "/coverage/board.svg?square=d4",
    .parameters = BOARD_PARAMETERS,
    .estimate = estimate_board,
    .draw = draw_coverage,
};
