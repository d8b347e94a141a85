/* The table of operations: every route there is. */
#ifndef ROUTES_TABLE_H
#define ROUTES_TABLE_H

#include "question/operation.h"

extern const operation *const OPERATIONS[];
extern const size_t OPERATION_COUNT;

enum { MAX_PATH_BYTES = 64 };

/* Writes a request's path as the table would spell it, or "" if no route could be meant. */
void table_spell_path(char out[MAX_PATH_BYTES], span path);

/* The row for a path, or OPERATION_COUNT. */
size_t table_find(const char *path);

#endif
