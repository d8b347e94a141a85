/* Lines as rows, for a route whose first parameter is a line of text. They have no header and no
 * separator, and those with no digit are skipped. */
#include "question/input/rows.h"

/* paste leaves a tab after the CR of a file from Windows, and the line goes on there. */
static span take_line(span *text) {
    const char *start = text->data;
    do
        span_take_line(text);
    while (span_skip(text, "\r\t"));
    return span_between(start, text->data);
}

static bool has_digit(span line) {
    while (line.length > 0 && !is_digit(line.data[0]))
        line = span_after(line, 1);
    return line.length > 0;
}

static outcome next_row(rows *source, row_place *out, work *w) {
    reader *r = source->reader;
    while (source->unread.length > 0 || !r->has_ended) {
        span rest = source->unread, line = take_line(&rest);
        bool is_whole = r->has_ended || rest.length > 1 || span_starts(rest, "\n");
        outcome read = reader_check(r, line, w);
        if (read == OK && !is_whole)
            read = reader_more(r, &source->unread, w);
        if (read != OK)
            return read;
        if (!is_whole)
            continue;
        source->unread = span_after(rest, rest.length > 0);
        if (has_digit(line)) {
            *out = (row_place){line, source->taken++};
            return OK;
        }
    }
    return DONE;
}

static void read_row(rows *source, row_place r, arguments *a, work *w) {
    source->input.cells[0].text = span_trim(r.text);
    arguments_fill(a, 0, &(entry){.value = r.text, .kind = ENTRY_TEXT}, w);
}

outcome lines_open(rows *source, const arguments *a, reader *r, work *w) {
    static const rows_type LINE_ROWS = {next_row, read_row, NULL};
    if (a->slots[0].named)
        return argument_refuse_twice(a->slots[0].rule, w);
    *source = (rows){.type = &LINE_ROWS, .reader = r, .unread = r->lines};
    if (rows_add_input(source, 1, w) != OK)
        return FAILED;
    source->input.cells[0].name = a->slots[0].rule->name;
    return r->supply ? OK : rows_count(source, w);
}
