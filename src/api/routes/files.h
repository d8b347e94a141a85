/* The files that are built into the program. */
#ifndef API_ROUTES_FILES_H
#define API_ROUTES_FILES_H

#include "api/operation.h"

extern const operation OPENAPI;
extern const operation WEB_STYLE, WEB_API, WEB_APP, WEB_CALLS, WEB_COVERAGE, WEB_DOM, WEB_NMOVER,
    WEB_PANEL, WEB_WALK;

void files_send_playground(reply *r);

#endif
