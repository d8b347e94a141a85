/* Queries and forms. libmicrohttpd's own reader hides duplicates and cuts a value at %00. */
#ifndef HTTP_FORM_H
#define HTTP_FORM_H

#include "question/input/arguments.h"

/* Adds the fields of `form` to `a`, and returns its state. */
outcome form_read(arguments *a, span form, work *w);

#endif
