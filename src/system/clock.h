#ifndef SYSTEM_CLOCK_H
#define SYSTEM_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t microseconds;

#define MILLISECOND ((microseconds)1000)
#define SECOND (1000 * MILLISECOND)
#define FOR_EVER INT64_MAX

static inline microseconds clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline microseconds clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

/* Reads the monotonic clock several times as fast as clock_now, but up to a few milliseconds
 * behind. */
static inline microseconds clock_roughly(void) {
    return clock_read(CLOCK_MONOTONIC_COARSE);
}

static inline microseconds shorter(microseconds a, microseconds b) {
    return a < b ? a : b;
}

#endif
