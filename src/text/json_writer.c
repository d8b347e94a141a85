#include "text/json_writer.h"

#include "text/decimal.h"

enum {
    MEMBER_OVERHEAD = sizeof "\"\":false,",
    PRINT_SLACK = 8 /* cJSON asks for a few bytes more than it writes */
};

void json_begin(json_writer *json) {
    *json = (json_writer){.root = cJSON_CreateObject(), .size = PRINT_SLACK};
    if (!json->root)
        json->value.state = BUFFER_NO_MEMORY;
}

void json_end(json_writer *json, buffer *out) {
    if (out) {
        buffer_inherit(out, json->value.state);
        char *room = buffer_room(out, json->size);
        if (room && cJSON_PrintPreallocated(json->root, room, (int)json->size, false))
            out->length += strlen(room);
        else
            buffer_inherit(out, BUFFER_NO_MEMORY);
    }
    cJSON_Delete(json->root);
    buffer_free(&json->value);
}

static cJSON *add(json_writer *json, cJSON *parent, const char *key, cJSON *item) {
    json->size += MEMBER_OVERHEAD + (key ? strlen(key) : 0) + json->value.length;
    json->value.length = 0;
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    buffer_inherit(&json->value, BUFFER_NO_MEMORY);
    return NULL;
}

cJSON *json_object(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_CreateObject());
}

cJSON *json_array(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_CreateArray());
}

void json_bool(json_writer *json, cJSON *parent, const char *key, bool value) {
    add(json, parent, key, cJSON_CreateBool(value));
}

void json_take_number(json_writer *json, cJSON *parent, const char *key) {
    add(json, parent, key, cJSON_CreateRaw(buffer_text(&json->value)));
}

void json_take_string(json_writer *json, cJSON *parent, const char *key) {
    add(json, parent, key, cJSON_CreateString(buffer_text(&json->value)));
}

void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value) {
    mpz_t number;
    mp_limb_t limb = value;
    decimal_integer(&json->value, mpz_roinit_n(number, &limb, 1));
    json_take_number(json, parent, key);
}

void json_big_integer(json_writer *json, cJSON *parent, const char *key, const mpz_t value) {
    decimal_integer(&json->value, value);
    json_take_string(json, parent, key);
}

/* Escaped here, because cJSON would end the string at U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text) {
    buffer *quoted = &json->value;
    const char *plain = text.data, *end = text.data + text.length;
    buffer_add(quoted, "\"");
    for (const char *c = plain; c < end; c++) {
        bool control = (unsigned char)*c < ' ';
        if (control || *c == '"' || *c == '\\') {
            buffer_append(quoted, plain, (size_t)(c - plain));
            buffer_printf(quoted, control ? "\\u%04x" : "\\%c", *c);
            plain = c + 1;
        }
    }
    buffer_append(quoted, plain, (size_t)(end - plain));
    buffer_add(quoted, "\"");
    add(json, parent, key, cJSON_CreateRaw(buffer_text(quoted)));
}
