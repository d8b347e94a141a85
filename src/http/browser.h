/* Answers what a browser's headers ask for: HTML, and CORS. A header that is absent is NULL. */
#ifndef HTTP_BROWSER_H
#define HTTP_BROWSER_H

#include "http/reply.h"

/* Whether Accept names HTML, and likes it no less than JSON. */
bool browser_wants_html(const char *accept);

/* Makes `r` the answer to a preflight, which allows whichever headers were requested. */
void browser_answer_preflight(reply *r, const char *requested_headers);

/* Lets a page from `origin` read `r`. `allowed` is one value for all, or a list with commas. */
void browser_allow_origin(reply *r, const char *allowed, const char *origin);

#endif
