#include "gridsolve/status.h"
#include "gridsolve/version.h"

const char *gs_status_string(gs_status status) {
    switch (status) {
    case GS_OK:
        return "done";
    case GS_INVALID:
        return "an argument is outside its range";
    case GS_STOPPED:
        return "stopped before the answer was known";
    case GS_NEEDS_FACTORING:
        return "a large number has to be factored, and there is no find_prime";
    case GS_FACTORING_FAILED:
        return "find_prime failed";
    case GS_WRONG_FACTOR:
        return "find_prime gave something that is not a prime factor";
    case GS_NO_MEMORY:
        return "out of memory";
    }
    return "unknown status";
}

const char *gs_version(void) {
    return GS_VERSION;
}
