/* Takes apart JSON whose syntax has been checked. */
#ifndef TEXT_JSON_VALUES_H
#define TEXT_JSON_VALUES_H

#include "text/buffer.h"

/* Takes the next name or value, as written, off `values`, which is the inside of an array or
 * object. Returns an empty span at the end. */
span json_next_value(span *values);

/* What stands between the first and last characters of an array, object or string. */
static inline span json_inside(span value) {
    return (span){value.data + 1, value.length - 2};
}

/* Returns the text of a quoted JSON string. That points into `quoted` if it has no escapes, and
 * otherwise at a decoded copy appended to `scratch`. */
span json_decode_string(span quoted, buffer *scratch);

/* Makes a JSON string or number its text, which may be in `scratch` in place of what that held.
 * Returns false for any other value, and for a string that is not valid Unicode. */
bool json_take_text(span *value, buffer *scratch);

#endif
