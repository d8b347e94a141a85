#include "question/question.h"
#include "routes/answers.h"

enum { THE_PIECE };

static const parameter PARAMETERS[] = {
    [THE_PIECE] = PIECE_PARAMETER,
    {.name = NULL},
};

enum { STEPS_FIELD = SHARE_FIELDS_END };
static const char *const FIELDS[] = {"piece", SHARE_FIELDS, "steps", NULL};

/* Each leap is spelt and then printed, in eight directions. */
static outcome prepare_piece(estimate *cost, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    cost->microseconds += piece->spelling.length * 2 * 8 / BYTES_PER_MICROSECOND;
    return OK;
}

static void record_steps(record *r, const gs_leaps *piece) {
    mpz_t dx, dy;
    mpz_inits(dx, dy, NULL);
    json_writer *list = record_list(r, STEPS_FIELD);
    for (const gs_leap *leap = piece->leaps; list && leap < piece->leaps + piece->count; leap++) {
        for (size_t i = 0; i < gs_leap_directions(leap); i++) {
            gs_leap_direction(dx, dy, leap, i);
            cJSON *object = json_object(list, list->root, NULL);
            json_integer(list, object, "dx", dx);
            json_integer(list, object, "dy", dy);
            json_bool(list, object, "rider", leap->rider);
        }
    }
    mpz_clears(dx, dy, NULL);
}

static outcome answer_piece(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    mpq_t share;
    mpq_init(share);
    gs_leaps_share(share, &piece->leaps);
    record_text(r, SUBJECT_FIELD, buffer_span(&piece->spelling));
    record_share(r, share, NULL);
    record_steps(r, &piece->leaps);
    mpq_clear(share);
    return OK;
}

const operation PIECE_SHARE = {
    .path = "/piece",
    .summary = "The share of the infinite board that any piece can reach, and its moves",
    .example = "/piece?piece=camel",
    .parameters = PARAMETERS,
    .prepare = prepare_piece,
    .fields = FIELDS,
    .main_answer = "fraction",
    .answer = answer_piece,
};
