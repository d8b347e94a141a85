/* Tells what kind of text a request's body is, and reads it. */
#ifndef HTTP_BODY_H
#define HTTP_BODY_H

#include "question/input/rows.h"

typedef struct {
    buffer bytes;
    buffer converted; /* the part of them that had to be made UTF-8 */
    span content_type;
    bool follows_query; /* and so may be empty */
} body;

void body_free(body *b);

/* Adds the body's entries to `a`. If it is a batch, sets `source`, which borrows the body. */
outcome body_read(rows *source, arguments *a, body *b, work *w);

#endif
