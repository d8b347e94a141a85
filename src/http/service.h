/* What the API borrows from the program that serves it. */
#ifndef HTTP_SERVICE_H
#define HTTP_SERVICE_H

#include "text/buffer.h"

typedef struct {
    const char *cors_origin;
    /* Two budgets, so that uploads cannot take the memory that answering them needs. */
    budget uploads, replies;
    atomic_bool draining;
    void (*write_metrics)(buffer *out, void *data);
    void *metrics_data;
} service;

#endif
