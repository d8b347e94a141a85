/* One name and value, from a query, a form or a JSON object. */
#ifndef API_TYPES_FIELD_H
#define API_TYPES_FIELD_H

#include "text/span.h"

typedef enum {
    FIELD_TEXT,     /* a JSON string, decoded, or a JSON number as written */
    FIELD_URL_TEXT, /* decoded, so a space may have been a plus sign */
    FIELD_NULL,
    FIELD_OTHER /* true, false, an array or an object, as written */
} field_kind;

typedef struct {
    span name, value;
    field_kind kind;
} field;

#endif
