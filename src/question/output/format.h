/* The forms that a reply can have. */
#ifndef QUESTION_OUTPUT_FORMAT_H
#define QUESTION_OUTPUT_FORMAT_H

#include "question/output/columns.h"

typedef struct {
    const char *content_type;
    bool is_brief; /* shows only the ranges and the main answer, unless fields are asked for */
    void (*write_header)(buffer *out, const columns *c); /* may be NULL */
    void (*write)(buffer *out, const result *r, const columns *c);
    /* What stands around and between the results of a batch, and after a single one. */
    const char *open, *between, *close, *close_single;
} format;

extern const format JSON_FORMAT, JSON_LINES_FORMAT, CSV_FORMAT, TEXT_FORMAT;

#endif
