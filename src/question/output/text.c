/* The text format: one line a row, with spaces between the values. */
#include "question/output/format.h"

/* Writes a space for each control character. In UTF-8, those from U+0080 start with C2. */
static void write_printable(buffer *out, span text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t written = 0;
    for (size_t i = 0; i < text.length; i++) {
        bool is_high = bytes[i] == 0xC2 && i + 1 < text.length && bytes[i + 1] < 0xA0;
        if (bytes[i] >= ' ' && bytes[i] != 0x7F && !is_high)
            continue;
        buffer_append(out, bytes + written, i - written);
        buffer_add(out, " ");
        i += is_high;
        written = i + 1;
    }
    buffer_append(out, bytes + written, text.length - written);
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
