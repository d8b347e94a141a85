#include "api/output/format.h"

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

static void write_json(buffer *out, const result *r) {
    json_writer json;
    json_begin(&json);
    if (r->id.length > 0)
        json_string(&json, json.root, "id", r->id);
    if (r->problem)
        problem_write(&json, json_object(&json, json.root, "error"), r->problem);
    else
        write_fields(&json, r->answer);
    json_end(&json, out);
}

const format JSON_FORMAT = {"application/json", "[", ",", "]\n", write_json};
