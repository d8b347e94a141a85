/* /walk/tests: questions on which wrong solutions to the walk fail.
 *
 * A rule gives a start as a place on its square: the distance from the lower right corner, going
 * counter-clockwise. So one loop tries the same thing on every side and in both directions. */
#include "routes/testing.h"
#include "routes/walk/walk.h"

#include <stdlib.h>

/* A length is a whole number of millionths. */
typedef int64_t length;
#define ONE INT64_C(1000000)

enum { SIDES = 4, MOST_LAPS = 1000 };

/* A solution in doubles that goes from corner to corner rounds what is left of d at each one. Up to
 * this distance, the errors of MOST_LAPS add up to under a tenth of the check's tolerance. */
#define LONGEST_WALK (30000000 * ONE)

/* Adding a question */

/* Short numbers come first, among those whole ones, and among those the smaller. */
static uint64_t difficulty_of(const length values[D + 1]) {
    uint64_t most_digits = 0, has_decimals = 0, sum = 0;
    for (size_t i = X; i <= D; i++) {
        length size = llabs(values[i]);
        uint64_t digits = 1;
        for (length whole = size / ONE; whole >= 10; whole /= 10)
            digits++;
        for (length rest = size % ONE; rest > 0; rest = 10 * rest % ONE)
            digits++;
        most_digits = digits > most_digits ? digits : most_digits;
        has_decimals |= size % ONE > 0;
        sum += (uint64_t)size;
    }
    return (2 * most_digits + has_decimals) << 56 | sum;
}

static void add_point(test_list *list, length x, length y, length d, const char *about) {
    test_question added = {{x, y, d}, .about = about};
    added.difficulty = difficulty_of(added.values);
    if (llabs(x) <= list->max * ONE && llabs(y) <= list->max * ONE)
        tests_add(list, added);
}

/* Adds the walk that starts at `place` on the square of radius `r`, unless it is too long. */
static void add(test_list *list, length r, length place, length d, const char *about) {
    place = (place % (8 * r) + 8 * r) % (8 * r);
    length x = r, y = place % (2 * r) - r;
    for (length side = place / (2 * r); side > 0; side--) {
        length turned = -y;
        y = x;
        x = turned;
    }
    if (llabs(d) <= LONGEST_WALK && llabs(d) <= 8 * r * MOST_LAPS)
        add_point(list, x, y, d, about);
}

/* Adds a walk that starts `after` each corner, and the mirror image of each, which goes back. */
static void add_on_each_side(test_list *list, length r, length after, length d, const char *about) {
    for (length corner = 0; corner < 8 * r; corner += 2 * r) {
        add(list, r, corner + after, d, about);
        add(list, r, corner - after, -d, about);
    }
}

/* The rules */

static void add_the_origin(test_list *list) {
    static const length DISTANCES[] = {0, ONE, -ONE, ONE / 2, -1234567 * ONE / 100};
    for (size_t i = 0; i < COUNT_OF(DISTANCES); i++)
        add_point(list, 0, 0, DISTANCES[i], "the origin stays where it is");
}

static void add_the_smallest_whole_square(test_list *list) {
    for (length after = 0; after <= ONE; after += ONE) {
        add_on_each_side(list, ONE, after, 0, "a distance of 0");
        add_on_each_side(list, ONE, after, ONE, "one step, from a corner or an axis");
        add_on_each_side(list, ONE, after, 2 * ONE, "exactly one side");
        add_on_each_side(list, ONE, after, 8 * ONE, "exactly one lap");
        add_on_each_side(list, ONE, after, 9 * ONE, "just over one lap");
    }
}

/* From a corner and from each half of a side, to every corner and every side. */
static void add_all_starts_and_ends(test_list *list, length unit) {
    static const char *const ABOUT[2][2] = {
        {"from a corner to a corner", "from a corner to a side"},
        {"from a side to a corner", "from a side to a side"}};
    static const length STARTS[] = {0, 1, 4};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++)
        for (length corner = 6; corner <= 6L * SIDES; corner += 6)
            for (length beyond = 0; beyond <= 1; beyond++) {
                length end = corner + beyond * (corner % 12 ? -1 : 2);
                add_on_each_side(list, 3 * unit, STARTS[i] * unit, (end - STARTS[i]) * unit,
                                 ABOUT[STARTS[i] > 0][beyond]);
            }
}

static void add_fractions(test_list *list, length unit) {
    add_on_each_side(list, 2 * unit, unit, unit / 2, "a distance that is no whole number");
    add_on_each_side(list, 2 * unit, unit / 2, 5 * unit, "a start that is no whole number");
    add_on_each_side(list, 5 * unit / 2, 0, 7 * unit, "a corner that is no whole number");
    for (length side = 0; side < SIDES; side++)
        add_on_each_side(list, 5 * unit / 2, 17 * unit / 10, side * 5 * unit + 125 * unit / 100,
                         "decimals in the start and the distance");
}

/* The smaller gap is just over the check's tolerance, to catch a careless epsilon. */
static void add_near_misses(test_list *list) {
    static const length GAPS[] = {ONE / 50, 3 * ONE / 10000};
    for (size_t i = 0; i < COUNT_OF(GAPS); i++) {
        length gap = GAPS[i];
        add_on_each_side(list, ONE, gap, ONE / 2, "a start just after a corner");
        add_on_each_side(list, ONE, -gap, ONE / 2, "a start just before a corner");
        add_on_each_side(list, ONE, ONE / 2, 3 * ONE / 2 - gap, "an end just before a corner");
        add_on_each_side(list, ONE, ONE / 2, 3 * ONE / 2 + gap, "an end just after a corner");
        add_on_each_side(list, ONE, ONE / 2, ONE / 2 - gap, "an end just beside an axis");
        add_on_each_side(list, ONE, ONE / 2, 8 * ONE - gap, "just under one lap");
        add_on_each_side(list, ONE, 0, gap, "a tiny distance from a corner");
        add_on_each_side(list, ONE, ONE, gap, "a tiny distance from an axis");
    }
}

/* A double holds no tenth exactly, so a solution finds itself a hair before or after the corner. */
static void add_inexact_corners(test_list *list) {
    static const length TENTHS[][2] = {{3, 2}, {7, 1}, {9, 7}, {11, 13}, {17, 3}, {23, 19}};
    for (size_t i = 0; i < COUNT_OF(TENTHS); i++) {
        length r = TENTHS[i][0] * ONE / 10, after = TENTHS[i][1] * ONE / 10;
        const char *about = "an end on a corner, by decimals that a double cannot hold";
        add_on_each_side(list, r, after, -after, about);
        add_on_each_side(list, r, after, 2 * r * (length)(i + 1) - after, about);
    }
}

static void add_small_squares(test_list *list) {
    static const length RADII[] = {ONE / 2, 7 * ONE / 100, 6 * ONE / 10000};
    for (size_t i = 0; i < COUNT_OF(RADII); i++) {
        length r = RADII[i];
        add_on_each_side(list, r, r / 2, 3 * r, "a square smaller than 1");
        add_on_each_side(list, r, 0, 8 * r * 300 + 5 * r, "many laps of a square smaller than 1");
    }
}

static void add_laps(test_list *list, length unit) {
    static const length LAPS[] = {2, 3, 11, 130, MOST_LAPS - 1};
    for (size_t i = 0; i < COUNT_OF(LAPS); i++) {
        length laps = 16 * unit * LAPS[i];
        add_on_each_side(list, 2 * unit, unit, laps + (length)(2 * i + 5) * unit,
                         "several laps, and then some more");
        add(list, 2 * unit, (length)i * 3 * unit, laps, "whole laps");
        add(list, 2 * unit, (length)i * 5 * unit, -laps, "whole laps");
    }
    add_on_each_side(list, 987654, 123457, 7777777777, "many laps, which multiply any rounding");
}

/* Numbers with no pattern, for a slip that the round ones of the other rules happen to hide. The
 * generator is Lehmer's, so they are the same every time. */
static void add_irregular_numbers(test_list *list) {
    enum { WALKS_FOR_EACH_UNIT = 32, MULTIPLIER = 48271, MODULUS = 2147483647 };
    length drawn[3] = {0, 0, 1};
    for (length unit = ONE; unit >= ONE / 1000; unit /= 10)
        for (int i = 0; i < WALKS_FOR_EACH_UNIT; i++) {
            for (size_t k = 0; k < COUNT_OF(drawn); k++)
                drawn[k] = drawn[(k + 2) % 3] * MULTIPLIER % MODULUS;
            length r = 1 + drawn[0] % ((i % 2 ? 10 : 300) * ONE / unit);
            add(list, r * unit, drawn[1] % (8 * r) * unit, (drawn[2] % (48 * r) - 24 * r) * unit,
                "numbers with no pattern");
        }
}

/* Keeps four decimals, as the puzzle's own cases do. */
static length share_of(length whole, length millionths) {
    return whole / 1000 * millionths / 100000 * 100;
}

/* For each number of digits, a square just below the next power of ten. */
static void add_large_squares(test_list *list) {
    for (length top = 10 * ONE; top <= list->max * ONE; top *= 10) {
        length r = share_of(top, 987654) + 4300, after = share_of(r, 617283) + 700;
        add_on_each_side(list, r, after, share_of(r, 3141592) + 900,
                         "more digits than a float or a short format keeps");
        add_on_each_side(list, r, -ONE / 1000, share_of(r, 23456789),
                         "a start just before a corner of a large square");
        add(list, r, after, 8 * r * 900 + after, "a long way round a large square");
        add(list, r, after, -8 * r * 900 + after, "a long way round a large square");
    }
    length r = list->max * ONE;
    add_on_each_side(list, r, 0, 5 * r + ONE, "the largest square");
}

/* The cases of "Real Chebyshev Rotation" and "Chebyshev Rotation" on Code Golf Stack Exchange, in
 * thousandths. The credit is their authors'. Those on the smallest square are among the rules. */
static void add_published_cases(test_list *list) {
    static const length CASES[][D + 1] = {{0, 0, 100000},           {1000, 1000, 81420},
                                          {42234, 234120, 2303340}, {-23000, -39234, -234300},
                                          {95000, -12000, 1000},    {127000, 127000, 1000},
                                          {-2000, 101000, 1000},    {-65000, 65000, 1000},
                                          {-127000, 42000, 1000},   {-9000, -9000, 1000},
                                          {126000, -127000, 1000},  {105000, -105000, 1000}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        add_point(list, 1000 * CASES[i][X], 1000 * CASES[i][Y], 1000 * CASES[i][D],
                  "a published case");
}

static void add_all(test_list *list) {
    length unit = list->max >= 3 ? ONE : ONE / 10; /* so that a radius of three units fits */
    add_the_origin(list);
    add_the_smallest_whole_square(list);
    add_all_starts_and_ends(list, unit);
    add_fractions(list, unit);
    add_near_misses(list);
    add_inexact_corners(list);
    add_small_squares(list);
    add_laps(list, unit);
    add_irregular_numbers(list);
    add_large_squares(list);
    add_published_cases(list);
}

/* The route */

static const parameter PARAMETERS[] = {TESTED_MAX_PARAMETER("1000", 1000000), {.name = NULL}};
static const char *const FIELDS[] = {"x", "y", "d", "expected", "about", NULL};

static outcome list_tests(question *q) {
    return tests_list(q, add_all);
}

static outcome answer_test(record *r, question *q) {
    mpq_t values[D + 1];
    for (size_t i = X; i <= D; i++) {
        mpq_init(values[i]);
        mpq_set_si(values[i], tests_current(q)->values[i], ONE);
        mpq_canonicalize(values[i]);
        record_exact(r, i, values[i]);
    }
    const gs_walk *walk = walk_solve((walk_question){{values[X], values[Y], values[D]}}, q);
    mpq_clears(values[X], values[Y], values[D], NULL);
    if (!walk)
        return work_after(&q->work, GS_NO_MEMORY);
    buffer expected = {.budget = q->work.memory};
    walk_write_end(&expected, walk);
    return tests_record(r, q, &expected);
}

const operation WALK_TESTS = {
    .path = "/walk/tests",
    .summary = "Questions on which wrong solutions to the walk fail",
    .example = "/walk/tests?max=100",
    .parameters = PARAMETERS,
    .list = list_tests,
    .fields = FIELDS,
    .main_answer = "x,y,d",
    .answer = answer_test,
};
