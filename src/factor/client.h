/* One gridsolve-factor process, started on first need and kept for later jobs. It belongs to one
 * thread, and dies with it. */
#ifndef FACTOR_CLIENT_H
#define FACTOR_CLIENT_H

#include "gridsolve/status.h"

#include <stdatomic.h>
#include <sys/types.h>

#define FACTOR_PROGRAM "gridsolve-factor"

/* A client starts as all zeros, apart from `program`, the path of gridsolve-factor. */
typedef struct {
    char *program; /* borrowed */
    pid_t pid;     /* 0 if there is no process */
    int socket;
    char failure[200];   /* the cause, after GS_FACTORING_FAILED */
    atomic_ulong starts; /* how many processes were started; any thread may read it */
} factor_client;

/* Asks the process for one prime factor of `composite`, starting it if need be. The answer is
 * checked to divide the composite, but not to be prime. If `context` stops first, the process is
 * killed. */
gs_status factor_client_find_prime(mpz_t prime, factor_client *client, const mpz_t composite,
                                   const gs_context *context);

/* Collects the process if it has died while idle. */
void factor_client_reap(factor_client *client);

/* Kills the process, if there is one, and waits for it. The client can be used again. */
void factor_client_stop(factor_client *client);

#endif
