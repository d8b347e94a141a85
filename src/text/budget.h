/* A cap on the memory that all requests hold together. Safe to share between threads. */
#ifndef TEXT_BUDGET_H
#define TEXT_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    atomic_size_t used;
    size_t limit;
} budget;

/* Changes one holder's share from `held` bytes to `wanted`. Shrinking always succeeds, and so does
 * everything with a NULL budget. */
bool budget_resize(budget *b, size_t held, size_t wanted);

#endif
