/* The types whose values are short text: a choice, a list of names, an id and a square. */
#include "question/types/numbers.h"

#include "text/square_name.h"
#include "text/unicode.h"

static outcome read_choice(void *value, const parameter *rule, const entry *e, work *w) {
    size_t *place = value;
    span text = span_trim(e->value), choices = span_of(rule->choices);
    for (*place = 0; choices.length > 0; ++*place) {
        span choice = span_trim(span_cut(&choices, ','));
        if (choice.length == text.length && span_starts_any_case(text, choice))
            return OK;
    }
    return work_refuse(w, INVALID_PARAMETER, rule->name, "%s must be one of %s; got \"%s\"",
                       rule->name, rule->choices, excerpt_of(text).text);
}

const parameter_type CHOICE = {.size = sizeof(size_t), .read = read_choice};

static outcome read_names(void *value, const parameter *rule, const entry *e, work *w) {
    buffer *text = value;
    if (e->value.length > MAX_URL_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name, "%s may have at most %d bytes",
                           rule->name, MAX_URL_BYTES);
    buffer_restart(text);
    buffer_append(text, e->value.data, e->value.length);
    return work_after_writing(w, text->state);
}

void clear_leading_buffer(void *value) {
    buffer_free(value);
}

const parameter_type NAME_LIST = {.meaning = "names with commas",
                                  .joining = "commas between the names",
                                  .size = sizeof(buffer),
                                  .read = read_names,
                                  .clear = clear_leading_buffer};

static outcome read_id(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->kind == ENTRY_OTHER || e->value.length > MAX_ID_BYTES || !utf8_is_valid(e->value))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "id must be a number, or UTF-8 text of at most %d bytes; got %s",
                           MAX_ID_BYTES, excerpt_of(e->value).text);
    id *label = value;
    label->length = e->value.length;
    memcpy(label->text, e->value.data, label->length);
    return OK;
}

static const parameter_type ID = {.meaning = "a label that comes back with the answer",
                                  .takes_blank = true,
                                  .size = sizeof(id),
                                  .read = read_id};

const parameter ID_PARAMETER = {.name = "id", .type = &ID};

static void init_square(void *value) {
    square *s = value;
    mpz_init(s->file);
    mpq_init(s->rank);
}

static void clear_square(void *value) {
    square *s = value;
    mpz_clear(s->file);
    mpq_clear(s->rank);
}

static outcome read_square(void *value, const parameter *rule, const entry *e, work *w) {
    square *s = value;
    span text = span_trim(e->value), rest = text;
    int file = 0;
    numeral rank = {.whole = square_name_take(&rest, &file)};
    bool sound = rank.whole.length > 0 && rest.length == 0;
    if (sound && !literal_evaluate(s->rank, &rank, &w->problem, rule->name))
        return FAILED;
    if (!sound || mpq_sgn(s->rank) == 0)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "%s must be a letter and a rank from 1, like d4; got \"%s\"", rule->name,
                           excerpt_of(text).text);
    mpz_set_si(s->file, file);
    mpz_sub_ui(mpq_numref(s->rank), mpq_numref(s->rank), 1);
    return OK;
}

const parameter_type SQUARE_NAME = {.meaning = "the name of a square, like d4",
                                    .example = "d4",
                                    .size = sizeof(square),
                                    .init = init_square,
                                    .read = read_square,
                                    .clear = clear_square};
