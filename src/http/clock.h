#ifndef HTTP_CLOCK_H
#define HTTP_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t microseconds;

#define MILLISECOND ((microseconds)1000)
#define SECOND (1000 * MILLISECOND)

static inline microseconds clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline microseconds shorter(microseconds a, microseconds b) {
    return a < b ? a : b;
}

#endif
