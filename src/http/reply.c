#include "http/reply.h"

#include "http/workarounds.h"

#include <assert.h>
#include <stdio.h>

#define PROBLEM_TYPE "application/problem+json"

void reply_init(reply *r, budget *memory) {
    *r = (reply){.parts.budget = memory, .text.budget = memory};
}

void reply_free(reply *r) {
    buffer_free(&r->parts);
    buffer_free(&r->text);
}

void reply_add_header(reply *r, const char *name, const char *value) {
    assert(r->header_count < MAX_HEADERS);
    r->headers[r->header_count++] = (header){name, value};
}

void reply_add_failed_rows(reply *r, unsigned count) {
    r->failed_rows = count;
    *decimal_put_word(r->failed_items, count) = '\0';
    reply_add_header(r, "Failed-Items", r->failed_items);
    reply_add_header(r, "Access-Control-Expose-Headers", "Failed-Items");
}

void reply_vary(reply *r, const char *name) {
    size_t length = strlen(r->vary);
    if (length == 0)
        reply_add_header(r, "Vary", r->vary);
    snprintf(r->vary + length, sizeof r->vary - length, "%s%s", length ? ", " : "", name);
}

void reply_constant(reply *r, unsigned status, const char *content_type, const char *cache_control,
                    span body) {
    r->status = status;
    r->vary[0] = '\0';
    r->body = body;
    r->header_count = 0;
    if (content_type)
        reply_add_header(r, "Content-Type", content_type);
    if (cache_control)
        reply_add_header(r, "Cache-Control", cache_control);
}

void reply_problem(reply *r, const problem *p) {
    reply_free(r);
    json_writer json = json_begin(cJSON_CreateObject());
    problem_write(&json, json.root, p);
    json_end(&json, &r->text);
    buffer_add(&r->text, "\n");
    if (r->text.state == BUFFER_OK)
        reply_constant(r, problem_status(p), PROBLEM_TYPE, "no-store", buffer_span(&r->text));
    else
        reply_constant(r, 500, PROBLEM_TYPE, "no-store",
                       span_of("{\"title\":\"Internal Server Error\",\"status\":500,\"code\":"
                               "\"internal\",\"detail\":\"the server ran out of memory\"}\n"));
    if (r->status == 503) {
        reply_add_header(r, "Retry-After", "1");
        reply_add_header(r, "Access-Control-Expose-Headers", "Retry-After");
    }
}

void reply_finish(reply *r, unsigned status, const char *content_type, const char *cache_control) {
    buffer_inherit(&r->text, r->parts.state);
    if (r->text.state == BUFFER_OK) {
        reply_constant(r, status, content_type, cache_control, buffer_span(&r->text));
    } else {
        problem p;
        problem_of_memory(&p, r->text.state);
        reply_problem(r, &p);
    }
}

void reply_json(reply *r, unsigned status, json_writer *json, const char *cache_control) {
    json_end(json, &r->text);
    buffer_add(&r->text, "\n");
    reply_finish(r, status, "application/json", cache_control);
}

const span *reply_parts(const reply *r, size_t *count) {
    *count = r->parts.length > 0 ? r->parts.length / sizeof(span) : 1;
    return r->parts.length > 0 ? (const span *)(const void *)r->parts.data : &r->body;
}

size_t reply_length(const reply *r) {
    size_t count = 0, length = 0;
    const span *parts = reply_parts(r, &count);
    for (size_t i = 0; i < count; i++)
        length += parts[i].length;
    return length;
}

enum MHD_Result reply_queue(struct MHD_Connection *handle, const reply *r, bool last) {
    size_t count = 0;
    const span *parts = reply_parts(r, &count);
    struct MHD_Response *response =
        count > 1 ? workaround_response_of_parts(parts, count, reply_length(r))
                  : MHD_create_response_from_buffer(parts->length, (void *)(uintptr_t)parts->data,
                                                    MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    bool whole = !last || MHD_add_response_header(response, "Connection", "close");
    for (size_t i = 0; i < r->header_count && whole; i++)
        whole = MHD_add_response_header(response, r->headers[i].name, r->headers[i].value);
    enum MHD_Result result = whole ? MHD_queue_response(handle, r->status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}
