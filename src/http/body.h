/* Reads a request's query and body as forms, or hands JSON and tables to the question. The form
 * readers are our own, since libmicrohttpd's hide duplicates and cut a value at %00. */
#ifndef HTTP_BODY_H
#define HTTP_BODY_H

#include "question/question.h"

typedef struct {
    buffer bytes;
    reader reader;
    span content_type;
    bool follows_query; /* the URL has a query, so the body may be empty */
} body;

/* Adds the body's entries to the question, or makes it the source of rows, which borrows it. */
outcome body_read(question *q, body *b);

/* Adds the entries of `form` to `a`, and returns its state. */
outcome form_read(arguments *a, span form, work *w);

typedef struct {
    span content_type, contents; /* contents.data is NULL if there is no file */
} upload;

/* Reads multipart/form-data, as RFC 7578 has it. Adds the entries to `a`, and sets `file` to the
 * one part that has a file name or is called file. */
outcome multipart_read(upload *file, arguments *a, span content_type, span text, work *w);

/* Finds `name` in a header like: form-data; name="n"; filename="a;b.csv". */
bool header_attribute(span *value, span header, const char *name);

#endif
