#include "api/input/csv_syntax.h"

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static void skip_padding(span *text, char separator) {
    span_skip_all(text, separator == '\t' ? " " : " \t");
}

/* Leaves `text` after the closing quote. False if there is none. */
static bool skip_quoted(span *text) {
    do {
        const char *quote = memchr(text->data + 1, '"', text->length - 1);
        *text = span_after(*text, quote ? (size_t)(quote - text->data) + 1 : text->length);
        if (!quote)
            return false;
    } while (span_starts(*text, "\""));
    return true;
}

static void take_end(csv_cell *cell, span *text, char separator) {
    if (separator == RUNS_OF_SPACES)
        skip_padding(text, separator);
    if (text->length == 0) {
        cell->end = AT_TABLE_END;
    } else if (is_line_end(text->data[0])) {
        cell->end = AT_LINE_END;
        span_skip(text, "\r");
        span_skip(text, "\n");
    } else {
        cell->end = AT_SEPARATOR;
        *text = span_after(*text, separator != RUNS_OF_SPACES);
    }
}

csv_cell csv_take_cell(span *text, char separator) {
    csv_cell cell = {.is_quoted = false};
    skip_padding(text, separator);
    const char *start = text->data, *end = start + text->length;
    bool opens = span_starts(*text, "\"");
    cell.is_unclosed = opens && !skip_quoted(text);
    const char *closed = text->data, *at = closed;
    while (at < end && !is_line_end(*at) && *at != separator &&
           (*at != '\t' || separator != RUNS_OF_SPACES))
        at++;
    /* With text after its closing quote, a cell is taken as it stands. */
    cell.is_quoted = opens && !cell.is_unclosed && span_trim(span_between(closed, at)).length == 0;
    cell.text =
        span_trim(cell.is_quoted ? span_between(start + 1, closed - 1) : span_between(start, at));
    *text = span_between(at, end);
    take_end(&cell, text, separator);
    return cell;
}

void csv_append_cell(buffer *out, const csv_cell *cell) {
    span rest = cell->text;
    for (const char *pair; cell->is_quoted && (pair = span_find(rest, "\"\""));) {
        buffer_append(out, rest.data, (size_t)(pair - rest.data) + 1);
        rest = span_between(pair + 2, rest.data + rest.length);
    }
    buffer_append(out, rest.data, rest.length);
}

csv_row csv_take_row(span *text, char separator) {
    csv_row row = {.text = *text, .is_empty = true};
    csv_cell cell;
    do {
        cell = csv_take_cell(text, separator);
        row.cell_count++;
        row.is_empty = row.is_empty && cell.text.length == 0;
    } while (cell.end == AT_SEPARATOR);
    row.text.length -= text->length;
    row.has_ended = cell.end == AT_LINE_END;
    return row;
}

char csv_separator_of(span text) {
    static const char BY_PREFERENCE[] = "\t;, ";
    const char *best = strchr(BY_PREFERENCE, RUNS_OF_SPACES);
    for (bool starts_cell = true; text.length > 0 && !is_line_end(text.data[0]);) {
        const char *found = text.data[0] ? strchr(BY_PREFERENCE, text.data[0]) : NULL;
        if (starts_cell && text.data[0] == '"')
            skip_quoted(&text);
        else
            text = span_after(text, 1);
        best = found && found < best ? found : best;
        starts_cell = found != NULL;
    }
    return *best;
}

char csv_take_declared_separator(span *text) {
    span rest = *text;
    bool is_quoted = span_skip(&rest, "\"");
    if (!span_skip_any_case(&rest, "sep=") || rest.length == 0 || is_line_end(rest.data[0]) ||
        (unsigned char)rest.data[0] >= 0x80)
        return NO_SEPARATOR;
    char separator = rest.data[0];
    rest = span_after(rest, 1);
    if ((is_quoted && !span_skip(&rest, "\"")) || !csv_take_row(&rest, separator).is_empty)
        return NO_SEPARATOR;
    *text = rest;
    return separator;
}
