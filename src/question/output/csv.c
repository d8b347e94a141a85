/* The CSV format: RFC 4180, with a header. The last column is always the error. */
#include "question/output/format.h"

#include "text/numeral.h"

/* Whether a spreadsheet would run the text as a formula, if it were a whole cell. */
static bool looks_like_formula(span text) {
    return text.length > 0 && text.data[0] && strchr("=+-@\t\r", text.data[0]) && !is_numeral(text);
}

/* A spreadsheet that splits at semicolons or tabs does not see our quotes, since they stand in the
 * middle of its cells. So it starts a new cell after each of these. */
static bool splits_a_cell(char c) {
    return c == ';' || c == '\t' || c == '\n' || c == '\r';
}

/* The quotes also keep such a spreadsheet from joining -1 and 5+A1; into one formula. */
static bool needs_quotes(span text) {
    for (const char *c = text.data; c < text.data + text.length; c++)
        if (*c == ',' || *c == '"' || splits_a_cell(*c))
            return true;
    return false;
}

static void append_with_quotes_doubled(buffer *out, span text) {
    for (const char *quote; (quote = memchr(text.data, '"', text.length));) {
        size_t length = (size_t)(quote - text.data) + 1;
        buffer_append(out, text.data, length);
        buffer_add(out, "\"");
        text = span_after(text, length);
    }
    buffer_append(out, text.data, text.length);
}

static span first_piece(span text) {
    size_t length = 0;
    while (length < text.length && !splits_a_cell(text.data[length]))
        length++;
    return (span){text.data, length};
}

/* Appends `text`, with a ' wherever such a spreadsheet would find a formula inside it. */
static void append_disarmed(buffer *out, span text) {
    span rest = span_after(text, first_piece(text).length);
    while (rest.length > 0) {
        span piece = first_piece(span_after(rest, 1)), unquoted = piece;
        rest = span_after(rest, 1 + piece.length);
        span_skip_all(&unquoted, "\"");
        if (looks_like_formula(unquoted)) {
            append_with_quotes_doubled(out, span_between(text.data, piece.data));
            buffer_add(out, "'");
            text = span_between(piece.data, text.data + text.length);
        }
    }
    append_with_quotes_doubled(out, text);
}

static void write_cell(buffer *out, const char *prefix, span text, bool has_users_text) {
    bool is_quoted = needs_quotes(text);
    if (is_quoted)
        buffer_add(out, "\"");
    if (*prefix)
        buffer_add(out, prefix);
    if (has_users_text)
        append_disarmed(out, text);
    else if (is_quoted)
        append_with_quotes_doubled(out, text);
    else
        buffer_append(out, text.data, text.length);
    if (is_quoted)
        buffer_add(out, "\"");
}

static void write_header(buffer *out, const columns *c) {
    for (size_t i = 0; i < columns_count(c) && out->state == BUFFER_OK; i++) {
        column at = columns_at(c, i);
        if (at.kind == INPUT_COLUMN)
            write_cell(out, "input.", span_of(c->input->cells[at.index].name), true);
        else
            buffer_add(out, at.kind == ID_COLUMN ? "id" : c->record->fields[at.index].name);
        buffer_add(out, ",");
    }
    buffer_add(out, "error\r\n");
}

static void write_row(buffer *out, const result *r, const columns *c) {
    for (size_t i = 0; i < columns_count(c) && out->state == BUFFER_OK; i++) {
        shown_value value = column_value(columns_at(c, i), r);
        write_cell(out, value.is_users && looks_like_formula(value.text) ? "'" : "", value.text,
                   value.is_users);
        buffer_add(out, ",");
    }
    if (r->problem)
        write_cell(out, "", span_of(r->problem->detail), true);
    buffer_add(out, "\r\n");
}

const format CSV_FORMAT = {.content_type = "text/csv; charset=utf-8",
                           .parameters = ANSWER_PARAMETERS,
                           .write = write_row,
                           .write_header = write_header};
