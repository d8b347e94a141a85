/* One route: a row of the table of operations. */
#ifndef QUESTION_OPERATION_H
#define QUESTION_OPERATION_H

#include "http/reply.h"
#include "http/service.h"
#include "question/input/arguments.h"
#include "question/output/record.h"
#include "svg/picture.h"

#include <stdint.h>

typedef struct question question;

/* What a route with no estimate is taken to cost, and the least that any does. */
enum { CHEAP_ROUTE_MICROSECONDS = 4 };

/* What checked parameters foretell, before any work. */
typedef struct {
    size_t microseconds; /* roughly, at worst, without the factoring process */
    /* Rows with one key can share the route's state, so a batch takes them together. Of the rows
     * that need the factoring process, it takes the smallest key first. 0 shares nothing. */
    uint64_t key;
} estimate;

/* What a route keeps between the rows of a batch. It is `size` bytes, which start as zeros. */
typedef struct {
    size_t size;
    void (*init)(void *state); /* may be NULL */
    void (*clear)(void *state);
    size_t (*bytes)(const void *state); /* of the tables that it holds now */
} state_type;

/* A request for a route that solves nothing. */
typedef struct {
    const char *path;
    service *service;
    bool wants_html;
} page_request;

typedef struct {
    const char *path;
    const char *summary; /* NULL leaves the route out of the index */
    const char *example; /* NULL if the path alone is one */

    /* A solver has `parameters`. The other three are optional: a rule across parameters, the cost
     * of a route that is not always cheap, and its state. */
    const parameter *parameters;
    bool (*check)(const arguments *a, problem *p);
    estimate (*estimate)(const arguments *a);
    const state_type *state;

    /* It then either answers with some of `fields`, which are in order and end with NULL, */
    const char *const *fields;
    const char *main_answer; /* the fields that a brief answer shows, with commas */
    outcome (*answer)(record *r, question *q);
    /* or draws a picture. */
    outcome (*draw)(const picture *out, question *q);

    /* Any other route has only this. */
    void (*page)(reply *r, const page_request *request);
} operation;

#endif
