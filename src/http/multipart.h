/* multipart/form-data, as RFC 7578 has it. */
#ifndef HTTP_MULTIPART_H
#define HTTP_MULTIPART_H

#include "question/input/arguments.h"

typedef struct {
    span content_type, contents; /* whose data is NULL if there is no file */
} upload;

/* Adds the fields to `a`, and sets `file` to the one part that has a file name. */
outcome multipart_read(upload *file, arguments *a, span content_type, span body, work *w);

#endif
