/* JSON as questions: an object is one, and each item of a batch is a row. The text has passed
 * json_check, so nothing here looks for faults of syntax. */
#include "question/input/rows.h"

#include "text/json_values.h"

static bool is_number_or_string(span value) {
    return value.length > 0 &&
           (value.data[0] == '"' || value.data[0] == '-' || is_digit(value.data[0]));
}

/* R sends each value as an array of one. */
static span unboxed(span value) {
    if (value.data[0] != '[')
        return value;
    span rest = json_inside(value), first = json_next_value(&rest);
    return is_number_or_string(first) && span_trim(rest).length == 0 ? first : value;
}

static entry entry_of(span name, span value, buffer *scratch) {
    value = unboxed(value);
    if (!is_number_or_string(value))
        return (entry){name, value, .kind = value.data[0] == 'n' ? ENTRY_NULL : ENTRY_OTHER};
    if (value.data[0] != '"')
        return (entry){name, value, .kind = ENTRY_JSON_NUMBER};
    return (entry){name, json_decode_string(value, scratch), .kind = ENTRY_TEXT};
}

static bool next_member(entry *out, span *members, buffer *scratch) {
    span name = json_next_value(members), value = json_next_value(members);
    /* Decoding only shortens, so with this room the name stays put while the value is added. */
    scratch->length = 0;
    if (name.length == 0 || !buffer_room(scratch, name.length + value.length))
        return false;
    name = json_decode_string(name, scratch);
    *out = entry_of(name, value, scratch);
    return true;
}

/* In a batch, a bare value is the one required parameter that is left. */
static void add_bare(arguments *a, span value, bool is_in_batch, buffer *scratch, work *w) {
    const parameter *left[MAX_PARAMETERS];
    if (is_in_batch && is_number_or_string(unboxed(value)) && arguments_left(left, a) == 1) {
        entry e = entry_of(span_of(left[0]->name), value, scratch);
        arguments_add(a, &e, w);
    } else if (a->state == OK) {
        const parameter *first = a->slots[0].rule;
        a->state = work_refuse(w, INVALID_PARAMETER, NULL,
                               "a question must be a JSON object, like {\"%s\":\"%s\"}; got %s",
                               first->name, first->type->example, excerpt_of(value).text);
    }
}

/* Adds the members of one value to `a`, and returns its state. */
static outcome json_read(arguments *a, span value, bool is_in_batch, work *w) {
    buffer scratch = {.budget = w->memory};
    a->in_item = true;
    if (value.data[0] == '{') {
        span members = json_inside(value);
        for (entry e; next_member(&e, &members, &scratch);)
            arguments_add(a, &e, w);
    } else {
        add_bare(a, value, is_in_batch, &scratch, w);
    }
    if (scratch.state != BUFFER_OK)
        a->state = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    return a->state;
}

/* An array that has a line to itself stands for its elements. */
static span take_item(rows *source) {
    span item;
    while ((item = json_next_value(&source->json.list)).length == 0) {
        bool starts_line = source->json.is_at_line_start;
        item = json_next_value(&source->unread);
        source->json.is_at_line_start = span_skip_to_next_line(&source->unread);
        if (!source->json.has_lists || !span_starts(item, "[") || !starts_line ||
            !source->json.is_at_line_start)
            break;
        source->json.list = json_inside(item);
    }
    return item;
}

/* Makes the sound lines of a stream that come next `unread`, or else waits for more. A fault is
 * reported once the lines before it have been taken. */
static outcome check_more(rows *source, work *w) {
    reader *r = source->reader;
    const char *start = source->json.unchecked.data;
    bool is_sound =
        json_check(&source->json.checked, &source->json.unchecked, !r->has_ended, &w->problem);
    source->unread = span_trim(span_between(start, source->json.unchecked.data));
    if (source->unread.length > 0)
        return OK;
    if (!is_sound)
        return FAILED;
    return r->has_ended ? DONE : reader_more(r, &source->json.unchecked, w);
}

static outcome next_row(rows *source, row_place *out, work *w) {
    span item;
    while ((item = take_item(source)).length == 0) {
        outcome more = source->json.unchecked.data ? check_more(source, w) : DONE;
        if (more != OK)
            return more;
    }
    *out = (row_place){item, source->taken++};
    return OK;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    (void)source;
    json_read(a, r.text, true, w);
}

static bool gives(const rows *source, const char *name) {
    buffer scratch = {.data = NULL};
    bool found = false;
    rows ahead = *source;
    for (span value; !found && (value = take_item(&ahead)).length > 0;) {
        span members = value.data[0] == '{' ? json_inside(value) : span_of("");
        for (entry e; !found && next_member(&e, &members, &scratch);)
            found = span_is_any_case(e.name, name) && e.kind != ENTRY_NULL && e.value.length > 0 &&
                    (e.kind != ENTRY_OTHER || strcmp(name, ID_PARAMETER.name) != 0);
    }
    /* Without memory to look, a column too many is better than ids lost. */
    found = found || scratch.state != BUFFER_OK;
    buffer_free(&scratch);
    return found;
}

/* Makes a row of each of the checked `values`, or of their elements if they are one array. */
static rows json_rows(reader *r, span values, json_progress checked) {
    static const rows_type JSON_ROWS = {next_row, read_row, gives};
    bool is_array = checked.is_list && checked.opener == '[';
    return (rows){.type = &JSON_ROWS,
                  .reader = r,
                  .unread = is_array ? json_inside(values) : values,
                  .json = {.list = span_of(""),
                           .checked = checked,
                           .has_lists = checked.opener == '{' && !checked.as_lines}};
}

/* Whether a range or a formula stands in `object` or beside it. One question may have that, but no
 * row. */
static bool has_range(arguments *a, span object, work *w) {
    bool found = false;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++)
        found = found || slot->range;
    buffer scratch = {.budget = w->memory};
    span members = json_inside(json_next_value(&object));
    for (entry e; !found && next_member(&e, &members, &scratch);) {
        const argument *slot = arguments_find(a, e.name);
        found = slot && slot->rule->type->is_number &&
                (is_range(&e) || is_formula(&e, a->slots[0].rule));
    }
    buffer_free(&scratch);
    return found;
}

/* Makes a stream the `source` if it is JSON Lines, the only JSON that is answered as it comes.
 * Its first line alone is checked, so that the look of the reply depends on nothing later. */
static outcome open_stream(rows *source, arguments *a, reader *r, bool depends_on_count, work *w) {
    span line;
    size_t end = 0;
    outcome read = reader_peek(&line, r, &end, w);
    json_progress checked = {.is_stream = true, .most_items = SIZE_MAX};
    span first = {r->lines.data, end};
    if (read != OK || !span_starts(line, "{") || !json_check(&checked, &first, false, &w->problem))
        return read;
    if (depends_on_count || has_range(a, line, w))
        read = reader_peek(&line, r, &(size_t){end}, w);
    if (read == OK && line.length > 0) {
        *source = json_rows(r, span_trim((span){r->lines.data, end}), checked);
        source->json.unchecked = span_after(r->lines, end);
        source->is_open_ended = true;
    }
    return read;
}

outcome json_open(rows *source, arguments *a, reader *r, bool as_lines, bool depends_on_count,
                  work *w) {
    outcome read = r->supply ? open_stream(source, a, r, depends_on_count, w) : OK;
    while (read == OK && !source->type && !r->has_ended)
        read = reader_more(r, &r->lines, w);
    if (read != OK || source->type)
        return read;
    json_progress checked = {.as_lines = as_lines,
                             .most_items = r->supply ? SIZE_MAX : MAX_BATCH_ITEMS};
    span rest = r->lines, values = span_trim(r->lines);
    if (!json_check(&checked, &rest, false, &w->problem))
        return FAILED;
    if (checked.items == 1 && !checked.is_list && !as_lines)
        return json_read(a, values, false, w);
    read = rows_allow(a, w);
    if (read == OK)
        *source = json_rows(r, values, checked);
    return read;
}
