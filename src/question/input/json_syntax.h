/* Checks that a text is JSON by RFC 8259, in one pass that allocates nothing.
 *
 * cJSON does not read requests: it rounds numbers to doubles, accepts 007, control bytes and
 * trailing junk, cuts strings at \u0000, and needs forty times a body's size for its tree. */
#ifndef QUESTION_INPUT_JSON_SYNTAX_H
#define QUESTION_INPUT_JSON_SYNTAX_H

#include "question/problem.h"

/* How far a text has been checked. A text is one value, an array of a batch's items, or several
 * objects. Lines after a first object may hold any values, or an array of further items. */
typedef struct {
    bool as_lines;     /* it is labelled as JSON Lines, so any values may follow each other */
    bool is_stream;    /* more lines will be checked after these, so their positions count */
    bool is_one_value; /* it is a parameter's value, so advice on quoting a body would not help */
    size_t most_items;

    /* These start as zeros. A value that spans lines counts as one line. */
    size_t items, lines_of_values;
    char opener;                /* the first value's first character */
    bool is_list;               /* whether an array of items has been met */
    size_t line_breaks, column; /* before the text that is unchecked, for a problem */
} json_progress;

/* Takes the sound lines off `text`, and returns false at a fault. If more may come, `text` has to
 * end with a whole line, and a value that is only unfinished stays in it and is no fault. */
bool json_check(json_progress *done, span *text, bool more_may_come, problem *p);

/* Whether `text` is one array. */
bool json_check_array(span text, problem *p);

/* How to mend JSON that goes wrong at the start of `text`, or NULL for an unknown mistake. */
const char *advice_on_json(span text);

#endif
