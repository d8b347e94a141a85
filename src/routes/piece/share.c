#include "question/question.h"
#include "question/types/types.h"
#include "routes/answers.h"

enum { THE_PIECE };
enum { CHARACTERS_PER_MICROSECOND = 2 }; /* each is written in eight directions */

static const parameter PARAMETERS[] = {
    [THE_PIECE] = PIECE_PARAMETER,
    {.name = NULL},
};

static const char *const FIELDS[] = {"piece", SHARE_FIELDS, "steps", NULL};

static estimate estimate_piece(const arguments *a) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    return (estimate){.microseconds = CHEAP_ROUTE_MICROSECONDS +
                                      piece->spelling.length / CHARACTERS_PER_MICROSECOND};
}

static void record_steps(record *r, const gs_leaps *piece) {
    mpz_t dx, dy;
    mpz_inits(dx, dy, NULL);
    record_list(r, "steps");
    for (const gs_leap *leap = piece->leaps; leap < piece->leaps + piece->count; leap++) {
        for (size_t i = 0; i < gs_leap_directions(leap); i++) {
            json_writer object;
            gs_leap_direction(dx, dy, leap, i);
            record_object(r, &object);
            record_integer(r, "dx", dx);
            record_integer(r, "dy", dy);
            record_bool(r, "rider", leap->rider);
            record_object_end(r);
        }
    }
    record_list_end(r);
    mpz_clears(dx, dy, NULL);
}

static outcome answer_piece(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    mpq_t share;
    mpq_init(share);
    gs_leaps_share(share, &piece->leaps);
    record_text(r, "piece", buffer_span(&piece->spelling));
    record_share(r, share, NULL);
    record_steps(r, &piece->leaps);
    mpq_clear(share);
    return DONE;
}

const operation PIECE_SHARE = {
    .path = "/piece",
    .summary = "The share of the infinite board that any piece can reach, and its moves",
    .example = "/piece?piece=camel",
    .parameters = PARAMETERS,
    .estimate = estimate_piece,
    .fields = FIELDS,
    .main_answer = "fraction",
    .answer = answer_piece,
};
