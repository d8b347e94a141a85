/* One request from its first line to its reply, with no socket in sight. The server, the tests and
 * the fuzzers all come in here: new, begin, receive, advance until it is ready, reply, free. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/pages.h"
#include "question/work.h"

typedef struct exchange exchange;

typedef struct {
    const char *method;
    /* Each header is NULL or outlasts the reply. The last is Access-Control-Request-Headers. */
    const char *content_type, *accept, *origin, *requested_headers;
    size_t content_length; /* 0 if unknown */
    bool has_two_lengths; /* Content-Length differs from another, or stands beside Transfer-Encoding
                           */
} request_head;

/* `target` is the path and query as sent. NULL if memory runs out. */
exchange *exchange_new(service *s, const char *target);
void exchange_free(exchange *e);

void exchange_begin(exchange *e, const request_head *head);
void exchange_receive(exchange *e, span data);

/* Whether the reply is settled, so that any more of the body would be discarded. */
bool exchange_is_settled(const exchange *e);

/* Works for one turn; `t` is NULL on a network thread. Returns DONE once the reply is ready, even
 * if that is a problem, or else the kind of turn that has to follow. */
outcome exchange_advance(exchange *e, const turn *t);

/* Estimates the next turn of an exchange that has returned NEEDS_WORKER. */
size_t exchange_microseconds(const exchange *e);

/* Settles the reply as `busy`, in place of the first turn on a worker. */
void exchange_refuse(exchange *e);

/* Adds the last headers to a ready reply, which lasts as long as the exchange. Call it once. */
const reply *exchange_reply(exchange *e);

/* For logs and metrics: the target, cut after the longest allowed, and its endpoint. */
span exchange_target(const exchange *e);
size_t exchange_endpoint(const exchange *e);

#endif
