/* A request's work is done in turns, each on the thread that suits it. */
#ifndef API_TURN_H
#define API_TURN_H

#include "gridsolve/status.h"

typedef enum {
    LANE_NETWORK,  /* microseconds, and sending the reply */
    LANE_COMPUTE,  /* anything longer that this process can do itself */
    LANE_FACTORING /* has a factoring process */
} lane;

/* The most work, by estimate, that a request may do on a network thread. */
enum { NETWORK_MICROSECONDS = 200 };

typedef struct {
    lane lane;
    gs_context context; /* stops at the deadline */
    /* May be NULL. Polled between items, with the context's data. */
    bool (*should_yield)(void *data);
    const char *factoring_failure; /* the cause, after GS_FACTORING_FAILED */
    bool starved;                  /* most of the time allowed has gone on waiting */
    bool queue_full;               /* there will be no other turn, so finish now */
} turn;

#endif
