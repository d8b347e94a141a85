#include "http/connection.h"

#include "api/limits.h"
#include "http/access_log.h"

#include <poll.h>
#include <stdlib.h>

enum {
    /* Holds the longest URL with ordinary headers. It is zeroed for every request. */
    POOL_BYTES = 16 << 10,
    /* A client gets more time for a body or a reply as long as it keeps up this pace. */
    SLOWEST_BYTES_PER_SECOND = 128 << 10
};

/* Time for a request that was already on its way when the server began to stop. */
#define STOP_GRACE (100 * MILLISECOND)
#define PROBE_AFTER (250 * MILLISECOND)

typedef enum { IDLE, READING_HEAD, READING_BODY, WORKING, WORK_DONE, SENDING } phase;

struct connection {
    job job; /* first, so that a job leads back here; holds the request's exchange */
    LIST_ENTRY(connection) link;
    connection_set *set;
    struct MHD_Connection *handle;
    int socket;

    phase phase;
    microseconds client_deadline, last_byte_at;
    size_t body_bytes;
    bool may_probe;
};

static microseconds time_for(size_t bytes) {
    return (microseconds)bytes * SECOND / SLOWEST_BYTES_PER_SECOND;
}

static void give_client_time(connection *c, microseconds now) {
    c->client_deadline = now + c->set->shared->settings->client_timeout * SECOND;
}

static void end_request(connection *c) {
    exchange_free(c->job.exchange);
    c->job.exchange = NULL;
}

static void become_idle(connection *c) {
    end_request(c);
    c->phase = IDLE;
    if (c->set->stopping)
        c->client_deadline = clock_now() + STOP_GRACE;
    else
        give_client_time(c, clock_now());
}

static void on_job_finished(job *j) {
    connection *c = (connection *)j;
    c->set->job_finished(c->set, c);
}

static connection *open_connection(connection_set *set, struct MHD_Connection *handle) {
    connection *c = malloc(sizeof *c);
    if (!c)
        return NULL;
    *c = (connection){.job.finished = on_job_finished, .set = set, .handle = handle};
    c->socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    LIST_INSERT_HEAD(&set->all, c, link);
    set->shared->open_connections++;
    become_idle(c);
    return c;
}

static void on_connection(void *set, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    connection *c = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = open_connection(set, handle);
    } else if (c) {
        LIST_REMOVE(c, link);
        c->set->shared->open_connections--;
        end_request(c);
        free(c);
    }
}

static void *on_request_line(void *set, const char *target, struct MHD_Connection *handle) {
    (void)set;
    connection *c =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!c)
        return NULL;
    c->job.exchange = exchange_new(&c->set->shared->service, target);
    c->phase = READING_HEAD;
    give_client_time(c, clock_now());

    /* libmicrohttpd would now parse the query in this same buffer, and some hundreds of arguments
     * make it hang up without a reply. We have our copy, so leave it none. */
    char *query = strchr(target, '?');
    if (query)
        query[1] = '\0';
    return c;
}

static void on_request_end(void *set, struct MHD_Connection *handle, void **context,
                           enum MHD_RequestTerminationCode reason) {
    (void)set, (void)handle, (void)reason;
    if (*context)
        become_idle(*context);
}

static enum MHD_Result send_reply(connection *c, const char *method) {
    shared_state *shared = c->set->shared;
    exchange *e = c->job.exchange;
    const reply *r = exchange_reply(e);
    microseconds now = clock_now(), took = now - c->last_byte_at;
    size_t bytes = response_length(r);
    c->phase = SENDING;
    give_client_time(c, now + time_for(bytes));

    metrics_count(shared->metrics, c->set->thread, exchange_route(e), r->status, took);
    if (shared->settings->access_log)
        access_log_write(
            &(access_entry){c->socket, method, exchange_target(e), r->status, bytes, took});
    return response_queue(c->handle, r, atomic_load(&shared->service.draining));
}

static const char *header_value(const connection *c, const char *name) {
    return MHD_lookup_connection_value(c->handle, MHD_HEADER_KIND, name);
}

/* Replying at this point costs the connection, and a client that is busy sending may never see it.
 * So a refusal waits for the body, unless the client is waiting too or the body is absurd. */
static enum MHD_Result read_head(connection *c, const char *method) {
    const char *length = header_value(c, MHD_HTTP_HEADER_CONTENT_LENGTH);
    request_head head = {method,
                         header_value(c, MHD_HTTP_HEADER_CONTENT_TYPE),
                         header_value(c, MHD_HTTP_HEADER_ACCEPT),
                         header_value(c, "Origin"),
                         header_value(c, "Access-Control-Request-Headers"),
                         length ? strtoul(length, NULL, 10) : 0};
    exchange_begin(c->job.exchange, &head);
    c->phase = READING_BODY;
    c->body_bytes = 0;
    if (!exchange_is_settled(c->job.exchange) ||
        (head.content_length <= MAX_DISCARDED_BYTES && !header_value(c, MHD_HTTP_HEADER_EXPECT)))
        return MHD_YES;
    c->last_byte_at = clock_now();
    return send_reply(c, method);
}

static enum MHD_Result read_body(connection *c, const char *data, size_t *size) {
    exchange_receive(c->job.exchange, (span){data, *size});
    c->body_bytes += *size;
    c->client_deadline += time_for(*size);
    *size = 0;
    return c->body_bytes <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result start_work(connection *c, const char *method, const char *version) {
    shared_state *shared = c->set->shared;
    c->last_byte_at = clock_now();
    if (exchange_advance(c->job.exchange, NULL) == DONE)
        return send_reply(c, method);

    c->job.deadline = c->last_byte_at + shared->settings->time_limit;
    if (pool_submit(shared->pool, &c->job)) {
        c->phase = WORKING;
        c->may_probe = strcmp(version, MHD_HTTP_VERSION_1_1) == 0;
        MHD_suspend_connection(c->handle);
        return MHD_YES;
    }
    exchange_refuse(c->job.exchange);
    return send_reply(c, method);
}

static enum MHD_Result on_request(void *set, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *data,
                                  size_t *size, void **context) {
    (void)set, (void)handle, (void)path;
    connection *c = *context;
    if (!c || !c->job.exchange || atomic_load(&c->job.abandoned))
        return MHD_NO;
    switch (c->phase) {
    case READING_HEAD:
        return read_head(c, method);
    case READING_BODY:
        return *size > 0 ? read_body(c, data, size) : start_work(c, method, version);
    case WORK_DONE:
        return send_reply(c, method);
    default:
        return MHD_YES;
    }
}

struct MHD_Daemon *connections_start_daemon(connection_set *set) {
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, on_request, set,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, set,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, set,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, set,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)POOL_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, set->shared->settings->client_timeout,
        MHD_OPTION_CONNECTION_LIMIT, ~0U, /* the listener keeps the count */
        MHD_OPTION_END);
    /* clang-format on */
}

void connection_resume(connection *c) {
    c->phase = WORK_DONE;
    give_client_time(c, clock_now());
    MHD_resume_connection(c->handle);
}

/* A client that has closed looks the same as one that has only finished sending. An interim reply
 * tells them apart: the second must ignore it, and the first answers with a reset. */
static bool is_gone(connection *c, microseconds now) {
    static const char PROBE[] = "HTTP/1.1 100 Continue\r\n\r\n";
    struct pollfd state = {.fd = c->socket, .events = POLLRDHUP | POLLOUT};
    poll(&state, 1, 0);
    if (state.revents == (POLLRDHUP | POLLOUT) && c->may_probe &&
        now - c->last_byte_at > PROBE_AFTER) {
        c->may_probe = false;
        send(c->socket, PROBE, sizeof PROBE - 1, MSG_NOSIGNAL);
    }
    return state.revents & (POLLHUP | POLLERR);
}

void connections_patrol(connection_set *set) {
    microseconds now = clock_now();
    bool any_job_over = false;
    for (connection *c = LIST_FIRST(&set->all); c; c = LIST_NEXT(c, link)) {
        if (c->phase == WORKING) {
            if (is_gone(c, now))
                atomic_store(&c->job.abandoned, true);
            any_job_over = any_job_over || c->job.abandoned || now >= c->job.deadline;
        } else if (now >= c->client_deadline) {
            /* libmicrohttpd's own timeout starts again with every byte. */
            shutdown(c->socket, SHUT_RDWR);
        }
    }
    if (any_job_over)
        pool_sweep(set->shared->pool);
}

void connections_stop(connection_set *set) {
    set->stopping = true;
    for (connection *c = LIST_FIRST(&set->all); c; c = LIST_NEXT(c, link))
        if (c->phase == IDLE)
            become_idle(c);
}
