/* Linked into gridsolve-faulty with --wrap. The file that FAULT_COUNTER names holds a counter that
 * the test shares: each allocation of ours or cJSON's lowers it, and fails if that makes it 0. */
#include <cjson/cJSON.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *faulty_malloc(size_t size) __asm__("__wrap_malloc") __attribute__((used));
void *faulty_calloc(size_t count, size_t size) __asm__("__wrap_calloc") __attribute__((used));
void *faulty_realloc(void *memory, size_t size) __asm__("__wrap_realloc") __attribute__((used));

/* GMP cannot survive a failure, so here it keeps its own allocator. */
void keep_gmp_allocator(void) __asm__("__wrap___gmp_set_memory_functions") __attribute__((used));
void keep_gmp_allocator(void) {
}

static atomic_long *counter;

static bool fails(void) {
    return counter && atomic_fetch_sub(counter, 1) == 1;
}

void *faulty_malloc(size_t size) {
    return fails() ? NULL : real_malloc(size);
}

void *faulty_calloc(size_t count, size_t size) {
    return fails() ? NULL : real_calloc(count, size);
}

void *faulty_realloc(void *memory, size_t size) {
    return fails() ? NULL : real_realloc(memory, size);
}

__attribute__((constructor)) static void share_counter(void) {
    const char *path = getenv("FAULT_COUNTER");
    int file = path ? open(path, O_RDWR) : -1;
    counter = mmap(NULL, sizeof *counter, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (counter == MAP_FAILED)
        abort();
    close(file);
    cJSON_InitHooks(&(cJSON_Hooks){faulty_malloc, free});
}
