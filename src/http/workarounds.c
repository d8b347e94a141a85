#include "http/workarounds.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 16 << 10 };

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

struct MHD_Response *workaround_response_of_parts(const span *parts, size_t count, size_t length) {
    cursor *c = malloc(sizeof *c);
    if (!c)
        return NULL;
    *c = (cursor){.next = parts, .end = parts + count};
    struct MHD_Response *response =
        MHD_create_response_from_callback(length, BLOCK_BYTES, read_parts, c, free);
    if (!response)
        free(c);
    return response;
}
