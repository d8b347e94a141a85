/* Reads a query, or a form in the same syntax: names and values with = and &, and %XX escapes. */
#include "http/body.h"

/* Decodes `text` into `out`. Unless `pluses` is NULL, it gets a + wherever a space was sent so. */
static span decode(char *out, char *pluses, span text) {
    size_t length = 0;
    for (; text.length > 0; length++) {
        char written = text.data[0];
        int escaped = span_take_percent_escape(&text);
        if (escaped < 0)
            text = span_after(text, 1);
        out[length] = (char)(escaped >= 0 ? escaped : written == '+' ? ' ' : written);
        if (pluses)
            pluses[length] = written;
    }
    return (span){out, length};
}

/* Whether it is a name that other sites add to a link, to see who follows it. */
static bool is_tracker(span name) {
    return span_is_any_case(name, "fbclid") || span_is_any_case(name, "gclid") ||
           span_starts_any_case(name, span_of("utm_"));
}

static void add_pair(arguments *a, span pair, char *room, work *w) {
    char *pluses = memchr(pair.data, '+', pair.length) ? room + pair.length : NULL;
    entry e = {decode(room, NULL, span_cut(&pair, '=')), .kind = ENTRY_URL_TEXT, .pluses = pluses};
    e.value = decode(room + e.name.length, pluses, pair);
    /* A link that was copied from HTML has &amp; for &. */
    bool is_escaped = false;
    while (span_skip(&e.name, "amp;"))
        is_escaped = true;
    if (!is_tracker(e.name) && !(is_escaped && e.name.length + e.value.length == 0))
        arguments_add(a, &e, w);
}

outcome form_read(arguments *a, span form, work *w) {
    buffer decoded = {.budget = w->memory};
    while (a->state == OK && form.length > 0) {
        span pair = span_cut(&form, '&');
        char *room = pair.length > 0 ? buffer_room(&decoded, 2 * pair.length) : NULL;
        a->state = work_after_writing(w, decoded.state);
        if (room)
            add_pair(a, pair, room, w);
    }
    buffer_free(&decoded);
    return a->state;
}
