/* Hands a reply to libmicrohttpd. */
#ifndef HTTP_RESPONSE_H
#define HTTP_RESPONSE_H

#include "http/reply.h"

#include <microhttpd.h>

size_t response_length(const reply *r);

/* The reply has to last until the request ends. `last` closes the connection after it. */
enum MHD_Result response_queue(struct MHD_Connection *handle, const reply *r, bool last);

#endif
