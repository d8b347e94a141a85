/* A request's body: its label, and its forms. JSON and tables are left to the reader. */
#ifndef HTTP_BODY_H
#define HTTP_BODY_H

#include "question/input/reader.h"

typedef struct {
    buffer bytes;
    reader reader;
    span content_type;
    bool follows_query; /* and so may be empty */
} body;

void body_free(body *b);

/* Adds the body's entries to `a`. If it is a batch, sets `source`, which borrows the body. */
outcome body_read(rows *source, arguments *a, body *b, work *w);

#endif
