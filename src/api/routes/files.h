/* The files that are built into the program. */
#ifndef API_ROUTES_FILES_H
#define API_ROUTES_FILES_H

#include "api/operation.h"

/* Whether `path` is that of one of them. */
bool files_has(const char *path);

void files_send_playground(reply *r);

#endif
