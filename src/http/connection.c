#include "http/connection.h"

#include "http/access_log.h"
#include "http/sender.h"
#include "http/workarounds.h"
#include "question/limits.h"

#include <stdlib.h>

enum {
    /* A client gets more time for a body or a reply as long as it keeps up this pace. */
    SLOWEST_BYTES_PER_SECOND = 128 << 10,
    /* A client's kernel may take a reply in gulps of megabytes, however steadily it is read. */
    LARGEST_GULP_BYTES = 4 << 20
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
    microseconds next_probe, probe_interval;
    bool may_have_ended;  /* it has become idle since the last patrol */
    uint64_t bytes_taken; /* as last measured, and the time that they have earned */
    microseconds download_deadline;
};

static microseconds time_for(size_t bytes) {
    return (microseconds)bytes * SECOND / SLOWEST_BYTES_PER_SECOND;
}

static microseconds client_timeout(const connection *c) {
    return c->set->shared->settings->client_timeout * SECOND;
}

static void give_client_time(connection *c, microseconds now) {
    c->client_deadline = now + client_timeout(c);
}

static void end_request(connection *c) {
    exchange_free(c->job.exchange);
    c->job.exchange = NULL;
    buffer_free(&c->job.client);
}

static void become_idle(connection *c) {
    end_request(c);
    c->phase = IDLE;
    c->may_have_ended = true;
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
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection *c = malloc(sizeof *c);
    if (!c) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *c = (connection){
        .job.finished = on_job_finished, .set = set, .handle = handle, .socket = socket};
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
    workaround_hide_query(target);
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
    c->phase = SENDING;
    give_client_time(c, now);

    metrics_count(shared->metrics, c->set->thread, exchange_endpoint(e), r, took);
    if (shared->settings->access_log)
        access_log_write(&(access_entry){.handle = c->handle,
                                         .method = method,
                                         .target = exchange_target(e),
                                         .status = r->status,
                                         .bytes = reply_length(r),
                                         .took = took});
    return reply_queue(c->handle, r, atomic_load(&shared->service.draining));
}

static const char *header_value(const connection *c, const char *name) {
    return MHD_lookup_connection_value(c->handle, MHD_HEADER_KIND, name);
}

/* Sets `*length`, which is the first Content-Length, to NULL at a header that says otherwise. */
static enum MHD_Result compare_length(void *data, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    const char **length = data;
    if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0 ||
        (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0 && strcmp(value, *length) != 0))
        *length = NULL;
    return *length ? MHD_YES : MHD_NO;
}

/* A proxy might take the other length, and so see another request in this one's body. */
static bool has_other_length(const connection *c, const char *length) {
    MHD_get_connection_values(c->handle, MHD_HEADER_KIND, compare_length, &length);
    return !length;
}

/* A reply before the body has come costs the connection, and a client that is busy sending may
 * never see it. So a refusal waits for the body, unless the client is waiting too or the body's
 * length is absurd or in doubt. */
static enum MHD_Result read_head(connection *c, const char *method) {
    const char *length = header_value(c, MHD_HTTP_HEADER_CONTENT_LENGTH);
    request_head head = {.method = method,
                         .content_type = header_value(c, MHD_HTTP_HEADER_CONTENT_TYPE),
                         .accept = header_value(c, MHD_HTTP_HEADER_ACCEPT),
                         .origin = header_value(c, "Origin"),
                         .requested_headers = header_value(c, "Access-Control-Request-Headers"),
                         .content_length = length ? strtoul(length, NULL, 10) : 0,
                         .has_two_lengths = length && has_other_length(c, length)};
    exchange_begin(c->job.exchange, &head);
    c->phase = READING_BODY;
    c->body_bytes = 0;
    c->last_byte_at = clock_now();
    if (exchange_is_settled(c->job.exchange) &&
        (head.has_two_lengths || head.content_length > MAX_DISCARDED_BYTES ||
         header_value(c, MHD_HTTP_HEADER_EXPECT)))
        return send_reply(c, method);
    return MHD_YES;
}

static enum MHD_Result read_body(connection *c, const char *data, size_t *size) {
    exchange_receive(c->job.exchange, (span){data, *size});
    c->body_bytes += *size;
    c->client_deadline += time_for(*size);
    c->last_byte_at = clock_now();
    *size = 0;
    return c->body_bytes <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result start_work(connection *c, const char *method, const char *version) {
    shared_state *shared = c->set->shared;
    c->last_byte_at = clock_now();
    if (exchange_advance(c->job.exchange, NULL) == DONE)
        return send_reply(c, method);

    c->job.deadline = c->last_byte_at + shared->settings->time_limit;
    sender_identity(&c->job.client, c->handle);
    /* The exchange is the pool's until connection_resume. That runs on this thread, so it cannot
     * come before the connection is suspended below, however quick the worker is. */
    pool_submit(shared->pool, &c->job);
    c->phase = WORKING;
    /* RFC 9110 forbids an interim reply to HTTP/1.0. */
    c->next_probe =
        strcmp(version, MHD_HTTP_VERSION_1_0) == 0 ? FOR_EVER : c->last_byte_at + PROBE_AFTER;
    c->probe_interval = PROBE_AFTER;
    workaround_keep_client(c->handle, true);
    MHD_suspend_connection(c->handle);
    return MHD_YES;
}

/* libmicrohttpd calls this once for a request's head, once for each piece of its body, once with no
 * data when the request is whole, and again after a resume. */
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
        workaround_keep_client(c->handle, false);
        return send_reply(c, method);
    default: /* the request is with a worker, or its reply is on its way */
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
        MHD_OPTION_CONNECTION_TIMEOUT, 0U, /* the patrol keeps the time */
        MHD_OPTION_CONNECTION_LIMIT, ~0U, /* the listener keeps the count */
        MHD_OPTION_END);
    /* clang-format on */
}

void connection_resume(connection *c) {
    c->phase = WORK_DONE;
    give_client_time(c, clock_now());
    MHD_resume_connection(c->handle);
}

/* A relay may swallow a probe or two before it finds that its client has gone. */
static bool is_gone(connection *c, microseconds now) {
    peer_state state = peer_check(c->socket);
    if (state == PEER_FINISHED_SENDING && now >= c->next_probe && peer_probe(c->socket)) {
        c->next_probe = now + c->probe_interval;
        c->probe_interval *= 2;
    }
    return state == PEER_GONE;
}

/* Asks the kernel how much the client has taken, since it holds megabytes of our writes. */
static bool keeps_up_with_download(connection *c, microseconds now) {
    peer_progress progress = peer_measure(c->socket);
    if (c->download_deadline < c->client_deadline)
        c->download_deadline = c->client_deadline;
    c->download_deadline += time_for(progress.bytes_taken - c->bytes_taken);
    c->download_deadline = shorter(c->download_deadline, now + time_for(LARGEST_GULP_BYTES));
    c->bytes_taken = progress.bytes_taken;
    return (c->phase == SENDING || progress.more_on_the_way) && now < c->download_deadline;
}

static bool is_overdue(connection *c, microseconds now) {
    if (c->phase == READING_BODY && now - c->last_byte_at >= client_timeout(c))
        return true;
    return now >= c->client_deadline && !keeps_up_with_download(c, now);
}

void connections_patrol(connection_set *set) {
    microseconds now = clock_now();
    bool any_job_over = false;
    for (connection *c = LIST_FIRST(&set->all); c; c = LIST_NEXT(c, link)) {
        if (c->phase == WORKING) {
            if (is_gone(c, now))
                atomic_store(&c->job.abandoned, true);
            any_job_over = any_job_over || job_is_over(&c->job, now);
        } else if (is_overdue(c, now)) {
            shutdown(c->socket, SHUT_RDWR);
        } else if (c->phase == READING_HEAD || c->phase == READING_BODY ||
                   (c->phase == IDLE && c->may_have_ended)) {
            c->may_have_ended = false;
            workaround_notice_end(c->socket);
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
