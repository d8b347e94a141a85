#include "question/types/choice.h"

static outcome read_choice(void *value, const parameter *rule, const field *f, work *w) {
    size_t *place = value;
    span text = span_trim(f->value), choices = span_of(rule->choices);
    for (*place = 0; choices.length > 0; ++*place) {
        span choice = span_trim(span_cut(&choices, ','));
        if (choice.length == text.length && span_starts_any_case(text, choice))
            return DONE;
    }
    return work_refuse(w, INVALID_PARAMETER, rule->name, "%s must be one of %s; got \"%s\"",
                       rule->name, rule->choices, excerpt_of(text).text);
}

const parameter_type CHOICE = {.size = sizeof(size_t), .read = read_choice};
