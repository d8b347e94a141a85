/* The forms that a reply can have, and which values it shows in them. */
#ifndef QUESTION_OUTPUT_FORMAT_H
#define QUESTION_OUTPUT_FORMAT_H

#include "question/input/inputs.h"
#include "question/output/record.h"

/* What is said about one question, in any format. */
typedef struct {
    span id;
    const inputs *input;
    record *answer;
    const problem *problem; /* or NULL if there is an answer */
    const char *warning;    /* or NULL */
} result;

typedef enum { ID_COLUMN, INPUT_COLUMN, FIELD_COLUMN } column_kind;

typedef struct {
    column_kind kind;
    size_t index; /* among the inputs or the fields */
} column;

/* Which values are shown and, in the formats that are tables, in what order. */
typedef struct {
    buffer list; /* of column */
    record *record;
    const inputs *input;
} columns;

/* Makes the columns the id and the inputs if they are asked for, and then those that `names` lists
 * with commas, or every field if that is NULL. Only fields with a column stay wanted. */
outcome columns_choose(columns *c, const span *names, bool has_id, bool has_input, work *w);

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

/* The bytes in a result's columns, which is the least that its row takes in any format. */
size_t columns_bytes(const columns *c, const result *r);

typedef struct {
    const char *content_type;
    const parameter *parameters; /* those that a route in this format takes besides its own */
    void (*write)(buffer *out, const result *r, const columns *c);

    /* The rest are optional. */
    const char *const *fields; /* of every route in this format, in place of its own */
    void (*write_header)(buffer *out, const columns *c);
    bool is_json;   /* takes a record's lists as cJSON's nodes, and not as text */
    bool is_brief;  /* shows only the ranges and the main answer, unless fields are asked for */
    bool is_single; /* takes no batch */
    size_t microseconds; /* to write an answer, by estimate */
    /* What stands around and between the results of a batch, and after a single one. */
    const char *open, *between, *close, *close_single;
} format;

/* The four formats that a user can choose, and the parameters that choose one and its fields. */
enum { FORMAT_PARAMETER, FIELDS_PARAMETER };
extern const parameter ANSWER_PARAMETERS[];
extern const format JSON_FORMAT, JSON_LINES_FORMAT, CSV_FORMAT, TEXT_FORMAT;

#endif
