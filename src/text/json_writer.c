#include "text/json_writer.h"

#include <limits.h>

enum {
    MEMBER_OVERHEAD = sizeof "\"\":\"\",",
    ESCAPE_BYTES = sizeof "\\u0000" - 1,
    PRINT_SLACK = 8 /* cJSON asks for a few bytes more than it writes */
};

size_t json_escaped_length(span text) {
    size_t length = 0;
    for (const char *c = text.data; c < text.data + text.length; c++)
        length += (unsigned char)*c < ' ' ? ESCAPE_BYTES : *c == '"' || *c == '\\' ? 2 : 1;
    return length;
}

json_writer json_begin(cJSON *root) {
    return (json_writer){root, PRINT_SLACK + MEMBER_OVERHEAD, .failed = !root};
}

void json_end(json_writer *json, buffer *out) {
    char *room = json->failed || json->size > INT_MAX ? NULL : buffer_room(out, json->size);
    if (room && cJSON_PrintPreallocated(json->root, room, (int)json->size, false))
        out->length += strlen(room);
    else
        buffer_inherit(out, BUFFER_NO_MEMORY);
    cJSON_Delete(json->root);
    json->root = NULL;
}

/* Adds `node` to `parent` and returns it, or frees it and fails the writer. The node has to print
 * as at most `bytes` and two quotes. */
static cJSON *add(json_writer *json, cJSON *parent, const char *key, cJSON *node, size_t bytes) {
    json->size += MEMBER_OVERHEAD + (key ? json_escaped_length(span_of(key)) : 0) + bytes;
    if (key ? cJSON_AddItemToObjectCS(parent, key, node) : cJSON_AddItemToArray(parent, node))
        return node;
    cJSON_Delete(node);
    json->failed = true;
    return NULL;
}

cJSON *json_object(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_CreateObject(), 0);
}

cJSON *json_array(json_writer *json, cJSON *parent, const char *key) {
    return add(json, parent, key, cJSON_CreateArray(), 0);
}

void json_null(json_writer *json, cJSON *parent, const char *key) {
    add(json, parent, key, cJSON_CreateNull(), strlen("null"));
}

void json_bool(json_writer *json, cJSON *parent, const char *key, bool value) {
    add(json, parent, key, cJSON_CreateBool(value), strlen("false"));
}

void json_count(json_writer *json, cJSON *parent, const char *key, unsigned long value) {
    char digits[sizeof "18446744073709551615"];
    *decimal_put_word(digits, value) = '\0';
    add(json, parent, key, cJSON_CreateRaw(digits), strlen(digits));
}

void json_lasting_string(json_writer *json, cJSON *parent, const char *key, const char *text) {
    add(json, parent, key, cJSON_CreateStringReference(text), json_escaped_length(span_of(text)));
}

/* cJSON_CreateRaw would copy the text, which can have many megabytes. */
void json_lasting_raw(json_writer *json, cJSON *parent, const char *key, span text) {
    cJSON *node = cJSON_CreateStringReference(text.data);
    if (node)
        node->type = cJSON_Raw | cJSON_IsReference;
    add(json, parent, key, node, text.length);
}

void json_adopt(json_writer *json, cJSON *parent, const char *key, json_writer *part) {
    add(json, parent, key, part->root, part->size);
    json->failed |= part->failed;
    part->root = NULL;
}

/* Makes the node for a string that holds U+0000. cJSON would end the string there, so it prints the
 * pieces between, and they are joined here. `text` needs a terminator after it. */
static cJSON *create_string_with_zeros(span text) {
    buffer joined = {.data = NULL};
    buffer_add(&joined, "\"");
    for (const char *piece = text.data; piece <= text.data + text.length;
         piece += strlen(piece) + 1) {
        cJSON *node = cJSON_CreateStringReference(piece);
        char *quoted = cJSON_PrintUnformatted(node);
        if (quoted)
            buffer_printf(&joined, "%s%.*s", piece > text.data ? "\\u0000" : "",
                          (int)strlen(quoted) - 2, quoted + 1);
        else
            buffer_inherit(&joined, BUFFER_NO_MEMORY);
        cJSON_free(quoted);
        cJSON_Delete(node);
    }
    buffer_add(&joined, "\"");
    cJSON *node = joined.state == BUFFER_OK ? cJSON_CreateRaw(buffer_text(&joined)) : NULL;
    buffer_free(&joined);
    return node;
}

/* Adds the contents of `copy` as a string, and frees that. */
static void add_copy(json_writer *json, cJSON *parent, const char *key, buffer *copy) {
    span text = {buffer_text(copy), copy->length};
    cJSON *node = NULL;
    if (copy->state == BUFFER_OK)
        node = strlen(text.data) == text.length ? cJSON_CreateString(text.data)
                                                : create_string_with_zeros(text);
    add(json, parent, key, node, node ? json_escaped_length(text) : 0);
    buffer_free(copy);
}

void json_string(json_writer *json, cJSON *parent, const char *key, span text) {
    buffer copy = {.data = NULL};
    buffer_append(&copy, text.data, text.length);
    add_copy(json, parent, key, &copy);
}

void json_integer(json_writer *json, cJSON *parent, const char *key, const mpz_t value) {
    buffer digits = {.data = NULL};
    decimal_integer(&digits, value);
    add_copy(json, parent, key, &digits);
}
