#include "question/problem.h"

#include "text/unicode.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    unsigned status;
    const char *title, *code;
} KINDS[] = {
    [INVALID_JSON] = {400, "Bad Request", "invalid_json"},
    [MISSING_PARAMETER] = {400, "Bad Request", "missing_parameter"},
    [UNKNOWN_PARAMETER] = {400, "Bad Request", "unknown_parameter"},
    [INVALID_PARAMETER] = {400, "Bad Request", "invalid_parameter"},
    [NOT_FOUND] = {404, "Not Found", "not_found"},
    [METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method_not_allowed"},
    [BODY_TOO_LARGE] = {413, "Content Too Large", "too_large"},
    [URL_TOO_LARGE] = {414, "URI Too Long", "too_large"},
    [LIMIT_EXCEEDED] = {422, "Unprocessable Content", "limit_exceeded"},
    [TIME_LIMIT] = {422, "Unprocessable Content", "time_limit"},
    [INTERNAL] = {500, "Internal Server Error", "internal"},
    [BUSY] = {503, "Service Unavailable", "busy"},
    [NOT_ATTEMPTED] = {503, "Service Unavailable", "not_attempted"},
};

excerpt excerpt_of(span text) {
    excerpt result;
    utf8_excerpt(result.text, text, EXCERPT_CHARACTERS);
    return result;
}

/* A number gets half the length of other text, since one message may quote two. */
excerpt excerpt_of_integer(const mpz_t value) {
    char digits[EXCERPT_CHARACTERS];
    excerpt result;
    gmp_snprintf(digits, sizeof digits, "%Zd", value);
    utf8_excerpt(result.text, span_of(digits), EXCERPT_CHARACTERS / 2);
    return result;
}

bool problem_set(problem *p, problem_code code, const char *parameter, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(p->detail, sizeof p->detail, format, values);
    va_end(values);
    snprintf(p->parameter.text, sizeof p->parameter.text, "%s", parameter ? parameter : "");
    p->code = code;
    return false;
}

bool problem_of_memory(problem *p, buffer_state state) {
    if (state == BUFFER_TOO_LARGE)
        return problem_set(p, LIMIT_EXCEEDED, NULL,
                           "this would take more memory than any request may have; send less, or "
                           "ask for less, in one request");
    if (state == BUFFER_OVER_BUDGET)
        return problem_set(p, BUSY, NULL,
                           "other large requests hold the memory that this one needs; try again "
                           "shortly, or ask for less at once");
    return problem_set(p, INTERNAL, NULL, "memory ran out; try again");
}

void problem_add_advice(problem *p, const char *advice) {
    size_t length = strlen(p->detail);
    snprintf(p->detail + length, sizeof p->detail - length, "; %s", advice);
    /* It may have been cut within a character. */
    for (length = strlen(p->detail); !utf8_is_valid((span){p->detail, length});)
        p->detail[--length] = '\0';
}

unsigned problem_status(const problem *p) {
    return KINDS[p->code].status;
}

void problem_write(json_writer *json, cJSON *object, const problem *p) {
    json_lasting_string(json, object, "title", KINDS[p->code].title);
    json_count(json, object, "status", problem_status(p));
    json_lasting_string(json, object, "code", KINDS[p->code].code);
    if (p->parameter.text[0])
        json_lasting_string(json, object, "parameter", p->parameter.text);
    json_lasting_string(json, object, "detail", p->detail);
}
