/* The text format: one line a row, with spaces between the values. */
#include "question/output/format.h"

#include "text/unicode.h"

/* Writes a space for each control character. */
static void write_printable(buffer *out, span text) {
    for (span rest = text; rest.length > 0;) {
        span before = span_between(text.data, rest.data);
        if (!is_control_character(utf8_take(&rest)))
            continue;
        buffer_append(out, before.data, before.length);
        buffer_add(out, " ");
        text = rest;
    }
    buffer_append(out, text.data, text.length);
}

static void write_row(buffer *out, const result *r, const columns *c) {
    if (r->problem) {
        buffer_add(out, "# ");
        write_printable(out, span_of(r->problem->detail));
    }
    size_t count = r->problem ? 0 : columns_count(c);
    for (size_t i = 0; i < count && out->state == BUFFER_OK; i++) {
        shown_value value = column_value(columns_at(c, i), r);
        if (i > 0)
            buffer_add(out, " ");
        if (value.is_at_most)
            buffer_add(out, "<=");
        if (value.text.length == 0)
            buffer_add(out, "-");
        else if (value.is_users)
            write_printable(out, value.text);
        else
            buffer_append(out, value.text.data, value.text.length);
    }
    buffer_add(out, "\n");
}

const format TEXT_FORMAT = {.content_type = "text/plain; charset=utf-8",
                            .parameters = ANSWER_PARAMETERS,
                            .write = write_row,
                            .is_brief = true};
