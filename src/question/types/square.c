#include "question/types/numbers.h"

#include "text/square_name.h"

static void init(void *value) {
    square *s = value;
    mpz_init(s->file);
    mpq_init(s->rank);
}

static void clear(void *value) {
    square *s = value;
    mpz_clear(s->file);
    mpq_clear(s->rank);
}

static outcome read_square(void *value, const parameter *rule, const entry *e, work *w) {
    square *s = value;
    span text = span_trim(e->value), rest = text;
    int file = 0;
    literal rank = {.whole = square_name_take(&rest, &file)};
    bool sound = rank.whole.length > 0 && rest.length == 0;
    if (sound && !literal_evaluate(s->rank, &rank, &w->problem, rule->name))
        return FAILED;
    if (!sound || mpq_sgn(s->rank) == 0)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "%s must be a letter and a rank from 1, like d4; got \"%s\"", rule->name,
                           excerpt_of(text).text);
    mpz_set_si(s->file, file);
    mpz_sub_ui(mpq_numref(s->rank), mpq_numref(s->rank), 1);
    return DONE;
}

const parameter_type SQUARE_NAME = {.meaning = "the name of a square, like d4",
                                    .example = "d4",
                                    .size = sizeof(square),
                                    .init = init,
                                    .read = read_square,
                                    .clear = clear};
