/* What every solver shares: how it reports, and what it borrows from its caller.
 *
 * The core keeps no global state, so separate objects may be used from separate threads. Outputs
 * come first, are initialised by the caller, must not alias inputs, and mean something only after
 * GS_OK. */
#ifndef GRIDSOLVE_STATUS_H
#define GRIDSOLVE_STATUS_H

#include <gmp.h>
#include <stdbool.h>

#ifdef __cplusplus
#define GS_BEGIN_DECLARATIONS extern "C" {
#define GS_END_DECLARATIONS }
#else
#define GS_BEGIN_DECLARATIONS
#define GS_END_DECLARATIONS
#endif

GS_BEGIN_DECLARATIONS

typedef enum {
    GS_OK,
    GS_INVALID,          /* an argument is outside its stated range */
    GS_STOPPED,          /* the caller asked to stop before the answer was known */
    GS_NEEDS_FACTORING,  /* a large composite has to be split, and there is no `find_prime` */
    GS_FACTORING_FAILED, /* `find_prime` could not do its work */
    GS_WRONG_FACTOR,     /* `find_prime` gave something that is not a prime factor */
    GS_NO_MEMORY
} gs_status;

/* Describes a status in a few words, as a constant string. */
const char *gs_status_string(gs_status status);

/* What the caller lends to a solver, since the core reads no clock and starts no process. A
 * context, or either callback, may be NULL. */
typedef struct {
    /* Polled during long work; true ends it with GS_STOPPED. */
    bool (*stop)(void *data);
    /* Sets `prime` to any prime factor of `composite`, which is above 2^64, is no perfect power
     * and has no factor below 2^14. The result is verified, and a failure is passed on. */
    gs_status (*find_prime)(mpz_t prime, const mpz_t composite, void *data);
    void *data;
} gs_context;

/* Whether `context`, which may be NULL, asks to stop. */
static inline bool gs_should_stop(const gs_context *context) {
    return context && context->stop && context->stop(context->data);
}

GS_END_DECLARATIONS

#endif
