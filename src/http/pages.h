/* What the server has besides the operations: the index, its own files, health and metrics. */
#ifndef HTTP_PAGES_H
#define HTTP_PAGES_H

#include "http/reply.h"

/* What a request borrows from the program that serves it. */
typedef struct {
    const char *cors_origin;
    /* Two budgets, so that uploads cannot take the memory that answering them needs. `replies`
     * also pays for the work of making them, such as a board. */
    budget uploads, replies;
    atomic_bool draining;
    void (*write_metrics)(buffer *out, void *data);
    void *metrics_data;
} service;

typedef struct {
    const char *path;
    service *service;
    bool wants_html;
} page_request;

/* An endpoint is a row of the table of operations or, after those, a page. */
size_t endpoint_count(void);

/* Returns endpoint_count() if there is none for `path`. */
size_t endpoint_find(const char *path);

/* The path of an endpoint, or "none", for metrics. All the playground's files count as /web. */
const char *endpoint_label(size_t endpoint);

void page_send(reply *r, size_t endpoint, const page_request *request);

/* The files that are built into the program. */
bool files_has(const char *path);
void files_send(reply *r, const page_request *request);
void files_send_playground(reply *r);

#endif
