#include "question/types/id.h"

#include "text/unicode.h"

static outcome read_id(void *value, const parameter *rule, const field *f, work *w) {
    if (f->kind == FIELD_OTHER || f->value.length > MAX_ID_BYTES || !utf8_is_valid(f->value))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "id must be a number, or UTF-8 text of at most %d bytes; got %s",
                           MAX_ID_BYTES, excerpt_of(f->value).text);
    id *label = value;
    label->length = f->value.length;
    memcpy(label->text, f->value.data, label->length);
    return DONE;
}

static const parameter_type ID = {.meaning = "a label that comes back with the answer",
                                  .takes_blank = true,
                                  .size = sizeof(id),
                                  .read = read_id};

const parameter ID_PARAMETER = {.name = "id", .type = &ID};
