/* Builds a JSON value with cJSON. As with a buffer, a failure sticks, and shows when the value is
 * printed. */
#ifndef TEXT_JSON_WRITER_H
#define TEXT_JSON_WRITER_H

#include "text/decimal.h"

#include <cjson/cJSON.h>

typedef struct {
    cJSON *root;
    size_t size; /* at least that of the printed value */
    bool failed;
} json_writer;

/* Takes over `root`, which is a new object or array, or NULL if cJSON could not make one. */
json_writer json_begin(cJSON *root);

/* Appends the root to `out`, and frees it. */
void json_end(json_writer *json, buffer *out);

/* Each adds to `parent` under `key`, which has to last until the end, and is NULL in an array. */
cJSON *json_object(json_writer *json, cJSON *parent, const char *key);
cJSON *json_array(json_writer *json, cJSON *parent, const char *key);
void json_bool(json_writer *json, cJSON *parent, const char *key, bool value);
void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value);

/* A string, so that no client rounds it. */
void json_integer(json_writer *json, cJSON *parent, const char *key, const mpz_t value);

/* `text` is valid UTF-8, and may hold U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text);

/* The same with no copy, so `text` has to last until the end. */
void json_lasting_string(json_writer *json, cJSON *parent, const char *key, const char *text);

/* JSON that is already text: an exact number, which cJSON would make a double, or a list so long
 * that a node for each value would take too much memory. */
void json_raw(json_writer *json, cJSON *parent, const char *key, const char *text);

/* Moves the root of `part` there. */
void json_adopt(json_writer *json, cJSON *parent, const char *key, json_writer *part);

/* The most bytes that `text` takes between a string's quotes. */
size_t json_escaped_length(span text);

#endif
