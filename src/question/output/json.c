#include "question/output/format.h"

/* The fields of a nested object stand together, and are named like exact.x. */
static void write_fields(json_writer *json, const record *r) {
    cJSON *nested = NULL;
    for (const record_field *f = r->fields; f < r->fields + r->count; f++) {
        if (f->kind == VALUE_ABSENT)
            continue;
        const char *dot = strchr(f->name, '.');
        span parent = span_between(f->name, dot ? dot : f->name);
        if (dot && !(nested && span_equals(parent, span_of(nested->string))))
            nested = json_object(json, json->root, json_keep(json, parent).data);
        json_borrow(json, dot ? nested : json->root, dot ? dot + 1 : f->name, record_text_of(r, f),
                    f->kind != VALUE_JSON);
    }
}

static void write_json(buffer *out, const result *r, const columns *c) {
    (void)c; /* the fields that are not wanted are absent */
    json_writer json;
    json_begin(&json);
    if (r->id.length > 0)
        json_string(&json, json.root, "id", r->id);
    cJSON *input = r->input->count > 0 ? json_object(&json, json.root, "input") : NULL;
    for (size_t i = 0; i < r->input->count; i++)
        json_string(&json, input, r->input->cells[i].name, r->input->cells[i].text);
    if (r->problem)
        problem_write(&json, json_object(&json, json.root, "error"), r->problem);
    else
        write_fields(&json, r->answer);
    json_end(&json, out);
}

static void write_line(buffer *out, const result *r, const columns *c) {
    write_json(out, r, c);
    buffer_add(out, "\n");
}

const format JSON_FORMAT = {"application/json", false, NULL, write_json, "[", ",", "]\n", "\n"};
const format JSON_LINES_FORMAT = {"application/x-ndjson", false, NULL, write_line, "", "", "", ""};
