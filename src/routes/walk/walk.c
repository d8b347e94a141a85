/* /walk and its picture: where a walk along the square through a point ends. */
#include "routes/pictures.h"

enum { X, Y, D, DIGITS };

static const parameter PARAMETERS[] = {
    [X] = {"x", &RATIONAL, .required = true},
    [Y] = {"y", &RATIONAL, .required = true},
    [D] = {"d", &RATIONAL, .required = true},
    [DIGITS] = {"digits", &COUNT, .max = MAX_DIGITS},
    {.name = NULL},
};

enum { X_FIELD, Y_FIELD, EXACT_X_FIELD, EXACT_Y_FIELD, RADIUS_FIELD };
static const char *const FIELDS[] = {"x", "y", "exact.x", "exact.y", "radius", NULL};

/* The gcds of long fractions cost about as much for each bit as text does for each byte. */
static outcome prepare_walk(estimate *cost, question *q) {
    size_t bits = argument_count(&q->arguments, DIGITS);
    for (size_t i = X; i <= D; i++) {
        mpq_srcptr value = argument_value(&q->arguments, i);
        bits += mpz_sizeinbase(mpq_numref(value), 2) + mpz_sizeinbase(mpq_denref(value), 2);
    }
    cost->microseconds += bits / BYTES_PER_MICROSECOND;
    return OK;
}

static void init(void *state) {
    gs_walk_init(state);
}

static void clear(void *state) {
    gs_walk_clear(state);
}

/* The rows of a batch use one walk's integers again. */
static const state_type STATE = {sizeof(gs_walk), init, clear, NULL};

/* NULL if memory runs out. */
static const gs_walk *solve(question *q) {
    const arguments *a = &q->arguments;
    gs_walk *walk = question_state(q, &STATE);
    if (walk)
        gs_walk_solve(walk, argument_value(a, X), argument_value(a, Y), argument_value(a, D));
    return walk;
}

static void record_coordinate(record *r, size_t field, const mpq_t value, const arguments *a) {
    if (argument_is_given(a, DIGITS))
        record_rounded(r, field, value, argument_count(a, DIGITS));
    else
        record_ample(r, field, value);
}

static outcome answer_walk(record *r, question *q) {
    const gs_walk *walk = solve(q);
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
    const gs_walk *walk = solve(q);
    if (!walk)
        return work_after(&q->work, GS_NO_MEMORY);
    picture out = picture_open(r, a);
    svg_walk(&out, &(walk_scene){argument_value(a, X), argument_value(a, Y), argument_value(a, D),
                                 walk, argument_is_given(a, DIGITS), argument_count(a, DIGITS)});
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
