/* Takes apart JSON that json_check has passed. */
#ifndef API_INPUT_JSON_READER_H
#define API_INPUT_JSON_READER_H

#include "api/input/field.h"
#include "text/buffer.h"

/* Takes the next value off `row`, as written. It is empty at the end. */
span json_next_value(span *row);

/* Takes the next member off the inside of an object, decoding into `scratch` if it has escapes.
 * False at the end. */
bool json_next_member(field *out, span *members, buffer *scratch);

#endif
