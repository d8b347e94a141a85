/* Request counts for Prometheus. Each network thread has counters of its own, so counting takes no
 * lock and shares no memory. Labels come from tables and never from a request. */
#ifndef HTTP_METRICS_H
#define HTTP_METRICS_H

#include "http/pool.h"

typedef struct metrics metrics;

/* NULL if memory runs out. Release with free(). */
metrics *metrics_new(size_t threads);

/* Only thread number `thread` may call this with that number. */
void metrics_count(metrics *m, size_t thread, size_t endpoint, const reply *r, microseconds took);

void metrics_write(buffer *out, metrics *m, const pool_load *load, size_t connections,
                   size_t buffered_bytes);

#endif
