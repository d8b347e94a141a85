#ifndef GRIDSOLVE_VERSION_H
#define GRIDSOLVE_VERSION_H

#include "gridsolve/status.h"

GS_BEGIN_DECLARATIONS

#define GS_VERSION "3.0.0"

/* Returns the version of the library that was linked, which should equal GS_VERSION. */
const char *gs_version(void);

GS_END_DECLARATIONS

#endif
