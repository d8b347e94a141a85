/* Hands a reply to libmicrohttpd. */
#ifndef HTTP_RESPONSE_H
#define HTTP_RESPONSE_H

#include "api/reply.h"

#include <microhttpd.h>

enum { ENVELOPE_SIZES = 512 };

/* Copying the headers into a new response is a tenth of a small request's cost. So a thread keeps
 * one response for each short length of the usual reply, and writes a new body into it. */
typedef struct {
    struct MHD_Response *response;
    char *body;
    bool in_use;
} envelope;

void envelopes_clear(envelope envelopes[ENVELOPE_SIZES]);

/* The envelope for this reply, or NULL. The caller resets `in_use` when the request ends. */
envelope *envelope_take(envelope envelopes[ENVELOPE_SIZES], const reply *r);

size_t response_length(const reply *r);

/* The reply has to last until the request ends. `last` closes the connection after it. */
enum MHD_Result response_queue(struct MHD_Connection *handle, const reply *r, bool last);

#endif
