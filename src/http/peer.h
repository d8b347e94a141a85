/* What the kernel can tell about the client at the other end of a socket. */
#ifndef HTTP_PEER_H
#define HTTP_PEER_H

#include <stdbool.h>
#include <stdint.h>

/* A client that has closed looks the same as one that has only finished sending. */
typedef enum { PEER_OPEN, PEER_FINISHED_SENDING, PEER_GONE } peer_state;

peer_state peer_check(int socket);

/* Sends an interim reply, to find out whether a client that has finished sending has gone. If it
 * has, its kernel resets the connection, and it becomes PEER_GONE. False if nothing was sent. */
bool peer_probe(int socket);

typedef struct {
    uint64_t bytes_taken; /* since the connection began */
    bool more_on_the_way;
} peer_progress;

peer_progress peer_measure(int socket);

#endif
