/* A growing buffer of bytes, which may be charged to a memory budget. A failure sticks and later
 * writes do nothing, so a writer checks once, at the end. A buffer starts as all zeros, apart from
 * its `budget` if it has one. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include "text/span.h"

#include <stdatomic.h>

typedef enum {
    BUFFER_OK,
    BUFFER_NO_MEMORY,
    BUFFER_OVER_BUDGET, /* the budget has no room, because of what others hold */
    BUFFER_TOO_LARGE    /* the budget would have no room even if others held nothing */
} buffer_state;

/* A budget is one of two things. The shared budget caps the memory that all requests hold together,
 * and is safe to use from any thread. An account tracks one request's part of it. */
typedef struct budget budget;
struct budget {
    atomic_size_t used;
    size_t limit;
    budget *shared; /* set in an account, which has no limit of its own */
    size_t refused; /* in an account: what it would have held at its last BUFFER_OVER_BUDGET */
};

/* Changes what one holder, such as a buffer, is charged from `held` bytes to `wanted`. It always
 * succeeds when shrinking, or if `account` is NULL. */
buffer_state budget_resize(budget *account, size_t held, size_t wanted);

/* Whether an account that was refused memory could now have it all, since others hold less. */
bool budget_would_now_allow(const budget *account);

/* Whether `bytes` more would take the shared budget past half. */
bool budget_is_tight(const budget *account, size_t bytes);

typedef struct {
    char *data;
    size_t length, capacity;
    budget *budget;
    buffer_state state;
} buffer;

/* Frees the buffer's memory, and leaves it empty and usable with the same budget. */
void buffer_free(buffer *b);

/* Grows the buffer for buffer_room when it has too little room. Call buffer_room instead. */
char *buffer_grow(buffer *b, size_t count);

/* Returns room for `count` more bytes and a terminator, or NULL if the buffer has failed. The
 * caller fills it and adds to `length`. */
static inline char *buffer_room(buffer *b, size_t count) {
    bool has_room = b->state == BUFFER_OK && b->length + count < b->capacity;
    return has_room ? b->data + b->length : buffer_grow(b, count);
}

/* This is always inlined, since a constant `count` then needs no call of memcpy. */
__attribute__((always_inline)) static inline void buffer_append(buffer *b, const void *data,
                                                                size_t count) {
    char *room = buffer_room(b, count);
    if (room) {
        memcpy(room, data, count);
        b->length += count;
    }
}

__attribute__((always_inline)) static inline void buffer_add(buffer *b, const char *text) {
    buffer_append(b, text, strlen(text));
}

void buffer_printf(buffer *b, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Returns the contents as a C string that is valid until the next write, or "" after a failure. */
const char *buffer_text(buffer *b);

static inline span buffer_span(const buffer *b) {
    return (span){b->data ? b->data : "", b->length};
}

/* Empties the buffer and forgets a failure, but keeps its memory. */
static inline void buffer_restart(buffer *b) {
    b->length = 0;
    b->state = BUFFER_OK;
}

/* Gives `b` the `state` of something that went into it, unless `b` has failed already. */
static inline void buffer_inherit(buffer *b, buffer_state state) {
    if (b->state == BUFFER_OK)
        b->state = state;
}

#endif
