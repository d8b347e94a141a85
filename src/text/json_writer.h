/* Builds a JSON value with cJSON. A failure sticks, and shows when json_end prints the value.
 *
 * Every function with a `parent` and a `key` adds one value to that object or array. The key is
 * NULL in an array. It is not copied, so it has to last until json_end. */
#ifndef TEXT_JSON_WRITER_H
#define TEXT_JSON_WRITER_H

#include "text/decimal.h"

#include <cjson/cJSON.h>

typedef struct {
    cJSON *root;
    size_t size; /* an upper bound on the bytes of the printed value */
    bool failed;
} json_writer;

/* Starts a writer that owns `root`, which is a new object or array, or NULL if cJSON could not make
 * one. */
json_writer json_begin(cJSON *root);

/* Prints the value to `out` and frees it. If the writer has failed, `out` fails instead. */
void json_end(json_writer *json, buffer *out);

cJSON *json_object(json_writer *json, cJSON *parent, const char *key);
cJSON *json_array(json_writer *json, cJSON *parent, const char *key);
void json_null(json_writer *json, cJSON *parent, const char *key);
void json_bool(json_writer *json, cJSON *parent, const char *key, bool value);
void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value);

/* Adds an integer as a JSON string, so that no client rounds it. */
void json_integer(json_writer *json, cJSON *parent, const char *key, const mpz_t value);

/* Adds a copy of `text` as a string. It has to be valid UTF-8, and may hold U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text);

/* Adds `text` as a string without copying it, so it has to last until json_end. */
void json_lasting_string(json_writer *json, cJSON *parent, const char *key, const char *text);

/* Adds `text`, which is JSON already. This is for an exact number, which cJSON would make a double,
 * or a list so long that a node for each value would take too much memory. It needs a terminator,
 * and has to last until json_end. */
void json_lasting_raw(json_writer *json, cJSON *parent, const char *key, span text);

/* Adds the value that the writer `part` has built, and takes it over, along with any failure. */
void json_adopt(json_writer *json, cJSON *parent, const char *key, json_writer *part);

/* The most bytes that `text` takes between a string's quotes. */
size_t json_escaped_length(span text);

#endif
