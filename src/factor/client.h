/* One gridsolve-factor process, started on first need and kept for later jobs. It belongs to one
 * thread, and dies with it. */
#ifndef FACTOR_CLIENT_H
#define FACTOR_CLIENT_H

#include "gridsolve/status.h"

#include <stdatomic.h>
#include <sys/types.h>

#define FACTOR_PROGRAM "gridsolve-factor"

/* Start with only `program` set. */
typedef struct {
    char *program; /* borrowed */
    pid_t pid;     /* 0 if there is no process */
    int socket;
    char failure[200];   /* the cause, after GS_FACTORING_FAILED */
    atomic_ulong starts; /* for any thread to read */
} factor_client;

/* Asks for one prime factor, unverified. If `context` stops first, the process is killed. */
gs_status factor_client_find_prime(mpz_t prime, factor_client *client, const mpz_t composite,
                                   const gs_context *context);

/* Collects the process if it has died while idle. */
void factor_client_reap(factor_client *client);

void factor_client_stop(factor_client *client);

#endif
