#include "api/input/form.h"

static span decode(char *out, span text) {
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char *c = &text.data[i];
        if (*c == '%' && i + 2 < text.length && hex_value(c[1]) >= 0 && hex_value(c[2]) >= 0) {
            out[length++] = (char)(hex_value(c[1]) * 16 + hex_value(c[2]));
            i += 2;
        } else {
            out[length++] = (char)(*c == '+' ? ' ' : *c);
        }
    }
    return (span){out, length};
}

bool form_next(field *out, span *form, buffer *scratch) {
    span pair = {"", 0};
    while (pair.length == 0 && form->length > 0)
        pair = span_cut(form, '&');
    scratch->length = 0;
    char *room = pair.length > 0 ? buffer_room(scratch, pair.length) : NULL;
    if (!room)
        return false;
    out->name = decode(room, span_cut(&pair, '='));
    out->value = decode(room + out->name.length, pair);
    out->kind = FIELD_URL_TEXT;
    return true;
}
