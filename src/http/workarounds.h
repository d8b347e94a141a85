/* Workarounds for faults of libmicrohttpd. Each says which versions need it, so that it can go when
 * those are no longer in use. One more is the whole of loop.c. */
#ifndef HTTP_WORKAROUNDS_H
#define HTTP_WORKAROUNDS_H

#include "http/peer.h"
#include "text/span.h"

#include <microhttpd.h>

/* Empties the query of a request's target, of which the caller has made its own copy. Some
 * hundreds of arguments would fill the connection's memory, and 0.9.75 then hangs up in silence. */
static inline void workaround_hide_query(const char *target) {
    char *query = (strchr)(target, '?'); /* the function, since C23's macro keeps the const */
    if (query)
        query[1] = '\0';
}

/* After a resume, versions up to 1.0.5 read the socket before they call us, and drop a client that
 * has finished sending; 1.0.10 does not. But on every run they first call us for each connection
 * with a timeout of its own, so a connection has a distant one while it `is_suspended`. */
static inline void workaround_keep_client(struct MHD_Connection *handle, bool is_suspended) {
    MHD_set_connection_option(handle, MHD_CONNECTION_OPTION_TIMEOUT, is_suspended ? 86400U : 0U);
}

/* Versions 0.9.75 and 1.0.10 miss an end of the stream that came together with a request or a part
 * of one, until this wakes them. What has come is still read. */
static inline void workaround_notice_end(int socket) {
    if (peer_check(socket) == PEER_FINISHED_SENDING)
        shutdown(socket, SHUT_RD);
}

/* A response whose body is `count` borrowed parts, `length` bytes in all, or NULL. It copies them
 * through a callback, since with MHD_create_response_from_iovec both 0.9.75 and 1.0.10 abort on a
 * batch of 3,000 rows. */
struct MHD_Response *workaround_response_of_parts(const span *parts, size_t count, size_t length);

#endif
