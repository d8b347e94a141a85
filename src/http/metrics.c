#include "http/metrics.h"

#include "gridsolve/version.h"
#include "routes/table.h"

#include <stdlib.h>

static const unsigned STATUSES[] = {200, 204, 400, 404, 405, 413, 414, 422, 503, 500};
static const microseconds BOUNDS[] = {50,    100,    250,    1000,    5000,
                                      25000, 100000, 500000, 2500000, 10000000};

/* One route's counters. Its last bucket has no bound. */
enum {
    STATUS_COUNT = sizeof STATUSES / sizeof *STATUSES,
    BOUND_COUNT = sizeof BOUNDS / sizeof *BOUNDS,
    FIRST_BUCKET = STATUS_COUNT,
    TOTAL_TIME = FIRST_BUCKET + BOUND_COUNT + 1,
    FAILED_ROWS,
    COUNTERS
};

struct metrics {
    size_t threads;
    atomic_ulong counters[][COUNTERS]; /* by thread, then endpoint; the last route is "none" */
};

metrics *metrics_new(size_t threads) {
    metrics *m = calloc(1, sizeof *m + threads * (endpoint_count() + 1) * sizeof *m->counters);
    if (m)
        m->threads = threads;
    return m;
}

static atomic_ulong *counters_of(metrics *m, size_t thread, size_t endpoint) {
    return m->counters[thread * (endpoint_count() + 1) + endpoint];
}

/* There is one writer, so this need not be one atomic step. */
static void add(atomic_ulong *counter, unsigned long amount) {
    atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void metrics_count(metrics *m, size_t thread, size_t endpoint, const reply *r, microseconds took) {
    size_t kind = 0, bucket = 0;
    while (kind < STATUS_COUNT - 1 && STATUSES[kind] != r->status)
        kind++;
    while (bucket < BOUND_COUNT && took > BOUNDS[bucket])
        bucket++;
    atomic_ulong *counters = counters_of(m, thread, endpoint);
    add(&counters[kind], 1);
    add(&counters[FIRST_BUCKET + bucket], 1);
    add(&counters[TOTAL_TIME], (unsigned long)took);
    add(&counters[FAILED_ROWS], r->failed_rows);
}

static unsigned long total(metrics *m, size_t endpoint, size_t counter) {
    unsigned long sum = 0;
    for (size_t thread = 0; thread < m->threads; thread++)
        sum +=
            atomic_load_explicit(&counters_of(m, thread, endpoint)[counter], memory_order_relaxed);
    return sum;
}

static void describe(buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP gridsolve_%s %s\n# TYPE gridsolve_%s %s\n", name, help, name, type);
}

static void write_requests(buffer *out, metrics *m) {
    describe(out, "requests_total", "counter", "Replies, by route and status.");
    for (size_t endpoint = 0; endpoint <= endpoint_count(); endpoint++) {
        for (size_t kind = 0; kind < STATUS_COUNT; kind++) {
            unsigned long count = total(m, endpoint, kind);
            if (count > 0)
                buffer_printf(out, "gridsolve_requests_total{route=\"%s\",status=\"%u\"} %lu\n",
                              endpoint_label(endpoint), STATUSES[kind], count);
        }
    }
}

static void write_failed_rows(buffer *out, metrics *m) {
    describe(out, "failed_rows_total", "counter", "Rows that failed in a batch with status 200.");
    for (size_t route = 0; route < OPERATION_COUNT; route++)
        buffer_printf(out, "gridsolve_failed_rows_total{route=\"%s\"} %lu\n", endpoint_label(route),
                      total(m, route, FAILED_ROWS));
}

static void write_histogram(buffer *out, metrics *m, size_t endpoint) {
    const char *name = "gridsolve_request_duration_seconds", *label = endpoint_label(endpoint);
    unsigned long up_to[BOUND_COUNT + 1], count = 0;
    for (size_t bucket = 0; bucket <= BOUND_COUNT; bucket++)
        up_to[bucket] = count += total(m, endpoint, FIRST_BUCKET + bucket);
    if (count == 0)
        return;
    for (size_t bucket = 0; bucket < BOUND_COUNT; bucket++)
        buffer_printf(out, "%s_bucket{route=\"%s\",le=\"%g\"} %lu\n", name, label,
                      (double)BOUNDS[bucket] / SECOND, up_to[bucket]);
    buffer_printf(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %lu\n", name, label, count);
    buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n", name, label,
                  (double)total(m, endpoint, TOTAL_TIME) / SECOND);
    buffer_printf(out, "%s_count{route=\"%s\"} %lu\n", name, label, count);
}

static void write_by_lane(buffer *out, const char *name, const char *help, const size_t *jobs) {
    describe(out, name, "gauge", help);
    buffer_printf(out, "gridsolve_%s{lane=\"compute\"} %zu\n", name, jobs[COMPUTE_LANE]);
    buffer_printf(out, "gridsolve_%s{lane=\"factoring\"} %zu\n", name, jobs[FACTORING_LANE]);
}

static void write_value(buffer *out, const char *name, const char *type, const char *help,
                        size_t value) {
    describe(out, name, type, help);
    buffer_printf(out, "gridsolve_%s %zu\n", name, value);
}

void metrics_write(buffer *out, metrics *m, const pool_load *load, size_t connections,
                   size_t buffered_bytes) {
    describe(out, "build_info", "gauge", "Always 1, with the version as a label.");
    buffer_add(out, "gridsolve_build_info{version=\"" GS_VERSION "\"} 1\n");
    write_requests(out, m);
    write_failed_rows(out, m);
    describe(out, "request_duration_seconds", "histogram",
             "Time from a request's last byte until its reply is ready.");
    for (size_t endpoint = 0; endpoint <= endpoint_count(); endpoint++)
        write_histogram(out, m, endpoint);
    write_by_lane(out, "jobs_running", "Long jobs being worked on.", load->running);
    write_by_lane(out, "jobs_queued", "Long jobs waiting.", load->queued);
    write_value(out, "factoring_starts_total", "counter", "Factoring processes started.",
                load->factoring_starts);
    write_value(out, "factoring_restarts_total", "counter",
                "Factoring processes started in place of one that died or was killed.",
                load->factoring_restarts);
    write_value(out, "connections", "gauge", "Open connections.", connections);
    write_value(out, "buffered_bytes", "gauge", "Memory held by large requests and replies.",
                buffered_bytes);
}
