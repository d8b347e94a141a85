/* The files that are built into the program. */
#ifndef HTTP_FILES_H
#define HTTP_FILES_H

#include "question/operation.h"

/* Whether `path` is that of one of them. */
bool files_has(const char *path);

void files_send_playground(reply *r);

#endif
