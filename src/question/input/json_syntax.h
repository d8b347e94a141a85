/* Strict RFC 8259, checked in one pass that allocates nothing.
 *
 * cJSON does not read requests: it rounds numbers to doubles, accepts 007, control bytes and
 * trailing junk, cuts strings at \u0000, and needs forty times a body's size for its tree. */
#ifndef QUESTION_INPUT_JSON_SYNTAX_H
#define QUESTION_INPUT_JSON_SYNTAX_H

#include "question/problem.h"

/* How far a text has been checked. It is one value, or an array of a batch's items, or objects in a
 * row. After an object any value may follow on a later line, where an array that stands alone is
 * again one of items. */
typedef struct {
    bool as_lines; /* lets any values stand in a row */
    size_t most_items;

    /* These start as zeros. A value that spans lines counts as being on one. */
    size_t items, lines_of_values;
    char opener;                /* the first value's first character */
    bool is_list;               /* whether an array of items has been met */
    size_t line_breaks, column; /* before the text that is unchecked, for a problem */
} json_progress;

/* Takes the lines that are sound off `text`, which ends with a line if more may come. False at a
 * fault. A value that is only unfinished is then no fault, and stays in `text`. */
bool json_check(json_progress *done, span *text, bool more_may_come, problem *p);

/* Whether `text` is one array. */
bool json_check_array(span text, problem *p);

/* The fix for JSON that goes wrong at the start of `text`; NULL if the mistake is not a known one.
 */
const char *advice_on_json(span text);

#endif
