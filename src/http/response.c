#include "http/response.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 16 << 10 };

size_t response_length(const reply *r) {
    size_t count = 0, length = 0;
    const span *parts = reply_parts(r, &count);
    for (size_t i = 0; i < count; i++)
        length += parts[i].length;
    return length;
}

typedef struct {
    span unsent;
    const span *next, *end;
} cursor;

static ssize_t read_parts(void *data, uint64_t position, char *out, size_t room) {
    (void)position;
    cursor *c = data;
    size_t filled = 0;
    while (filled < room && (c->unsent.length > 0 || c->next < c->end)) {
        if (c->unsent.length == 0)
            c->unsent = *c->next++;
        size_t count = c->unsent.length < room - filled ? c->unsent.length : room - filled;
        memcpy(out + filled, c->unsent.data, count);
        c->unsent = span_after(c->unsent, count);
        filled += count;
    }
    return (ssize_t)filled;
}

/* Many parts go through a callback: version 0.9.75 stalls on a long list of vectors. */
static struct MHD_Response *create(const reply *r) {
    size_t count = 0;
    const span *parts = reply_parts(r, &count);
    if (count == 1)
        return MHD_create_response_from_buffer(parts->length, (void *)(uintptr_t)parts->data,
                                               MHD_RESPMEM_PERSISTENT);
    cursor *c = malloc(sizeof *c);
    if (!c)
        return NULL;
    *c = (cursor){.next = parts, .end = parts + count};
    struct MHD_Response *response =
        MHD_create_response_from_callback(response_length(r), BLOCK_BYTES, read_parts, c, free);
    if (!response)
        free(c);
    return response;
}

enum MHD_Result response_queue(struct MHD_Connection *handle, const reply *r, bool last) {
    struct MHD_Response *response = create(r);
    if (!response)
        return MHD_NO;
    bool whole = !last || MHD_add_response_header(response, "Connection", "close");
    for (size_t i = 0; i < r->header_count && whole; i++)
        whole = MHD_add_response_header(response, r->headers[i].name, r->headers[i].value);
    enum MHD_Result result = whole ? MHD_queue_response(handle, r->status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}
