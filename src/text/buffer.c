#include "text/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    FIRST_CAPACITY = 512,
    /* A holder of up to this much touches no shared counter and is never refused. The limit on
     * connections is what bounds such holders. */
    FREE_BYTES = 4 << 10,
    /* A holder of more than this has to leave an eighth of the budget to the others. */
    MODEST_BYTES = 2 << 20,
    HUGE_PAGE_BYTES = 2 << 20,
    MALLOC_HEADER_BYTES = 64 /* at most */
};

static size_t charge_for(size_t bytes) {
    return bytes > FREE_BYTES ? bytes : 0;
}

static size_t limit_for(const budget *shared, size_t bytes) {
    return bytes > MODEST_BYTES ? shared->limit - shared->limit / 8 : shared->limit;
}

buffer_state budget_resize(budget *account, size_t held, size_t wanted) {
    held = charge_for(held);
    wanted = charge_for(wanted);
    if (!account || wanted == held)
        return BUFFER_OK;
    budget *b = account->shared;
    if (wanted < held) {
        account->used -= held - wanted;
        b->used -= held - wanted;
        return BUFFER_OK;
    }
    size_t more = wanted - held, limit = limit_for(b, wanted);
    if (account->used + more > limit)
        return BUFFER_TOO_LARGE;
    size_t used = atomic_load(&b->used);
    do {
        if (used + more > limit) {
            account->refused = account->used + more;
            return BUFFER_OVER_BUDGET;
        }
    } while (!atomic_compare_exchange_weak(&b->used, &used, used + more));
    account->used += more;
    return BUFFER_OK;
}

bool budget_would_now_allow(const budget *account) {
    const budget *b = account->shared;
    return account->refused > 0 &&
           b->used - account->used + account->refused <= limit_for(b, account->refused);
}

bool budget_is_tight(const budget *account, size_t bytes) {
    return account && account->shared->used + bytes > account->shared->limit / 2;
}

void buffer_free(buffer *b) {
    if (b->data) {
        budget_resize(b->budget, b->capacity, 0);
        free(b->data);
    }
    *b = (buffer){.budget = b->budget};
}

/* The faults on a large buffer's small pages would take longer than filling it. So from half a huge
 * page on it has whole huge pages, and its capacity, which the budget counts, is all of those. */
static bool has_huge_pages(size_t capacity) {
    return capacity > HUGE_PAGE_BYTES / 2;
}

static size_t in_huge_pages(size_t capacity) {
    size_t pages = (capacity + MALLOC_HEADER_BYTES - 1) / HUGE_PAGE_BYTES + 1;
    return pages * HUGE_PAGE_BYTES - MALLOC_HEADER_BYTES;
}

static void ask_for_huge_pages(const buffer *b) {
    size_t before = (uintptr_t)b->data % (size_t)getpagesize();
    madvise(b->data - before, before + b->capacity, MADV_HUGEPAGE);
}

static void grow(buffer *b, size_t needed) {
    /* The buffer grows only by a quarter, since unused capacity counts against the budget. */
    size_t capacity = b->capacity + b->capacity / 4 + FIRST_CAPACITY;
    capacity = capacity > needed ? capacity : needed;
    capacity = has_huge_pages(capacity) ? in_huge_pages(capacity) : capacity;
    b->state = budget_resize(b->budget, b->capacity, capacity);
    if (b->state != BUFFER_OK)
        return;
    char *data = realloc(b->data, capacity);
    if (!data) {
        budget_resize(b->budget, capacity, b->capacity);
        b->state = BUFFER_NO_MEMORY;
        return;
    }
    b->data = data;
    b->capacity = capacity;
    if (has_huge_pages(capacity))
        ask_for_huge_pages(b);
}

char *buffer_grow(buffer *b, size_t count) {
    if (b->state == BUFFER_OK)
        grow(b, b->length + count + 1);
    return b->state == BUFFER_OK ? b->data + b->length : NULL;
}

void buffer_printf(buffer *b, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    char *room = buffer_room(b, count);
    if (room)
        b->length += (size_t)vsnprintf(room, count + 1, format, again);
    va_end(again);
    va_end(arguments);
}

const char *buffer_text(buffer *b) {
    char *end = buffer_room(b, 0);
    if (!end)
        return "";
    *end = '\0';
    return b->data;
}
