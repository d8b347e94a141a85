/* One line a row, with spaces between the values. */
#include "question/output/format.h"

#include "text/unicode.h"

static void write_printable(buffer *out, span text) {
    while (text.length > 0) {
        const char *start = text.data;
        uint32_t c = utf8_take(&text);
        if (c < ' ' || (c >= 0x7F && c < 0xA0))
            buffer_add(out, " ");
        else
            buffer_append(out, start, (size_t)(text.data - start));
    }
}

static void write_row(buffer *out, const result *r, const columns *c) {
    if (r->problem) {
        buffer_add(out, "# ");
        write_printable(out, span_of(r->problem->detail));
    }
    for (size_t i = 0; !r->problem && i < columns_count(c); i++) {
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

const format TEXT_FORMAT = {"text/plain; charset=utf-8", ANSWER_PARAMETERS, write_row,
                            .is_brief = true};
