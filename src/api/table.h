/* The table of operations: every route there is. */
#ifndef API_TABLE_H
#define API_TABLE_H

#include "api/operation.h"

extern const operation *const OPERATIONS[];
extern const size_t OPERATION_COUNT;

/* The row for a request's path, or OPERATION_COUNT. */
size_t table_find(span path);

#endif
