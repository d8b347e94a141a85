#include "api/routes/routes.h"

#include "svg/pictures.h"
#include "text/decimal.h"

enum { X, Y, D, DIGITS };

static const parameter PARAMETERS[] = {
    [X] = {"x", ANY_RATIONAL, .required = true},
    [Y] = {"y", ANY_RATIONAL, .required = true},
    [D] = {"d", ANY_RATIONAL, .required = true},
    [DIGITS] = {"digits", INTEGER_WITHIN, .max = MAX_DIGITS},
    {.name = NULL},
};

static estimate estimate_walk(const arguments *a) {
    size_t bits = 0, digits = argument_count(a, DIGITS);
    for (size_t i = X; i <= D; i++)
        bits += mpz_sizeinbase(mpq_numref(a->values[i]), 2) +
                mpz_sizeinbase(mpq_denref(a->values[i]), 2);
    /* Five numbers are written, and a decimal can have a place for each bit of its denominator. */
    return (estimate){.microseconds = 4 + bits / 32 + digits / 32,
                      .bytes = 160 + 5 * bits + 2 * digits};
}

static void write_coordinate(json_writer *json, const char *key, const mpq_t value,
                             const arguments *a) {
    if (a->given[DIGITS])
        decimal_rounded(&json->value, value, argument_count(a, DIGITS));
    else
        decimal_ample(&json->value, value);
    json_take_number(json, json->root, key);
}

static void write_exact(json_writer *json, cJSON *parent, const char *key, const mpq_t value) {
    decimal_exact(&json->value, value);
    json_take_string(json, parent, key);
}

static bool answer_walk(json_writer *json, question *q) {
    const arguments *a = &q->arguments;
    gs_walk walk;
    gs_walk_init(&walk);
    gs_walk_solve(&walk, a->values[X], a->values[Y], a->values[D]);
    write_coordinate(json, "x", walk.x, a);
    write_coordinate(json, "y", walk.y, a);
    cJSON *exact = json_object(json, json->root, "exact");
    write_exact(json, exact, "x", walk.x);
    write_exact(json, exact, "y", walk.y);
    write_exact(json, json->root, "radius", walk.radius);
    gs_walk_clear(&walk);
    return true;
}

static bool draw_walk(buffer *out, question *q) {
    const arguments *a = &q->arguments;
    gs_walk walk;
    gs_walk_init(&walk);
    gs_walk_solve(&walk, a->values[X], a->values[Y], a->values[D]);
    svg_walk(out, &(walk_scene){a->values[X], a->values[Y], a->values[D], &walk, a->given[DIGITS],
                                argument_count(a, DIGITS)});
    gs_walk_clear(&walk);
    return true;
}

const operation WALK = {
    .path = "/walk",
    .summary = "Where a walk along the square through a point ends",
    .example = "/walk?x=1&y=1&d=81.42",
    .parameters = PARAMETERS,
    .estimate = estimate_walk,
    .answer = answer_walk,
};

const operation WALK_PICTURE = {
    .path = "/walk.svg",
    .summary = "A picture of a walk",
    .example = "/walk.svg?x=1&y=1&d=81.42",
    .parameters = PARAMETERS,
    .estimate = estimate_walk,
    .draw = draw_walk,
};
