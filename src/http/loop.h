/* A network thread. libmicrohttpd's own epoll thread stalls when exactly 128 or 256 sockets are
 * ready, so each thread runs a daemon from this loop instead. */
#ifndef HTTP_LOOP_H
#define HTTP_LOOP_H

#include "http/connection.h"

typedef struct loop loop;

/* NULL if it cannot start. */
loop *loop_new(shared_state *shared, size_t thread);

/* Hands over an accepted socket. */
void loop_adopt(loop *l, int socket);

/* Has the thread end once its requests are answered. */
void loop_stop(loop *l);

/* Waits for that. */
void loop_join(loop *l);

/* After loop_join, and after the pool's workers have ended. */
void loop_free(loop *l);

#endif
