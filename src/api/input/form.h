/* Queries and forms. libmicrohttpd's own reader hides duplicates and cuts a value at %00. */
#ifndef API_INPUT_FORM_H
#define API_INPUT_FORM_H

#include "api/input/field.h"
#include "text/buffer.h"

/* Takes the next field off `form`, decoding it into `scratch`. False at the end. */
bool form_next(field *out, span *form, buffer *scratch);

#endif
