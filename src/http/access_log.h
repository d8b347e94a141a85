#ifndef HTTP_ACCESS_LOG_H
#define HTTP_ACCESS_LOG_H

#include "system/clock.h"
#include "text/span.h"

#include <microhttpd.h>

typedef struct {
    struct MHD_Connection *handle;
    const char *method;
    span target;
    unsigned status;
    size_t bytes;
    microseconds took;
} access_entry;

/* Logs a request as one line of JSON on standard error. */
void access_log_write(const access_entry *entry);

#endif
