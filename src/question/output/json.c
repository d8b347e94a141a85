/* The JSON and JSON Lines formats, in which each result is one object that cJSON prints. */
#include "question/output/format.h"

#include <assert.h>

enum { MAX_KEY_BYTES = 16 };

static void add_field(json_writer *json, cJSON *parent, const char *key, record *r,
                      record_field *f) {
    if (f->kind == VALUE_LIST)
        json_adopt(json, parent, key, &f->list);
    else if (f->kind == VALUE_BOOLEAN)
        json_bool(json, parent, key, span_starts(record_text_of(r, f), "true"));
    else if (f->kind == VALUE_RAW)
        json_lasting_raw(json, parent, key, record_text_of(r, f));
    else
        json_lasting_string(json, parent, key, record_text_of(r, f).data);
}

/* The fields of a nested object stand together, and are named like exact.x. The objects' own names
 * go into `keys`. */
static void add_fields(json_writer *json, record *r, char keys[MAX_FIELDS][MAX_KEY_BYTES]) {
    cJSON *nested = NULL;
    for (record_field *f = r->fields; f < r->fields + r->count; f++) {
        if (!record_has(r, (size_t)(f - r->fields)))
            continue;
        const char *dot = strchr(f->name, '.');
        span parent = span_between(f->name, dot ? dot : f->name);
        if (dot && !(nested && span_equals(parent, span_of(nested->string)))) {
            assert(parent.length < MAX_KEY_BYTES);
            *(char *)mempcpy(*keys, parent.data, parent.length) = '\0';
            nested = json_object(json, json->root, *keys++);
        }
        add_field(json, dot ? nested : json->root, dot ? dot + 1 : f->name, r, f);
    }
}

static void write_json(buffer *out, const result *r, const columns *c) {
    (void)c; /* the fields that are not wanted are absent */
    char keys[MAX_FIELDS][MAX_KEY_BYTES];
    json_writer json = json_begin(cJSON_CreateObject());
    if (r->id.length > 0)
        json_string(&json, json.root, "id", r->id);
    cJSON *input = r->input->count > 0 ? json_object(&json, json.root, "input") : NULL;
    for (size_t i = 0; i < r->input->count; i++)
        json_string(&json, input, r->input->cells[i].name, r->input->cells[i].text);
    if (r->problem)
        problem_write(&json, json_object(&json, json.root, "error"), r->problem);
    else
        add_fields(&json, r->answer, keys);
    if (r->warning)
        json_lasting_string(&json, json.root, "warning", r->warning);
    json_end(&json, out);
}

static void write_line(buffer *out, const result *r, const columns *c) {
    write_json(out, r, c);
    buffer_add(out, "\n");
}

const format JSON_FORMAT = {.content_type = "application/json",
                            .parameters = ANSWER_PARAMETERS,
                            .write = write_json,
                            .is_json = true,
                            .open = "[",
                            .between = ",",
                            .close = "]\n",
                            .close_single = "\n"};
const format JSON_LINES_FORMAT = {.content_type = "application/x-ndjson",
                                  .parameters = ANSWER_PARAMETERS,
                                  .write = write_line,
                                  .is_json = true};
