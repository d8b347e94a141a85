#include "http/exchange.h"

#include "http/body.h"
#include "http/browser.h"
#include "question/batch.h"
#include "routes/table.h"

#include <stdlib.h>

enum { MAX_PATH_BYTES = 64 };

struct exchange {
    service *service;
    request_head head;
    char path[MAX_PATH_BYTES];
    size_t endpoint;
    budget uploads, replies; /* its accounts with the service's */
    reply reply;

    bool is_post;
    body body;
    bool has_question; /* whether the request has been read into `question` */
    question question;
    batch *batch;
    size_t next_microseconds; /* the estimate of the turn that it waits for */

    span query;
    size_t target_length;
    char target[];
};

exchange *exchange_new(service *s, const char *target) {
    size_t length = strnlen(target, MAX_URL_BYTES + 1);
    exchange *e = malloc(sizeof *e + length);
    if (!e)
        return NULL;
    *e = (exchange){.service = s,
                    .endpoint = endpoint_count(),
                    .uploads.shared = &s->uploads,
                    .replies.shared = &s->replies,
                    .body.bytes.budget = &e->uploads,
                    .target_length = length};
    reply_init(&e->reply, &e->replies);
    memcpy(e->target, target, length);
    return e;
}

static void free_question(exchange *e) {
    batch_free(e->batch);
    e->batch = NULL;
    if (e->has_question)
        question_clear(&e->question);
    e->has_question = false;
    reader_free(&e->body.reader);
}

/* Frees all but the reply, which a client may be slow to take. */
static void free_work(exchange *e) {
    free_question(e);
    buffer_free(&e->body.bytes);
}

void exchange_free(exchange *e) {
    if (!e)
        return;
    free_work(e);
    reply_free(&e->reply);
    free(e);
}

span exchange_target(const exchange *e) {
    return (span){e->target, e->target_length};
}

size_t exchange_endpoint(const exchange *e) {
    return e->endpoint;
}

bool exchange_is_settled(const exchange *e) {
    return e->reply.status != 0;
}

static bool is_method(const exchange *e, const char *method) {
    return strcmp(e->head.method, method) == 0;
}

static bool is_page(const exchange *e) {
    return e->endpoint >= OPERATION_COUNT;
}

static const char *allowed_methods(const exchange *e) {
    return is_page(e) ? "GET, HEAD, OPTIONS" : "GET, HEAD, POST, OPTIONS";
}

/* Writes a request's path as an endpoint would spell it, or "" if none could be meant. */
static void spell_path(char out[MAX_PATH_BYTES], span path) {
    size_t length = 0;
    out[0] = '\0';
    /* A request that came through a proxy may name the host too. */
    if (span_skip(&path, "http://") || span_skip(&path, "https://"))
        span_cut(&path, '/');
    else if (!span_skip(&path, "/"))
        return;
    if (path.length > 0 && path.data[path.length - 1] == '/')
        path.length--;

    while (path.length > 0) {
        int escaped = span_take_percent_escape(&path);
        /* An escaped slash separates nothing, and no route has one in its name. */
        if (escaped == 0 || escaped == '/' || length + 2 == MAX_PATH_BYTES)
            return;
        out[++length] = (char)(escaped > 0 ? escaped : path.data[0]);
        path = span_after(path, escaped < 0);
    }
    out[0] = '/';
    out[length + 1] = '\0';
}

static bool check_body_size(size_t bytes, problem *p) {
    return bytes <= MAX_BODY_BYTES ||
           problem_set(p, BODY_TOO_LARGE, NULL, "a body may have at most %d MiB; send it in parts",
                       MAX_BODY_BYTES >> 20);
}

static bool check_head(const exchange *e, span path, problem *p) {
    if (e->head.has_two_lengths)
        return problem_set(p, INVALID_PARAMETER, NULL,
                           "the body's length is given in two ways; send one Content-Length, or "
                           "Transfer-Encoding alone");
    if (e->target_length > MAX_URL_BYTES)
        return problem_set(p, URL_TOO_LARGE, NULL,
                           "a URL may have at most %d KiB; send the parameters in a POST body",
                           MAX_URL_BYTES >> 10);
    if (e->endpoint == endpoint_count())
        return problem_set(p, NOT_FOUND, NULL, "there is no route %s; GET / lists the routes",
                           excerpt_of(path).text);
    if (!is_method(e, "GET") && !is_method(e, "HEAD") && !(e->is_post && !is_page(e)))
        return problem_set(p, METHOD_NOT_ALLOWED, NULL, "%s does not take %s; use one of %s",
                           e->path, excerpt_of(span_of(e->head.method)).text, allowed_methods(e));
    return check_body_size(e->head.content_length, p);
}

void exchange_begin(exchange *e, const request_head *head) {
    e->head = *head;
    e->is_post = is_method(e, "POST");
    e->query = exchange_target(e);
    span path = span_cut(&e->query, '?');
    spell_path(e->path, path);
    e->endpoint = endpoint_find(e->path);
    e->body.content_type = span_of(head->content_type ? head->content_type : "");
    e->body.follows_query = e->query.length > 0;

    problem p;
    if (is_method(e, "OPTIONS") && !head->has_two_lengths)
        browser_answer_preflight(&e->reply, head->requested_headers);
    else if (!check_head(e, path, &p))
        reply_problem(&e->reply, &p);
    if (e->endpoint < endpoint_count() && (e->reply.status == 204 || e->reply.status == 405))
        reply_add_header(&e->reply, "Allow", allowed_methods(e));
}

void exchange_receive(exchange *e, span data) {
    if (exchange_is_settled(e) || is_page(e))
        return;
    buffer *bytes = &e->body.bytes;
    problem p;
    if (check_body_size(bytes->length + data.length, &p)) {
        buffer_append(bytes, data.data, data.length);
        if (bytes->state == BUFFER_OK)
            return;
        problem_of_memory(&p, bytes->state);
    }
    reply_problem(&e->reply, &p);
    buffer_free(bytes);
}

static bool has_body(const exchange *e) {
    return e->is_post || e->body.bytes.length > 0;
}

/* A cache knows a request only by its URL. */
static const char *cache_control(const exchange *e) {
    return has_body(e) ? "no-store" : "public, max-age=86400";
}

static outcome read_request(exchange *e) {
    question *q = &e->question;
    outcome read = pace_allow_text(&q->work, e->query.length + e->body.bytes.length);
    if (read == OK)
        read = form_read(&q->arguments, e->query, &q->work);
    if (read == OK && has_body(e))
        read = body_read(q, &e->body);
    if (read == OK)
        read = question_plan(q, MAX_BATCH_ITEMS);
    if (read != OK || !question_is_batch(q))
        return read;
    e->batch = batch_new(q, &e->reply.text, &e->reply.parts);
    return e->batch ? OK : work_after(&q->work, GS_NO_MEMORY);
}

static outcome answer_one(exchange *e) {
    question *q = &e->question;
    buffer_restart(&e->reply.text);
    question_open(&e->reply.text, q);
    outcome solved = question_prepare(q);
    if (solved == OK)
        solved = question_answer(&e->reply.text, q);
    if (solved != DONE)
        return solved;
    question_close(&e->reply.text, q);
    reply_finish(&e->reply, 200, q->format->content_type, cache_control(e));
    return DONE;
}

static outcome answer_batch(exchange *e) {
    outcome next = batch_advance(e->batch);
    if (next != DONE)
        return next;
    reply *r = &e->reply;
    unsigned failures = batch_failures(e->batch);
    reply_finish(r, 200, e->question.format->content_type,
                 failures > 0 ? "no-store" : cache_control(e));
    if (r->status == 200)
        reply_add_failed_rows(r, failures);
    return DONE;
}

/* Takes one turn at the question. The first turn also reads it. */
static outcome solve(exchange *e, const turn *t) {
    question *q = &e->question;
    bool is_unread = !e->has_question;
    if (is_unread)
        question_init(q, OPERATIONS[e->endpoint], &JSON_FORMAT, &e->replies);
    e->has_question = true;
    work_begin_turn(&q->work, t);

    outcome read = is_unread ? read_request(e) : OK, next = read;
    if (read == OK)
        next = e->batch ? answer_batch(e) : answer_one(e);
    e->next_microseconds = q->work.microseconds;
    if (read == NEEDS_WORKER)
        free_question(e); /* reading cannot be resumed, so the worker starts it again */
    else if (next == NEEDS_WORKER || next == NEEDS_FACTORING)
        question_rest(q);
    return next;
}

/* Two requests that grow side by side can each be refused memory that the other is about to give
 * up. So one is busy only if others still hold too much once it has given up its own. Whichever is
 * last to do so then finds room. */
static bool may_start_again(const exchange *e, const turn *t) {
    return t && e->reply.status == 503 && budget_would_now_allow(&e->replies) &&
           !gs_should_stop(&t->context);
}

outcome exchange_advance(exchange *e, const turn *t) {
    if (exchange_is_settled(e))
        return DONE;
    if (is_page(e)) {
        page_send(&e->reply, e->endpoint,
                  &(page_request){e->path, e->service, browser_wants_html(e->head.accept)});
        return DONE;
    }
    outcome next = solve(e, t);
    if (next == NEEDS_WORKER || next == NEEDS_FACTORING)
        return next;
    if (next == FAILED)
        reply_problem(&e->reply, &e->question.work.problem);
    free_question(e);
    if (may_start_again(e, t)) {
        e->replies.refused = 0;
        reply_free(&e->reply);
        reply_init(&e->reply, &e->replies);
        return NEEDS_WORKER;
    }
    free_work(e);
    return DONE;
}

size_t exchange_microseconds(const exchange *e) {
    bool gives_way = e->batch && e->next_microseconds > TURN_MICROSECONDS;
    return gives_way ? TURN_MICROSECONDS : e->next_microseconds;
}

void exchange_refuse(exchange *e) {
    problem p;
    problem_set(
        &p, BUSY, NULL,
        "most of the time limit went by in the queue behind other requests; try again shortly");
    free_work(e);
    reply_problem(&e->reply, &p);
}

const reply *exchange_reply(exchange *e) {
    browser_allow_origin(&e->reply, e->service->cors_origin, e->head.origin);
    reply_add_header(&e->reply, "X-Content-Type-Options", "nosniff");
    return &e->reply;
}
