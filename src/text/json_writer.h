/* Builds one JSON value with cJSON. Numbers go in as text, since cJSON would make doubles of them.
 * As with a buffer, a failure sticks and shows when the value is printed. */
#ifndef TEXT_JSON_WRITER_H
#define TEXT_JSON_WRITER_H

#include "text/buffer.h"

#include <cjson/cJSON.h>

typedef struct json_block json_block;

typedef struct {
    cJSON *root;
    size_t size; /* at least that of the printed value */
    bool failed;

    json_block *blocks;
    cJSON *unused;
    size_t unused_count;
    cJSON first_block[32];
} json_writer;

/* The root is an object. */
void json_begin(json_writer *json);

/* Appends the root to `out`, and frees it. */
void json_end(json_writer *json, buffer *out);

/* Each adds to `parent` under `key`, which has to last until the end, and is NULL in an array. */
cJSON *json_object(json_writer *json, cJSON *parent, const char *key);
cJSON *json_array(json_writer *json, cJSON *parent, const char *key);
void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value);

/* `text` is valid UTF-8, and may hold U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text);

/* The bytes that it takes there, between the quotes. */
size_t json_escaped_length(span text);

/* Adds `text` without a copy, so it needs a terminator and has to last until the end. It is
 * either JSON already or, if `quoted`, a string that needs no escapes. */
void json_borrow(json_writer *json, cJSON *parent, const char *key, span text, bool quoted);

/* A copy with a terminator that lasts until the end. */
span json_keep(json_writer *json, span text);

#endif
