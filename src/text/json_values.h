/* Takes apart JSON whose syntax has been checked. */
#ifndef TEXT_JSON_VALUES_H
#define TEXT_JSON_VALUES_H

#include "text/buffer.h"

/* Takes the next name or value, as written, off the inside of an array or object. Empty at the
 * end. */
span json_next_value(span *values);

/* What stands between the first and last characters of an array, object or string. */
static inline span json_inside(span value) {
    return (span){value.data + 1, value.length - 2};
}

/* The string's own text or, if it has escapes, a decoded copy at the end of `scratch`. */
span json_decode_string(span quoted, buffer *scratch);

#endif
