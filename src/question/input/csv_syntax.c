#include "question/input/csv_syntax.h"

static inline void skip_padding(span *text, char separator) {
    while (span_starts(*text, " ") || (separator != '\t' && span_starts(*text, "\t")))
        *text = span_after(*text, 1);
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

/* Takes what stands before the next separator or line end. */
static inline span take_plain(span *text, char separator) {
    const char *start = text->data, *at = start, *end = start + text->length;
    char other = (char)(separator == RUNS_OF_SPACES ? '\t' : separator);
    while (at < end && !is_line_end(*at) && *at != separator && *at != other)
        at++;
    *text = span_between(at, end);
    return span_between(start, at);
}

/* With text after its closing quote, a cell is taken as it stands. But if that quote is on another
 * line, it is likely another cell's. */
static csv_cell take_quoted(span *text, char separator) {
    const char *start = text->data;
    if (!skip_quoted(text))
        return (csv_cell){span_trim(span_between(start, text->data)), .is_unclosed = true};
    span inside = span_between(start + 1, text->data - 1);
    if (span_trim(take_plain(text, separator)).length == 0)
        return (csv_cell){span_trim(inside), .quoted = inside};
    return (csv_cell){span_trim(span_between(start, text->data)),
                      .is_unclosed = span_has_any(inside, "\r\n")};
}

static inline csv_end take_end(span *text, char separator) {
    if (separator == RUNS_OF_SPACES)
        skip_padding(text, separator);
    if (text->length == 0)
        return AT_TABLE_END;
    if (!is_line_end(text->data[0])) {
        *text = span_after(*text, separator != RUNS_OF_SPACES);
        return AT_SEPARATOR;
    }
    span_skip(text, "\r");
    span_skip(text, "\n");
    return AT_LINE_END;
}

/* Most cells and rows are only ASCII's letters, digits and marks, which need no trimming or
 * undoing. Returns where those end in `text`, or the first `separator` among them. */
static inline const char *end_of_simple(span text, char separator) {
    const char *at = text.data, *end = at + text.length;
    while (at < end && (signed char)*at > '"' && *at != separator)
        at++;
    return at;
}

static csv_cell take_any_cell(span *text, char separator) {
    skip_padding(text, separator);
    csv_cell cell = span_starts(*text, "\"")
                        ? take_quoted(text, separator)
                        : (csv_cell){.text = span_trim(take_plain(text, separator))};
    cell.end = take_end(text, separator);
    return cell;
}

/* The end of the LF or CR LF at `at`, or NULL if there is none. */
static inline const char *after_line_feed(const char *at, const char *end) {
    at += end - at > 1 && *at == '\r';
    return at < end && *at == '\n' ? at + 1 : NULL;
}

/* Whether the separator is at `at`, which ends a simple cell. A space has to stand alone. */
static inline bool is_lone_separator(const char *at, span text, char separator) {
    const char *end = text.data + text.length;
    if (at == end || *at != separator)
        return false;
    return separator == RUNS_OF_SPACES ? at > text.data && end - at > 1 && at[1] > ' '
                                       : separator > '"' || separator == '\t';
}

inline csv_cell csv_take_cell(span *text, char separator) {
    const char *stop = end_of_simple(*text, separator), *end = text->data + text->length;
    bool is_at_separator = is_lone_separator(stop, *text, separator);
    const char *next = is_at_separator ? stop + 1 : after_line_feed(stop, end);
    if (!next)
        return take_any_cell(text, separator);
    csv_cell cell = {span_between(text->data, stop),
                     .end = is_at_separator ? AT_SEPARATOR : AT_LINE_END};
    *text = span_between(next, end);
    return cell;
}

span csv_cell_text(const csv_cell *cell, bool keeps_spaces, buffer *scratch) {
    if (!cell->quoted.data)
        return cell->text;
    size_t start = scratch->length;
    span rest = keeps_spaces ? cell->quoted : cell->text;
    for (const char *pair; (pair = span_find(rest, "\"\""));) {
        buffer_append(scratch, rest.data, (size_t)(pair - rest.data) + 1);
        rest = span_between(pair + 2, rest.data + rest.length);
    }
    buffer_append(scratch, rest.data, rest.length);
    return span_after(buffer_span(scratch), start);
}

/* Only a quote can hide a line end, so a row without one need not be split to find its end. */
static csv_row take_any_row(span *text, char separator) {
    csv_row row = {.text = *text, .is_empty = true};
    const char *at = text->data, *end = at + text->length;
    for (; at < end && !is_line_end(*at) && *at != '"'; at++)
        row.is_empty = row.is_empty && (*at == separator || is_space(*at));
    csv_cell cell = {.end = AT_SEPARATOR};
    if (at == end || *at != '"') {
        *text = span_between(at, end);
        cell.end = take_end(text, separator);
    }
    while (cell.end == AT_SEPARATOR) {
        cell = csv_take_cell(text, separator);
        row.is_empty = row.is_empty && cell.text.length == 0;
    }
    row.text.length -= text->length;
    row.has_ended = cell.end == AT_LINE_END;
    return row;
}

inline csv_row csv_take_row(span *text, char separator) {
    const char *stop = end_of_simple(*text, NO_SEPARATOR), *end = text->data + text->length;
    const char *next = after_line_feed(stop, end);
    if (!next || stop == text->data || text->data[0] == separator)
        return take_any_row(text, separator);
    csv_row row = {span_between(text->data, next), .has_ended = true, .is_ascii = true};
    *text = span_between(next, end);
    return row;
}

size_t csv_count_cells(span row, char separator) {
    size_t count = 1;
    while (csv_take_cell(&row, separator).end == AT_SEPARATOR)
        count++;
    return count;
}

char csv_separator_of(span text, bool *is_sure) {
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
    *is_sure = text.length > 0;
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
