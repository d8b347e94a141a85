#include "routes/pictures.h"

enum { THEME, CAPTION };
enum { SVG_FIELD };

static const parameter PARAMETERS[] = {
    [THEME] = {"theme", &CHOICE, .fallback = "light", .choices = "light, dark"},
    [CAPTION] = {"caption", &CHOICE, .fallback = "on", .choices = "on, off"},
    {.name = NULL},
};

static const char *const FIELDS[] = {[SVG_FIELD] = "svg", NULL};

picture picture_open(record *r, const arguments *a) {
    const size_t *theme = argument_value_of(a, &PARAMETERS[THEME]);
    const size_t *caption = argument_value_of(a, &PARAMETERS[CAPTION]);
    return (picture){record_open(r, SVG_FIELD), .dark = *theme > 0, .captioned = *caption == 0};
}

void picture_close(record *r) {
    record_close(r, SVG_FIELD);
}

static void write_picture(buffer *out, const result *r, const columns *c) {
    (void)c;
    span svg = record_text_of(r->answer, &r->answer->fields[SVG_FIELD]);
    buffer_append(out, svg.data, svg.length);
}

const format SVG_FORMAT = {.content_type = "image/svg+xml",
                           .parameters = PARAMETERS,
                           .write = write_picture,
                           .fields = FIELDS,
                           .is_single = true,
                           .microseconds = 500,
                           .close_single = "\n"};
