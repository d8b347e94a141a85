/* The table of operations: every route that answers a question. */
#ifndef ROUTES_TABLE_H
#define ROUTES_TABLE_H

#include "question/question.h"

extern const operation *const OPERATIONS[];
extern const size_t OPERATION_COUNT;

/* The row for a path, or OPERATION_COUNT. */
size_t table_find(const char *path);

#endif
