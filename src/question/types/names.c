#include "question/types/names.h"

#include "question/limits.h"

static outcome read_names(void *value, const parameter *rule, const field *f, work *w) {
    buffer *text = value;
    if (f->value.length > MAX_URL_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name, "%s may have at most %d bytes",
                           rule->name, MAX_URL_BYTES);
    buffer_restart(text);
    buffer_append(text, f->value.data, f->value.length);
    return work_after_writing(w, text->state);
}

static void clear(void *value) {
    buffer_free(value);
}

const parameter_type NAME_LIST = {
    .meaning = "names with commas", .size = sizeof(buffer), .read = read_names, .clear = clear};
