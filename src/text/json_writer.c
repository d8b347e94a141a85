/* cJSON prints the tree, but its nodes and their text come from the writer's own blocks: for a
 * small answer, allocating and copying each one cost more than the mathematics. */
#include "text/json_writer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MEMBER_OVERHEAD = sizeof "\"\":\"\",",
    ESCAPE_BYTES = sizeof "\\u0000" - 1,
    PRINT_SLACK = 8, /* cJSON asks for a few bytes more than it writes */
    BLOCK_BYTES = 16 << 10
};

struct json_block {
    json_block *previous;
    cJSON nodes[];
};

static void *allocate(json_writer *json, size_t bytes) {
    size_t count = (bytes + sizeof(cJSON) - 1) / sizeof(cJSON);
    if (count > json->unused_count) {
        size_t size = count > BLOCK_BYTES / sizeof(cJSON) ? count : BLOCK_BYTES / sizeof(cJSON);
        json_block *block = malloc(sizeof *block + size * sizeof(cJSON));
        if (!block) {
            json->failed = true;
            return NULL;
        }
        block->previous = json->blocks;
        json->blocks = block;
        json->unused = block->nodes;
        json->unused_count = size;
    }
    json->unused += count;
    json->unused_count -= count;
    return json->unused - count;
}

size_t json_escaped_length(span text) {
    size_t length = 0;
    for (const char *c = text.data; c < text.data + text.length; c++)
        length += (unsigned char)*c < ' ' ? ESCAPE_BYTES : *c == '"' || *c == '\\' ? 2 : 1;
    return length;
}

static cJSON *add(json_writer *json, cJSON *parent, const char *key, int type, span text) {
    cJSON *node = allocate(json, sizeof *node);
    if (!node)
        return NULL;
    *node = (cJSON){.type = type,
                    .string = (char *)(uintptr_t)key,
                    .valuestring = (char *)(uintptr_t)text.data};
    json->size += MEMBER_OVERHEAD + (key ? json_escaped_length(span_of(key)) : 0) + text.length;
    cJSON_AddItemToArray(parent, node); /* which is also how an object holds its members */
    return node;
}

void json_begin(json_writer *json) {
    json->size = PRINT_SLACK;
    json->failed = false;
    json->blocks = NULL;
    json->unused = json->first_block;
    json->unused_count = sizeof json->first_block / sizeof(cJSON);
    json->root = json_object(json, NULL, NULL);
}

void json_end(json_writer *json, buffer *out) {
    char *room = json->failed ? NULL : buffer_room(out, json->size);
    if (room && cJSON_PrintPreallocated(json->root, room, (int)json->size, false))
        out->length += strlen(room);
    else
        buffer_inherit(out, BUFFER_NO_MEMORY);
    while (json->blocks) {
        json_block *previous = json->blocks->previous;
        free(json->blocks);
        json->blocks = previous;
    }
}

cJSON *json_object(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_Object, span_of(""));
}

cJSON *json_array(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_Array, span_of(""));
}

void json_borrow(json_writer *json, cJSON *parent, const char *key, span text, bool quoted) {
    add(json, parent, key, quoted ? cJSON_String : cJSON_Raw, text);
}

span json_keep(json_writer *json, span text) {
    char *copy = allocate(json, text.length + 1);
    if (!copy)
        return span_of("");
    *(char *)mempcpy(copy, text.data, text.length) = '\0';
    return (span){copy, text.length};
}

void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%lu", value);
    json_borrow(json, parent, key, json_keep(json, span_of(digits)), false);
}

/* Escaped here, because cJSON would end the string at U+0000. */
void json_string(json_writer *json, cJSON *parent, const char *key, span text) {
    char *quoted = allocate(json, json_escaped_length(text) + sizeof "\"\""), *end = quoted;
    if (!quoted)
        return;
    *end++ = '"';
    for (const char *c = text.data; c < text.data + text.length; c++) {
        if ((unsigned char)*c < ' ') {
            end = stpcpy(end, *c < 0x10 ? "\\u000" : "\\u001");
            *end++ = "0123456789abcdef"[*c & 0xF];
            continue;
        }
        if (*c == '"' || *c == '\\')
            *end++ = '\\';
        *end++ = *c;
    }
    json_borrow(json, parent, key, span_between(quoted, stpcpy(end, "\"")), false);
}
