/* One name and value, in whatever syntax it came. */
#ifndef QUESTION_TYPES_FIELD_H
#define QUESTION_TYPES_FIELD_H

#include "text/span.h"

#include <gmp.h>

typedef enum {
    FIELD_TEXT,           /* as it is meant, or a JSON number as written */
    FIELD_URL_TEXT,       /* decoded, so a space may have been a plus sign */
    FIELD_CELL,           /* of a table, which may have decimal commas */
    FIELD_SEMICOLON_CELL, /* of a table that is likely to */
    FIELD_NULL,
    FIELD_OTHER /* true, false, an array or an object, as written */
} field_kind;

typedef struct {
    span name, value;
    field_kind kind;
    const char *pluses; /* or NULL; has a + wherever the value has a space that was written so */
    mpq_srcptr number;  /* or NULL; what the value spells, if that is known */
} field;

/* The same field with only `part` of its value. */
static inline field field_part(const field *f, span part) {
    return (field){f->name, part, f->kind,
                   .pluses = f->pluses ? f->pluses + (part.data - f->value.data) : NULL};
}

#endif
