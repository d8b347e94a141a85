/* Builds one JSON object with cJSON. Numbers go in as text, since cJSON would make doubles of them.
 * As with a buffer, a failure sticks and shows when the object is printed. */
#ifndef TEXT_JSON_WRITER_H
#define TEXT_JSON_WRITER_H

#include "text/buffer.h"

#include <cjson/cJSON.h>
#include <gmp.h>

typedef struct json_block json_block;

typedef struct {
    cJSON *root;
    buffer value; /* write a number here, then add it with json_take_number or json_take_string */
    size_t size;  /* at least that of the printed object */

    json_block *blocks;
    cJSON *unused;
    size_t unused_count;
    cJSON first_block[48];
} json_writer;

void json_begin(json_writer *json);

/* Appends the object to `out`, unless that is NULL, and frees it. */
void json_end(json_writer *json, buffer *out);

/* Each adds to `parent` under `key`, which has to be a literal, or NULL for an array. */
cJSON *json_object(json_writer *json, cJSON *parent, const char *key);
cJSON *json_array(json_writer *json, cJSON *parent, const char *key);
void json_bool(json_writer *json, cJSON *parent, const char *key, bool value);
void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value);
void json_take_number(json_writer *json, cJSON *parent, const char *key);
void json_take_string(json_writer *json, cJSON *parent, const char *key);

/* `text` is valid UTF-8, and may hold U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text);

/* A value that is JSON already. */
void json_printed(json_writer *json, cJSON *parent, const char *key, span text);

/* In quotes, so that no client rounds it. */
void json_big_integer(json_writer *json, cJSON *parent, const char *key, const mpz_t value);

#endif
