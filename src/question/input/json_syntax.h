/* Strict RFC 8259, checked in one pass that allocates nothing.
 *
 * cJSON does not read requests: it rounds numbers to doubles, accepts 007, control bytes and
 * trailing junk, cuts strings at \u0000, and needs forty times a body's size for its tree. */
#ifndef QUESTION_INPUT_JSON_SYNTAX_H
#define QUESTION_INPUT_JSON_SYNTAX_H

#include "question/problem.h"

typedef struct {
    bool is_batch;
    span items; /* one value, or a batch's values with a comma or only white space between */
} json_outline;

typedef struct {
    bool as_lines; /* makes any row of values a batch */
    size_t most_items;
    size_t first_line; /* its number, for a problem */
} json_rules;

/* Checks the syntax and the limits of a whole body. */
bool json_check(json_outline *outline, problem *p, span body, json_rules rules);

/* The fix for JSON that goes wrong at the start of `text`; NULL if the mistake is not a known one.
 */
const char *advice_on_json(span text);

#endif
