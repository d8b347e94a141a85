/* Tells the name of a file from its contents, which people mix up when they forget an @. */
#ifndef TEXT_FILE_NAME_H
#define TEXT_FILE_NAME_H

#include "text/span.h"

/* Whether `text` is one line with the ending of a data file. A bare name with any other short
 * ending counts too, unless that has only `innocent` characters or those are NULL. */
static inline bool looks_like_file_name(span text, const char *innocent) {
    static const char *const ENDINGS[] = {".txt", ".map", ".csv", ".tsv", ".json", ".ndjson"};
    text = span_trim(text);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_ends_any_case(text, ENDINGS[i]))
            return !span_has_any(text, "\r\n");
    span ending = text, stem = span_cut(&ending, '.');
    if (!innocent || stem.length == 0 || ending.length < 2 || ending.length > 4 ||
        span_has_any(text, "/#\r\n") || span_find(ending, "."))
        return false;
    span_skip_all(&ending, innocent);
    return ending.length > 0;
}

#endif
