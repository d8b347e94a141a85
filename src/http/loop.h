/* A network thread. In libmicrohttpd 0.9.75 and 1.0.10, the library's own epoll thread stalls when
 * exactly 128 or 256 sockets are ready, so each thread runs a daemon from this loop instead. */
#ifndef HTTP_LOOP_H
#define HTTP_LOOP_H

#include "http/connection.h"

typedef struct loop loop;

/* Starts network thread number `thread`, or returns NULL. */
loop *loop_new(shared_state *shared, size_t thread);

/* Hands over an accepted socket. */
void loop_adopt(loop *l, int socket);

/* Has the thread end once its requests are answered. */
void loop_stop(loop *l);

/* Waits until a stopped thread has ended. */
void loop_join(loop *l);

/* Call only after loop_join and pool_free, since a worker may still post to the loop. */
void loop_free(loop *l);

#endif
