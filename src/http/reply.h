/* A reply, from its first header until libmicrohttpd has it. */
#ifndef HTTP_REPLY_H
#define HTTP_REPLY_H

#include "question/problem.h"

#include <microhttpd.h>

enum { MAX_HEADERS = 10 };

typedef struct {
    const char *name, *value;
} header;

typedef struct {
    unsigned status; /* 0 until the reply is ready */
    header headers[MAX_HEADERS];
    size_t header_count;
    unsigned failed_rows;                             /* of a batch */
    char failed_items[sizeof "4294967295"], vary[64]; /* the values of those headers */

    /* The body is the spans in `parts` if there are any, else `body`. They point into `text` or
     * at constants. */
    span body;
    buffer parts, text;
} reply;

void reply_init(reply *r, budget *memory);
void reply_free(reply *r);

/* Settles the reply with `text` as its body, or with a problem if memory for that ran out. */
void reply_finish(reply *r, unsigned status, const char *content_type, const char *cache_control);

/* Settles the reply with a JSON object as its body, and frees the object. */
void reply_json(reply *r, unsigned status, json_writer *json, const char *cache_control);

/* Settles the reply with a body that outlives it. Either header may be NULL. */
void reply_constant(reply *r, unsigned status, const char *content_type, const char *cache_control,
                    span body);

/* Settles the reply as a problem, in place of whatever has been written. */
void reply_problem(reply *r, const problem *p);

/* Adds a header to a settled reply. Both strings have to outlive the reply. */
void reply_add_header(reply *r, const char *name, const char *value);

/* Says in a settled reply to a batch how many of its rows have failed. */
void reply_add_failed_rows(reply *r, unsigned count);

/* Says in Vary that a settled reply depends on the request's header `name`. */
void reply_vary(reply *r, const char *name);

/* The parts of the body, in order. */
const span *reply_parts(const reply *r, size_t *count);

size_t reply_length(const reply *r);

/* Sends the reply, which has to outlast the request. `last` closes the connection after it. */
enum MHD_Result reply_queue(struct MHD_Connection *handle, const reply *r, bool last);

#endif
