/* What went wrong, as RFC 9457 problem details. */
#ifndef QUESTION_PROBLEM_H
#define QUESTION_PROBLEM_H

#include "text/json_writer.h"

typedef enum {
    INVALID_JSON,
    MISSING_PARAMETER,
    UNKNOWN_PARAMETER,
    INVALID_PARAMETER,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    BODY_TOO_LARGE,
    URL_TOO_LARGE,
    LIMIT_EXCEEDED,
    TIME_LIMIT,
    INTERNAL,
    BUSY,
    NOT_ATTEMPTED
} problem_code;

#define ADVICE_ON_TEXT                                                                             \
    "save the file as UTF-8, or pipe it through iconv to the command, or name a table's charset "  \
    "to "                                                                                          \
    "the server, as in Content-Type: text/csv; charset=windows-1252"

enum { EXCERPT_CHARACTERS = 60 };

/* The user's text, made short and safe to show. */
typedef struct {
    char text[4 * EXCERPT_CHARACTERS + 4];
} excerpt;

excerpt excerpt_of(span text);
excerpt excerpt_of_integer(const mpz_t value);

typedef struct {
    problem_code code;
    excerpt parameter; /* empty unless one parameter is at fault */
    char detail[sizeof(excerpt) + 320];
} problem;

/* These two return false, so that a check can end with them. `parameter` may be NULL. */
bool problem_set(problem *p, problem_code code, const char *parameter, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
bool problem_of_memory(problem *p, buffer_state state);

/* Adds a semicolon and `advice` to the detail, as far as they fit. */
void problem_add_advice(problem *p, const char *advice);

unsigned problem_status(const problem *p);
void problem_write(json_writer *json, cJSON *object, const problem *p);

#endif
