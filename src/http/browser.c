#include "http/browser.h"

/* The q among the parameters of a media range, in thousandths. */
static int quality_in(span parameters) {
    while (parameters.length > 0) {
        span value = span_cut(&parameters, ';');
        if (!span_is_any_case(span_trim(span_cut(&value, '=')), "q"))
            continue;
        value = span_trim(value);
        span_skip(&value, "0");
        if (value.length > 0 && !span_skip(&value, "."))
            break;
        span digits = span_take_digits(&value);
        int quality = 0;
        for (size_t i = 0; i < 3; i++)
            quality = 10 * quality + (i < digits.length ? digits.data[i] - '0' : 0);
        return quality;
    }
    return 1000;
}

static int quality_of(span accept, const char *type) {
    while (accept.length > 0) {
        span range = span_cut(&accept, ',');
        if (span_is_any_case(span_trim(span_cut(&range, ';')), type))
            return quality_in(range);
    }
    return 0;
}

bool browser_wants_html(const char *accept) {
    int html = accept ? quality_of(span_of(accept), "text/html") : 0;
    return html > 0 && html >= quality_of(span_of(accept), "application/json");
}

static bool is_list_of_names(const char *text) {
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                  "!#$%&'*+-.^_`|~, ";
    return text && text[0] && text[strspn(text, ALLOWED)] == '\0';
}

void browser_answer_preflight(reply *r, const char *requested_headers) {
    reply_constant(r, 204, NULL, NULL, span_of(""));
    reply_add_header(r, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
    reply_add_header(r, "Access-Control-Allow-Headers",
                     is_list_of_names(requested_headers) ? requested_headers : "Content-Type");
    reply_add_header(r, "Access-Control-Max-Age", "86400");
}

static bool is_listed(span list, const char *origin) {
    while (origin && origin[0] && list.length > 0)
        if (span_is_any_case(span_trim(span_cut(&list, ',')), origin))
            return true;
    return false;
}

void browser_allow_origin(reply *r, const char *allowed, const char *origin) {
    bool is_list = strchr(allowed, ',') != NULL;
    if (is_list)
        reply_vary(r, "Origin");
    if (!is_list || is_listed(span_of(allowed), origin))
        reply_add_header(r, "Access-Control-Allow-Origin", is_list ? origin : allowed);
}
