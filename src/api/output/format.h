/* The forms that a reply can have. */
#ifndef API_OUTPUT_FORMAT_H
#define API_OUTPUT_FORMAT_H

#include "api/output/record.h"

/* What is said about one question. */
typedef struct {
    span id;
    const record *answer;
    const problem *problem; /* or NULL if there is an answer */
} result;

typedef struct {
    const char *content_type;
    /* What stands around and between the results of a batch. */
    const char *open, *between, *close;
    void (*write)(buffer *out, const result *r);
} format;

extern const format JSON_FORMAT;

#endif
