#include "api/exchange.h"

#include "api/batch.h"
#include "api/input/json_syntax.h"
#include "api/table.h"
#include "text/unicode.h"

#include <stdlib.h>

/* Reading this much JSON fits a network thread's allowance. */
enum { NETWORK_BODY_BYTES = 4 << 10 };

typedef enum { BODY_IGNORED, BODY_UNLABELLED, BODY_JSON, BODY_JSON_LINES } body_type;

struct exchange {
    service *service;
    size_t route;
    reply reply;

    body_type body_type;
    buffer body, scratch;
    bool wants_html, has_body, is_read;
    bool has_question;
    size_t microseconds;
    question question;
    batch *batch;

    span query;
    size_t target_length;
    char target[];
};

exchange *exchange_new(service *s, const char *target) {
    size_t length = strnlen(target, MAX_URL_BYTES + 1);
    exchange *e = malloc(sizeof *e + length);
    if (!e)
        return NULL;
    e->service = s;
    e->route = OPERATION_COUNT;
    reply_init(&e->reply, &s->replies);
    e->body_type = BODY_IGNORED;
    e->body = (buffer){.budget = &s->uploads};
    e->scratch = (buffer){.budget = &s->replies};
    e->is_read = e->has_question = false;
    e->batch = NULL;
    e->microseconds = 1000;
    e->target_length = length;
    memcpy(e->target, target, length);
    return e;
}

/* A client may be slow to take its reply, so everything else goes first. */
static void free_work(exchange *e) {
    batch_free(e->batch);
    e->batch = NULL;
    if (e->has_question)
        question_clear(&e->question);
    e->has_question = false;
    buffer_free(&e->body);
    buffer_free(&e->scratch);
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

size_t exchange_route(const exchange *e) {
    return e->route;
}

bool exchange_is_settled(const exchange *e) {
    return e->reply.status != 0;
}

static body_type body_type_of(const char *content_type) {
    span rest = span_of(content_type ? content_type : "");
    span subtype = span_trim(span_cut(&rest, ';'));
    span_cut(&subtype, '/');
    span_skip(&subtype, "x-");
    if (span_is_any_case(subtype, "ndjson") || span_is_any_case(subtype, "jsonl") ||
        span_is_any_case(subtype, "jsonlines"))
        return BODY_JSON_LINES;
    span name = span_cut(&subtype, '+');
    return span_is_any_case(subtype.length ? subtype : name, "json") ? BODY_JSON : BODY_UNLABELLED;
}

static void refuse_large_body(exchange *e) {
    problem p;
    problem_set(&p, BODY_TOO_LARGE, NULL, "a body may have at most %d MiB; send it in parts",
                MAX_BODY_BYTES >> 20);
    reply_problem(&e->reply, &p);
}

static bool find_route(exchange *e, problem *p) {
    if (e->target_length > MAX_URL_BYTES)
        return problem_set(p, URL_TOO_LARGE, NULL,
                           "a URL may have at most %d KiB; send the parameters in a POST body",
                           MAX_URL_BYTES >> 10);
    e->query = exchange_target(e);
    span path = span_cut(&e->query, '?');
    e->route = table_find(path);
    return e->route < OPERATION_COUNT ||
           problem_set(p, NOT_FOUND, NULL, "there is no route %s; GET / lists the routes",
                       excerpt_of(path).text);
}

static void check_method(exchange *e, const request_head *head) {
    const operation *op = OPERATIONS[e->route];
    const char *allowed = op->answer ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD, OPTIONS";
    reply *r = &e->reply;
    if (strcmp(head->method, "GET") == 0 || strcmp(head->method, "HEAD") == 0)
        return;
    if (strcmp(head->method, "POST") == 0 && op->answer) {
        e->body_type = body_type_of(head->content_type);
        return;
    }
    if (strcmp(head->method, "OPTIONS") == 0) {
        reply_constant(r, 204, NULL, NULL, span_of(""));
        reply_add_header(r, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
        reply_add_header(r, "Access-Control-Allow-Headers", "Content-Type");
        reply_add_header(r, "Access-Control-Max-Age", "86400");
    } else {
        problem p;
        problem_set(&p, METHOD_NOT_ALLOWED, NULL, "%s does not take %s; use one of %s", op->path,
                    excerpt_of(span_of(head->method)).text, allowed);
        reply_problem(r, &p);
    }
    reply_add_header(r, "Allow", allowed);
}

void exchange_begin(exchange *e, const request_head *head) {
    problem p;
    e->wants_html = head->accept && strcasestr(head->accept, "text/html");
    e->has_body = head->content_length > 0;
    if (find_route(e, &p))
        check_method(e, head);
    else
        reply_problem(&e->reply, &p);
    if (!exchange_is_settled(e) && head->content_length > MAX_BODY_BYTES)
        refuse_large_body(e);
}

void exchange_receive(exchange *e, span data) {
    if (exchange_is_settled(e) || e->body_type == BODY_IGNORED)
        return;
    if (e->body.length + data.length > MAX_BODY_BYTES) {
        refuse_large_body(e);
    } else {
        buffer_append(&e->body, data.data, data.length);
        if (e->body.state == BUFFER_OK)
            return;
        problem p;
        problem_of_memory(&p, e->body.state);
        reply_problem(&e->reply, &p);
    }
    buffer_free(&e->body);
}

/* The body as UTF-8 without a byte-order mark. */
static span body_text(exchange *e) {
    buffer converted = {.budget = e->body.budget};
    if (utf16_convert(&converted, buffer_span(&e->body))) {
        buffer_free(&e->body);
        e->body = converted;
    }
    span text = buffer_span(&e->body);
    span_skip(&text, "\uFEFF");
    return text;
}

static bool is_utf16_without_zeros(span body) {
    return (span_skip(&body, "\xFF\xFE") || span_skip(&body, "\xFE\xFF")) && body.length > 0 &&
           !memchr(body.data, '\0', body.length);
}

static bool read_body(exchange *e) {
    question *q = &e->question;
    if (is_utf16_without_zeros(buffer_span(&e->body)))
        return problem_set(&q->problem, INVALID_JSON, NULL,
                           "the body is UTF-16 that has lost its zero bytes, as curl -d does to a "
                           "file; use --data-binary @file");
    span text = body_text(e), content = span_trim(text);
    if (e->body.state != BUFFER_OK)
        return problem_of_memory(&q->problem, e->body.state);
    bool looks_like_json = span_starts(content, "{") || span_starts(content, "[");
    bool only_query = content.length == 0 && e->query.length > 0;
    if ((e->body_type == BODY_UNLABELLED && !looks_like_json) ||
        (e->body_type == BODY_JSON && only_query))
        return arguments_read_form(&q->arguments, &q->problem, content, &e->scratch);

    json_outline outline;
    if (!json_check(&outline, &q->problem, text, e->body_type == BODY_JSON_LINES))
        return false;
    if (!outline.is_batch)
        return arguments_read_json(&q->arguments, &q->problem, outline.items, &e->scratch);
    e->batch = batch_new(OPERATIONS[e->route], q, outline.items, &e->scratch, &e->reply);
    return e->batch || problem_of_memory(&q->problem, BUFFER_NO_MEMORY);
}

static bool read_request(exchange *e) {
    question *q = &e->question;
    e->is_read = true;
    return question_may_start(q) &&
           arguments_read_form(&q->arguments, &q->problem, e->query, &e->scratch) &&
           (e->body_type == BODY_IGNORED || read_body(e)) &&
           (e->batch || arguments_complete(&q->arguments, &q->problem));
}

static outcome fail(exchange *e) {
    problem *p = &e->question.problem;
    if (p->code == MISSING_PARAMETER && e->has_body && e->body_type == BODY_IGNORED) {
        excerpt name = p->parameter;
        problem_set(p, p->code, name.text,
                    "%s is missing from the query; a body is read only with POST", name.text);
    }
    reply_problem(&e->reply, p);
    return DONE;
}

static outcome answer_one(exchange *e) {
    const operation *op = OPERATIONS[e->route];
    question *q = &e->question;
    estimate foreseen = operation_estimate(op, &q->arguments);
    e->microseconds = foreseen.microseconds;
    if (!question_may_start(q))
        return fail(e);
    if (q->turn == &ON_NETWORK && foreseen.microseconds > NETWORK_MICROSECONDS)
        return NEEDS_WORKER;
    if (!operation_solve(&e->reply.text, op, q, &foreseen))
        return q->needs_factoring ? NEEDS_FACTORING : fail(e);
    buffer_add(&e->reply.text, "\n");
    reply_finish(&e->reply, 200, op->draw ? "image/svg+xml" : "application/json",
                 e->body_type == BODY_IGNORED ? "public, max-age=86400" : "no-store");
    e->reply.is_usual = e->reply.status == 200 && op->answer && e->body_type == BODY_IGNORED;
    return DONE;
}

static outcome solve(exchange *e, const turn *t) {
    question *q = &e->question;
    if (!e->has_question)
        question_init(q, OPERATIONS[e->route]->parameters, &e->service->replies);
    e->has_question = true;
    q->turn = t;
    if (t == &ON_NETWORK && e->body.length > NETWORK_BODY_BYTES)
        return NEEDS_WORKER;
    if (!e->is_read && !read_request(e))
        return fail(e);
    return e->batch ? batch_advance(e->batch) : answer_one(e);
}

outcome exchange_advance(exchange *e, const turn *t) {
    if (exchange_is_settled(e))
        return DONE;
    const operation *op = OPERATIONS[e->route];
    if (op->page) {
        op->page(&e->reply, &(page_request){op, e->service, e->wants_html});
        return DONE;
    }
    outcome next = solve(e, t ? t : &ON_NETWORK);
    if (next == DONE)
        free_work(e);
    else
        question_rest(&e->question);
    return next;
}

size_t exchange_microseconds(const exchange *e) {
    return e->microseconds;
}

void exchange_refuse(exchange *e) {
    problem p;
    problem_set(&p, BUSY, NULL, "the queue of long jobs is full; try again shortly");
    free_work(e);
    reply_problem(&e->reply, &p);
}

const reply *exchange_reply(exchange *e) {
    reply_add_header(&e->reply, "Access-Control-Allow-Origin", e->service->cors_origin);
    reply_add_header(&e->reply, "X-Content-Type-Options", "nosniff");
    return &e->reply;
}
