/* One route: a row of the table of operations. */
#ifndef API_OPERATION_H
#define API_OPERATION_H

#include "api/question.h"
#include "api/reply.h"
#include "api/service.h"

/* What checked parameters foretell, before any work. */
typedef struct {
    size_t microseconds; /* roughly, at worst, without the factoring process */
    size_t bytes;        /* of the JSON answer, at most */
    mpz_srcptr piece;    /* the N that has to be factored, or NULL */
} estimate;

typedef struct operation operation;

/* A request for a route that solves nothing. */
typedef struct {
    const operation *operation;
    service *service;
    bool wants_html;
} page_request;

struct operation {
    const char *path;
    const char *summary; /* NULL leaves the route out of the index */
    const char *example; /* NULL if the path alone is one */

    /* A solver has these two, and `answer` for JSON or `draw` for SVG. Both note in the question
     * why they return false. */
    const parameter *parameters;
    estimate (*estimate)(const arguments *a);
    bool (*answer)(json_writer *json, question *q);
    bool (*draw)(buffer *out, question *q);

    /* Any other route has `page`. A built-in file also has its type and contents. */
    void (*page)(reply *r, const page_request *request);
    const char *content_type, *contents;
};

estimate operation_estimate(const operation *op, const arguments *a);

/* Begins the object for an answer or a failed item, with its id. */
void answer_begin(json_writer *json, const arguments *a);

/* Appends a solver's answer to `out`, and takes it from the question's room. */
bool operation_solve(buffer *out, const operation *op, question *q, const estimate *foreseen);

#endif
