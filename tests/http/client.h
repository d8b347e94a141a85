/* Asking the server: over libcurl, and over a bare socket for what no polite client does. */
#ifndef HTTP_CLIENT_H
#define HTTP_CLIENT_H

#include "http/process.h"

#include <cjson/cJSON.h>
#include <string.h>

#define JSON "application/json"
#define FORM "application/x-www-form-urlencoded"
#define LINES "application/x-ndjson"

/* Lasts until the test ends. `status` is 0 if no whole reply came. */
typedef struct {
    long status, new_connections;
    char *head, *body;
    size_t length;
    cJSON *json;
} response;

typedef struct {
    const char *method, *target;
    const char *headers[3];
    const char *body;
    size_t length; /* 0 to measure the body */
} request;

response *send_request(request r);
response *get(const char *target);
response *post(const char *target, const char *content_type, const char *body);

/* "" if absent. A path is like "0.error.code", and what is no string comes as JSON. */
const char *header_of(const response *r, const char *name);
const char *field_of(response *r, const char *path);

/* The value of the line of /metrics that starts with gridsolve_ and then `series`, or 0. */
long metric(const char *series);

#define expect_body(r, text) ck_assert_str_eq((r)->body, text "\n")
#define expect_field(r, path, text) ck_assert_str_eq(field_of(r, path), text)

/* Checks a whole problem reply. `parameter` is "" if there must be none. */
void expect_problem(response *r, long status, const char *code, const char *parameter,
                    const char *hint);

/* Returns the socket, after sending `text`. */
int open_with(const char *text);
int open_get(const char *target);
int open_post(const char *target, const char *body);
bool send_text(int socket, const char *text);

/* Closes with a reset, which the server sees at once. */
void hang_up(int socket);

/* Whether the server has sent anything, or closed. */
bool has_news(int socket);

/* Whether the server has closed, though what it sent may still be unread. */
bool is_closed(int socket);

/* Reads one reply, skipping interim ones, and closes the socket. */
response *finish_reply(int socket);

/* Two primes of `bits` each, multiplied. 300 bits cannot be split. */
const char *semiprime(unsigned long bits, unsigned long residue_mod_4);

/* A JSON array of `count` copies. */
char *array_of(const char *item, size_t count);

#endif
