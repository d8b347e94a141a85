#include "system/gmp_memory.h"

#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

/* Every block has at least SMALL_BYTES, so any small one fits any small need, on any thread. */
enum { SMALL_BYTES = 40, MAX_KEPT = 64 };

static _Thread_local struct {
    size_t count, capacity;
    void *blocks[MAX_KEPT];
} kept;

/* Returns `block`, or ends the program if it is NULL, since GMP has no way to hear of a failure.
 * The lock on stderr is never released, so that only one thread prints the message. */
static void *or_exit(void *block) {
    if (block)
        return block;
    flockfile(stderr);
    fputs("gridsolve: out of memory; allow it more, or run it with fewer --workers\n", stderr);
    _Exit(EXIT_FAILURE);
}

static void *allocate(size_t size) {
    if (size <= SMALL_BYTES && kept.count > 0)
        return kept.blocks[--kept.count];
    return or_exit(malloc(size > SMALL_BYTES ? size : SMALL_BYTES));
}

static void *reallocate(void *block, size_t old_size, size_t size) {
    if (size <= SMALL_BYTES && old_size <= SMALL_BYTES)
        return block;
    return or_exit(realloc(block, size > SMALL_BYTES ? size : SMALL_BYTES));
}

static void release(void *block, size_t size) {
    if (size <= SMALL_BYTES && kept.count < kept.capacity)
        kept.blocks[kept.count++] = block;
    else
        free(block);
}

void gmp_memory_install(void) {
    mp_set_memory_functions(allocate, reallocate, release);
}

void gmp_memory_open(void) {
    kept.capacity = MAX_KEPT;
}

void gmp_memory_close(void) {
    kept.capacity = 0;
    while (kept.count > 0)
        free(kept.blocks[--kept.count]);
}
