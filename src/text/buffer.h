/* Growing bytes. A failure sticks and later writes do nothing, so a writer checks once, at the end.
 * Start from all zeros, with or without a budget. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include "text/span.h"

#include <stdatomic.h>

typedef enum {
    BUFFER_OK,
    BUFFER_NO_MEMORY,
    BUFFER_OVER_BUDGET, /* because of what others hold */
    BUFFER_TOO_LARGE    /* even if nobody else held anything */
} buffer_state;

/* A cap on the memory that all requests hold together, which is safe to share between threads, or
 * one request's account with that. */
typedef struct budget budget;
struct budget {
    atomic_size_t used;
    size_t limit;
    budget *shared; /* of an account, which has no limit of its own */
};

/* Changes one holder's share from `held` bytes to `wanted`. Shrinking always succeeds, and so does
 * everything with a NULL account. */
buffer_state budget_resize(budget *account, size_t held, size_t wanted);

/* Whether `bytes` more would take the shared budget past half. */
bool budget_is_tight(const budget *account, size_t bytes);

typedef struct {
    char *data;
    size_t length, capacity;
    budget *budget;
    buffer_state state;
} buffer;

/* Leaves the buffer empty and usable. */
void buffer_free(buffer *b);

/* The rare half of buffer_room. */
char *buffer_grow(buffer *b, size_t count);

/* Room for `count` more bytes and a terminator, for the caller to fill and add to `length`. NULL
 * after a failure. */
static inline char *buffer_room(buffer *b, size_t count) {
    bool has_room = b->state == BUFFER_OK && b->length + count < b->capacity;
    return has_room ? b->data + b->length : buffer_grow(b, count);
}

static inline void buffer_append(buffer *b, const void *data, size_t count) {
    char *room = buffer_room(b, count);
    if (room) {
        memcpy(room, data, count);
        b->length += count;
    }
}

static inline void buffer_add(buffer *b, const char *text) {
    buffer_append(b, text, strlen(text));
}

void buffer_printf(buffer *b, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The contents with a terminator, valid until the next write; "" after a failure. */
const char *buffer_text(buffer *b);

static inline span buffer_span(const buffer *b) {
    return (span){b->data ? b->data : "", b->length};
}

/* Empties the buffer and forgets a failure, but keeps its memory. */
static inline void buffer_restart(buffer *b) {
    b->length = 0;
    b->state = BUFFER_OK;
}

/* Makes `b` fail if a buffer that went into it did. */
static inline void buffer_inherit(buffer *b, buffer_state state) {
    if (b->state == BUFFER_OK)
        b->state = state;
}

#endif
