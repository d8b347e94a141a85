#include "api/input/form.h"

static span decode(char *out, span text) {
    size_t length = 0;
    while (text.length > 0) {
        int escaped = span_take_percent_escape(&text);
        if (escaped >= 0) {
            out[length++] = (char)escaped;
        } else {
            out[length++] = (char)(text.data[0] == '+' ? ' ' : text.data[0]);
            text = span_after(text, 1);
        }
    }
    return (span){out, length};
}

outcome form_read(arguments *a, span form, work *w) {
    buffer decoded = {.budget = w->memory};
    while (a->state == DONE && form.length > 0) {
        span pair = span_cut(&form, '&');
        char *room = pair.length > 0 ? buffer_room(&decoded, pair.length) : NULL;
        a->state = work_after_writing(w, decoded.state);
        if (!room)
            continue;
        field f = {.name = decode(room, span_cut(&pair, '=')), .kind = FIELD_URL_TEXT};
        f.value = decode(room + f.name.length, pair);
        arguments_add(a, &f, w);
    }
    buffer_free(&decoded);
    return a->state;
}
