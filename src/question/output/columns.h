/* Which values a reply shows, and in the formats that are tables, in what order. */
#ifndef QUESTION_OUTPUT_COLUMNS_H
#define QUESTION_OUTPUT_COLUMNS_H

#include "question/output/result.h"
#include "question/work.h"

typedef struct {
    enum { ID_COLUMN, INPUT_COLUMN, FIELD_COLUMN } kind;
    size_t index; /* among the inputs or the fields */
} column;

typedef struct {
    buffer list; /* of column */
    record *record;
    const inputs *input;
} columns;

/* Each adds to the end, and makes the record's fields that it adds wanted. */
void columns_add_id(columns *c);
void columns_add_inputs(columns *c);
void columns_add_fields(columns *c);

/* `names` has commas. A name may be that of an object, and then stands for its members. */
outcome columns_add_named(columns *c, span names, work *w);

static inline size_t columns_count(const columns *c) {
    return c->list.length / sizeof(column);
}

static inline column columns_at(const columns *c, size_t i) {
    return ((const column *)(const void *)c->list.data)[i];
}

typedef struct {
    span text; /* empty if absent */
    bool is_users, is_at_most;
} shown_value;

shown_value column_value(column c, const result *r);

#endif
