#include "map/texts.h"

#include "question/input/reader.h"
#include "text/json_values.h"

static bool has_pluses(const entry *e) {
    return e->pluses && memchr(e->pluses, '+', e->value.length);
}

static outcome keep_map(void *value, const parameter *rule, const entry *e, work *w) {
    map_text *kept = value;
    kept->text.budget = w->memory;
    buffer_restart(&kept->text);
    outcome read = reader_decode(&kept->text, e->value, rule->name, w);
    kept->kind = e->kind;
    kept->had_pluses = has_pluses(e);
    kept->is_blank = span_trim(buffer_span(&kept->text)).length == 0;
    kept->has_space = span_find(buffer_span(&kept->text), " ") != NULL;
    return read;
}

/* A space can be a cell, and a wall. */
const parameter_type MAP = {.meaning =
                                "rows from the top, like ..x/.../x.., where x is blocked; or @FILE",
                            .example = "..x/.../x..",
                            .joining = "/ between its rows",
                            .may_be_file = true,
                            .takes_blank = true,
                            .keeps_quoted_spaces = true,
                            .size = sizeof(map_text),
                            .read = keep_map,
                            .clear = clear_leading_buffer};

static outcome add_elements(buffer *names, const parameter *rule, span json, work *w) {
    buffer scratch = {.budget = w->memory};
    span list = span_starts(json, "[") ? json_inside(json) : json, value;
    while ((value = json_next_value(&list)).length > 0 && json_take_text(&value, &scratch)) {
        buffer_append(names, value.data, value.length);
        buffer_append(names, "", 1);
    }
    outcome read = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    if (read != OK || value.length == 0)
        return read;
    return work_refuse(w, INVALID_PARAMETER, rule->name,
                       "%s must be text like \"#\", a number, or an array of those; got %s",
                       rule->name, excerpt_of(json).text);
}

static outcome keep_names(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->value.length > MAX_URL_BYTES)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name, "%s may have at most %d bytes",
                           rule->name, MAX_URL_BYTES);
    if (has_pluses(e))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "in a URL or form a + in %s could be a plus or a space, so write %%2B "
                           "or %%20, or send the question as a JSON body",
                           rule->name);
    buffer *names = value;
    names->budget = w->memory;
    buffer_restart(names);
    outcome read = e->kind == ENTRY_OTHER ? add_elements(names, rule, e->value, w)
                                          : reader_decode(names, e->value, rule->name, w);
    buffer_append(names, "", 1);
    return read == OK ? work_after_writing(w, names->state) : read;
}

#define NAMES_TYPE(what, instance)                                                                 \
    {                                                                                              \
        .meaning = "the characters or numbers that are " what "; the map is then read as drawn",   \
        .example = (instance), .joining = "commas between numbers", .takes_blank = true,           \
        .keeps_quoted_spaces = true, .size = sizeof(buffer), .read = keep_names,                   \
        .clear = clear_leading_buffer                                                              \
    }

const parameter_type WALLS = NAMES_TYPE("blocked, like '#' or 1", "x");
const parameter_type FREE = NAMES_TYPE("not blocked, like . or 0", ".");
