/* cJSON prints the tree, but its nodes and their text come from the writer's own blocks: for a
 * small answer, allocating and copying each one cost more than the mathematics. */
#include "text/json_writer.h"

#include "text/decimal.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    MEMBER_OVERHEAD = sizeof "\"\":false,",
    PRINT_SLACK = 8, /* cJSON asks for a few bytes more than it writes */
    BLOCK_BYTES = 64 << 10
};

struct json_block {
    json_block *previous;
    cJSON nodes[];
};

/* A node, followed by `text_bytes` of its own. */
static cJSON *allocate(json_writer *json, size_t text_bytes) {
    size_t count = 1 + (text_bytes + sizeof(cJSON) - 1) / sizeof(cJSON);
    if (count > json->unused_count) {
        size_t size = count > BLOCK_BYTES / sizeof(cJSON) ? count : BLOCK_BYTES / sizeof(cJSON);
        json_block *block = malloc(sizeof *block + size * sizeof(cJSON));
        if (!block)
            return NULL;
        block->previous = json->blocks;
        json->blocks = block;
        json->unused = block->nodes;
        json->unused_count = size;
    }
    json->unused += count;
    json->unused_count -= count;
    return json->unused - count;
}

/* Adds a node that holds whatever `value` has collected. */
static cJSON *add(json_writer *json, cJSON *parent, const char *key, int type) {
    span text = buffer_span(&json->value);
    json->value.length = 0;
    cJSON *node = json->value.state == BUFFER_OK ? allocate(json, text.length + 1) : NULL;
    if (!node) {
        buffer_inherit(&json->value, BUFFER_NO_MEMORY);
        return NULL;
    }
    *node =
        (cJSON){.type = type, .string = (char *)(uintptr_t)key, .valuestring = (char *)(node + 1)};
    *(char *)mempcpy(node->valuestring, text.data, text.length) = '\0';
    json->size += MEMBER_OVERHEAD + (key ? strlen(key) : 0) + text.length;
    cJSON_AddItemToArray(parent, node); /* which is also how an object holds its members */
    return node;
}

void json_begin(json_writer *json) {
    json->value = (buffer){.data = NULL};
    json->size = PRINT_SLACK;
    json->blocks = NULL;
    json->unused = json->first_block;
    json->unused_count = sizeof json->first_block / sizeof(cJSON);
    json->root = add(json, NULL, NULL, cJSON_Object);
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
    while (json->blocks) {
        json_block *previous = json->blocks->previous;
        free(json->blocks);
        json->blocks = previous;
    }
    buffer_free(&json->value);
}

cJSON *json_object(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_Object);
}

cJSON *json_array(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_Array);
}

void json_bool(json_writer *json, cJSON *parent, const char *key, bool value) {
    add(json, parent, key, value ? cJSON_True : cJSON_False);
}

void json_take_number(json_writer *json, cJSON *parent, const char *key) {
    add(json, parent, key, cJSON_Raw);
}

void json_take_string(json_writer *json, cJSON *parent, const char *key) {
    add(json, parent, key, cJSON_String);
}

void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value) {
    decimal_word(&json->value, value);
    json_take_number(json, parent, key);
}

void json_printed(json_writer *json, cJSON *parent, const char *key, span text) {
    buffer_append(&json->value, text.data, text.length);
    add(json, parent, key, cJSON_Raw);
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
    add(json, parent, key, cJSON_Raw);
}
