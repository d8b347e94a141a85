/* Tells what kind of text a request's body is, and reads it. */
#ifndef API_INPUT_BODY_H
#define API_INPUT_BODY_H

#include "api/input/rows.h"

/* What the Content-Type says, as far as it matters. */
typedef enum { BODY_UNLABELLED, BODY_JSON, BODY_JSON_LINES } body_label;

typedef struct {
    buffer bytes;
    body_label label;
    bool follows_query; /* and so may be empty */
} body;

/* `content_type` may be NULL. */
body_label body_label_of(const char *content_type);

/* Adds the body's fields to `a` or, if it is a batch, sets `source`, which borrows the body. */
outcome body_read(rows *source, arguments *a, body *b, work *w);

#endif
