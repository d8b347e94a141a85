/* The types of `map`, `walls` and `free`. What each means depends on the others, so each is first
 * kept as UTF-8. */
#ifndef MAP_TEXTS_H
#define MAP_TEXTS_H

#include "question/types/types.h"

typedef struct {
    buffer text;
    entry_kind kind;
    bool had_pluses;          /* which a URL or form has made spaces */
    bool is_blank, has_space; /* noted once, since every row of a batch may ask */
} map_text;

extern const parameter_type MAP;

/* The value of these is a buffer with the text, or with each element of a JSON array. A zero byte
 * follows each, and an empty array counts as an empty text. */
extern const parameter_type WALLS, FREE;

/* Takes one line end off `text`. CR CR LF is one, since Python writes that on Windows. */
static inline bool map_skip_line_end(span *text) {
    return span_skip(text, "\n") || span_skip(text, "\r\n") || span_skip(text, "\r\r\n") ||
           span_skip(text, "\r");
}

#endif
