/* The forms that a reply can have, and which values it shows in them. */
#ifndef QUESTION_OUTPUT_FORMAT_H
#define QUESTION_OUTPUT_FORMAT_H

#include "question/output/record.h"
#include "question/types/types.h"

/* A column of a table, or a parameter that is a range, and its text in the row at hand. */
typedef struct {
    const char *name;
    span text;
    bool is_parameter;
} input_cell;

typedef struct {
    input_cell *cells;
    size_t count;
    bool is_range; /* and so the texts are ours, and not a user's */
} inputs;

/* What is said about one question, in any format. */
typedef struct {
    span id;
    const inputs *input;
    record *answer;
    const problem *problem; /* or NULL if there is an answer */
    const char *warning;    /* or NULL */
} result;

typedef struct {
    enum { ID_COLUMN, INPUT_COLUMN, FIELD_COLUMN } kind;
    size_t index; /* among the inputs or the fields */
} column;

/* Which values are shown and, in the formats that are tables, in what order. */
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

/* The least that a row of those values takes. */
size_t columns_bytes(const columns *c, const result *r);

typedef struct {
    const char *content_type;
    const parameter *parameters; /* which a route in this format takes besides its own */
    void (*write)(buffer *out, const result *r, const columns *c);

    /* The rest are optional. */
    void (*write_header)(buffer *out, const columns *c);
    bool is_json;   /* and so takes a record's lists as they are */
    bool is_brief;  /* shows only the ranges and the main answer, unless fields are asked for */
    bool is_single; /* and so takes no batch */
    size_t microseconds; /* to write an answer, by estimate */
    /* What stands around and between the results of a batch, and after a single one. */
    const char *open, *between, *close, *close_single;
} format;

/* The parameters of these four, with which a user chooses one of them, and its fields. */
enum { FORMAT_PARAMETER, FIELDS_PARAMETER };
extern const parameter ANSWER_PARAMETERS[];
extern const format JSON_FORMAT, JSON_LINES_FORMAT, CSV_FORMAT, TEXT_FORMAT;

#endif
