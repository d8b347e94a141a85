/* /walk, its picture and its check: where a walk along the square through a point ends. */
#include "routes/walk/walk.h"

#include "routes/checking.h"
#include "routes/pictures.h"

enum { DIGITS = D + 1 };

static const parameter PARAMETERS[] = {
    [X] = {"x", &RATIONAL, .required = true},
    [Y] = {"y", &RATIONAL, .required = true},
    [D] = {"d", &RATIONAL, .required = true},
    [DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS},
    {.name = NULL},
};

enum { X_FIELD, Y_FIELD, EXACT_X_FIELD, EXACT_Y_FIELD, RADIUS_FIELD };
static const char *const FIELDS[] = {"x", "y", "exact.x", "exact.y", "radius", NULL};

static walk_question as_given(const arguments *a) {
    return (walk_question){{argument_value(a, X), argument_value(a, Y), argument_value(a, D)}};
}

/* The gcds of long fractions cost about as much for each bit as text does for each byte. */
static size_t microseconds_for(walk_question asked, size_t digits) {
    size_t bits = digits;
    for (size_t i = X; i <= D; i++)
        bits += mpz_sizeinbase(mpq_numref(asked.values[i]), 2) +
                mpz_sizeinbase(mpq_denref(asked.values[i]), 2);
    return bits / BYTES_PER_MICROSECOND;
}

static outcome prepare_walk(estimate *cost, question *q) {
    cost->microseconds +=
        microseconds_for(as_given(&q->arguments), argument_count(&q->arguments, DIGITS));
    return OK;
}

static void init(void *state) {
    gs_walk_init(state);
}

static void clear(void *state) {
    gs_walk_clear(state);
}

/* The rows of a batch use one walk's integers again. */
static const state_type STATE = {.size = sizeof(gs_walk), .init = init, .clear = clear};

const gs_walk *walk_solve(walk_question asked, question *q) {
    gs_walk *walk = question_state(q, &STATE);
    if (walk)
        gs_walk_solve(walk, asked.values[X], asked.values[Y], asked.values[D]);
    return walk;
}

void walk_write_end(buffer *out, const gs_walk *walk) {
    decimal_ample(out, walk->x);
    buffer_add(out, " ");
    decimal_ample(out, walk->y);
}

static void record_coordinate(record *r, size_t field, const mpq_t value, const arguments *a) {
    if (argument_is_given(a, DIGITS))
        record_rounded(r, field, value, argument_count(a, DIGITS));
    else
        record_ample(r, field, value);
}

static outcome answer_walk(record *r, question *q) {
    const gs_walk *walk = walk_solve(as_given(&q->arguments), q);
    if (!walk)
        return work_after(&q->work, GS_NO_MEMORY);
    record_coordinate(r, X_FIELD, walk->x, &q->arguments);
    record_coordinate(r, Y_FIELD, walk->y, &q->arguments);
    record_exact(r, EXACT_X_FIELD, walk->x);
    record_exact(r, EXACT_Y_FIELD, walk->y);
    record_exact(r, RADIUS_FIELD, walk->radius);
    return OK;
}

static outcome draw_walk(record *r, question *q) {
    const arguments *a = &q->arguments;
    const gs_walk *walk = walk_solve(as_given(a), q);
    if (!walk)
        return work_after(&q->work, GS_NO_MEMORY);
    picture out = picture_open(r, a);
    svg_walk(&out, &(walk_scene){.x = argument_value(a, X),
                                 .y = argument_value(a, Y),
                                 .distance = argument_value(a, D),
                                 .walk = walk,
                                 .rounded = argument_is_given(a, DIGITS),
                                 .digits = argument_count(a, DIGITS)});
    picture_close(r);
    return OK;
}

const operation WALK = {
    .path = "/walk",
    .summary = "Where a walk along the square through a point ends",
    .example = "/walk?x=1&y=1&d=81.42",
    .parameters = PARAMETERS,
    .prepare = prepare_walk,
    .fields = FIELDS,
    .main_answer = "x,y",
    .answer = answer_walk,
};

const operation WALK_PICTURE = {
    .path = "/walk.svg",
    .summary = "A picture of a walk",
    .example = "/walk.svg?x=1&y=1&d=81.42",
    .parameters = PARAMETERS,
    .prepare = prepare_walk,
    .format = &SVG_FORMAT,
    .answer = draw_walk,
};

/* The puzzle asks for four decimals. One of its forms walks the same distance in every case. */

static const parameter CHECKED_PARAMETERS[] = {
    CHECK_PARAMETERS("1,1,3,-1,0", "4"),
    [FIRST_ASKED + X] = {"x", &RATIONAL, .part = CASE_QUESTION},
    [FIRST_ASKED + Y] = {"y", &RATIONAL, .part = CASE_QUESTION},
    [FIRST_ASKED + D] = {"d", &RATIONAL, .part = CASE_SHARED_QUESTION},
    {.name = NULL},
};

static walk_question as_attempted(const attempt *a) {
    return (walk_question){{a->asked[X], a->asked[Y], a->asked[D]}};
}

static outcome prepare_check(estimate *cost, question *q) {
    attempt a;
    outcome read = check_read(&a, A_POINT, q);
    if (read == OK)
        cost->microseconds +=
            microseconds_for(as_attempted(&a), argument_count(&q->arguments, CHECKED_DIGITS));
    return read;
}

static bool is_close(const mpq_t given, const mpq_t exact, const question *q) {
    return check_is_close(given, mpq_numref(exact), mpq_denref(exact), check_last_decimal(q));
}

static bool is_end_of(const gs_walk *walk, const attempt *a, const question *q) {
    if (a->count == 2 && !check_lacks_real_part(a, X) && !check_lacks_real_part(a, Y))
        return is_close(a->numbers[X].value, walk->x, q) &&
               is_close(a->numbers[Y].value, walk->y, q);
    if (a->count != 1 || !check_lacks_real_part(a, 0))
        return false;
    mpq_t zero;
    mpq_init(zero);
    bool is_end = is_close(zero, walk->x, q) && is_close(a->numbers[0].value, walk->y, q);
    mpq_clear(zero);
    return is_end;
}

static outcome check_walk(record *r, question *q) {
    attempt a = check_attempt(A_POINT, q);
    const gs_walk *walk = walk_solve(as_attempted(&a), q);
    if (!walk)
        return work_after(&q->work, GS_NO_MEMORY);
    buffer expected = {.budget = q->work.memory};
    walk_write_end(&expected, walk);
    return check_record(r, q, &a, is_end_of(walk, &a, q), &expected);
}

const operation WALK_CHECK = {
    .path = "/walk/check",
    .summary = "Whether your own answer to a walk is correct",
    .example = "/walk/check?case=1,1,81.42,-0.42,1",
    .parameters = CHECKED_PARAMETERS,
    .prepare = prepare_check,
    .fields = CHECK_FIELDS,
    .main_answer = "verdict",
    .answer = check_walk,
};
