/* Requests that would take far longer than any deadline, for each route and format, and a way to
 * run one with no socket. */
#ifndef TESTS_CORE_COSTLY_H
#define TESTS_CORE_COSTLY_H

#include "http/exchange.h"

typedef struct {
    buffer target, body;
    size_t rows; /* at most */
} costly_request;

/* Every `number` below costly_count() gives another route, format or way of asking, and `seed`
 * varies the sizes, which are near the limits if `is_largest`. */
size_t costly_count(void);
void costly_make(costly_request *r, size_t number, unsigned seed, bool is_largest);
void costly_free(costly_request *r);

typedef struct {
    unsigned status;
    size_t bytes;
    bool is_busy; /* as a whole or in any row */
    unsigned long failed_rows;
} costly_reply;

/* Answers the request as an idle server would, whose workers all lend it the turn `t`. */
costly_reply costly_run(const costly_request *r, const turn *t);

#endif
