/* The CSV format: RFC 4180, with a header. The last column is always the error. */
#include "question/output/format.h"

static bool is_plain_decimal(span text) {
    (void)(span_skip(&text, "-") || span_skip(&text, "+"));
    size_t digits = span_take_digits(&text).length;
    if (span_skip(&text, "."))
        digits += span_take_digits(&text).length;
    return digits > 0 && text.length == 0;
}

/* Whether a spreadsheet would run the text as a formula. */
static bool looks_like_formula(span text) {
    return text.length > 0 && text.data[0] && strchr("=+-@\t\r", text.data[0]) &&
           !is_plain_decimal(text);
}

static bool needs_quotes(span text) {
    for (const char *c = text.data; c < text.data + text.length; c++)
        if (*c == ',' || *c == '"' || *c == '\n' || *c == '\r')
            return true;
    return false;
}

static void write_quoted(buffer *out, const char *prefix, span text) {
    buffer_add(out, "\"");
    buffer_add(out, prefix);
    for (const char *quote; (quote = span_find(text, "\""));) {
        size_t length = (size_t)(quote - text.data) + 1;
        buffer_append(out, text.data, length);
        buffer_add(out, "\"");
        text = span_after(text, length);
    }
    buffer_append(out, text.data, text.length);
    buffer_add(out, "\"");
}

static void write_cell(buffer *out, const char *prefix, span text) {
    if (needs_quotes(text)) {
        write_quoted(out, prefix, text);
        return;
    }
    if (*prefix)
        buffer_add(out, prefix);
    buffer_append(out, text.data, text.length);
}

static void write_header(buffer *out, const columns *c) {
    for (size_t i = 0; i < columns_count(c) && out->state == BUFFER_OK; i++) {
        column at = columns_at(c, i);
        if (at.kind == INPUT_COLUMN)
            write_cell(out, "input.", span_of(c->input->cells[at.index].name));
        else
            buffer_add(out, at.kind == ID_COLUMN ? "id" : c->record->fields[at.index].name);
        buffer_add(out, ",");
    }
    buffer_add(out, "error\r\n");
}

static void write_row(buffer *out, const result *r, const columns *c) {
    for (size_t i = 0; i < columns_count(c) && out->state == BUFFER_OK; i++) {
        shown_value value = column_value(columns_at(c, i), r);
        write_cell(out, value.is_users && looks_like_formula(value.text) ? "'" : "", value.text);
        buffer_add(out, ",");
    }
    if (r->problem)
        write_cell(out, "", span_of(r->problem->detail));
    buffer_add(out, "\r\n");
}

const format CSV_FORMAT = {"text/csv; charset=utf-8", ANSWER_PARAMETERS, write_row,
                           .write_header = write_header};
