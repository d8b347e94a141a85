/* Who has sent a request, as far as the server can tell. */
#ifndef HTTP_SENDER_H
#define HTTP_SENDER_H

#include "text/buffer.h"

#include <microhttpd.h>

/* Appends the address at the other end of the connection, or nothing if that has gone. */
void sender_address(buffer *out, struct MHD_Connection *handle);

/* Appends all the request's lines of the header `name`, as one list. Each proxy on the way may have
 * added a line of its own. */
void sender_header(buffer *out, struct MHD_Connection *handle, const char *name);

/* Appends what tells one client from another: its address, and those that proxies have passed on.
 */
void sender_identity(buffer *out, struct MHD_Connection *handle);

#endif
