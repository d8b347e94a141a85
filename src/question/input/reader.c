#include "question/input/reader.h"

#include "text/json_values.h"

enum {
    /* A table can have a cell in every byte. */
    TABLE_BYTES_PER_MICROSECOND = 8,
    SCANNED_BYTES_PER_MICROSECOND = 256,
    CONVERSION_MICROSECONDS = 10
};

/* One JSON object is one question, unless another follows or its writer stays this long. */
#define PAUSE (200 * MILLISECOND)

void reader_free(reader *r) {
    buffer_free(&r->text);
    buffer_free(&r->partial);
}

/* JSON counts also under a comment or a code fence, which its scanner then names. */
static input_kind kind_of(span text, bool has_ended) {
    text = span_trim(text);
    for (int line = 0; line < HEADER_ROWS; line++) {
        if (!span_starts(text, "```") && !span_starts(text, "//") && !span_starts(text, "/*") &&
            !span_starts(text, "#"))
            break;
        span_cut(&text, '\n');
        if (line + 1 < HEADER_ROWS)
            text = span_trim(text);
    }
    if (text.length == 0 && !has_ended)
        return UNKNOWN_INPUT;
    return span_starts(text, "{") || span_starts(text, "[") ? JSON_INPUT : TABLE_INPUT;
}

/* Drops all of `b` that stands before `end`. */
static void keep_only(buffer *b, span end) {
    if (end.length > 0 && end.data != b->data)
        memmove(b->data, end.data, end.length);
    b->length = end.length;
}

/* No line ends in the first `searched` bytes. A zero ends one too, since a binary file may have no
 * other end. */
static span whole_lines(const reader *r, span bytes, size_t searched) {
    size_t width = r->utf16 ? 2 : 1;
    for (size_t end = bytes.length / width * width; !r->has_ended && end > searched; end -= width) {
        uint32_t last =
            r->utf16 ? utf16_unit_before(bytes, end, r->utf16) : (uint8_t)bytes.data[end - 1];
        if (last == '\n' || last == '\r' || last == '\0')
            return (span){bytes.data, end};
    }
    return (span){bytes.data, r->has_ended ? bytes.length : 0};
}

/* Adds `lines` to what is unread. */
static outcome add_lines(reader *r, span lines, work *w) {
    if (!r->supply && !r->utf16) {
        r->unread = lines;
    } else {
        keep_only(&r->text, r->unread);
        if (r->utf16)
            utf16_convert(&r->text, lines, r->utf16);
        else
            buffer_append(&r->text, lines.data, lines.length);
        r->unread = buffer_span(&r->text);
    }
    /* UTF-16's mark is now UTF-8's, and a conversion may have left a second one. */
    for (int marks = r->utf16 ? 2 : 1; !r->has_begun && marks > 0; marks--)
        span_skip(&r->unread, "\uFEFF");
    r->has_begun = r->has_begun || lines.length > 0;
    return work_after_writing(w, r->text.state);
}

/* Sees that a table is text, and makes it UTF-8. The first `known` bytes of `unread` are already.
 */
static outcome decode_lines(reader *r, size_t known, work *w) {
    const char *what = r->parameter ? r->parameter : "the table";
    span added = span_after(r->unread, known);
    bool is_utf8 = utf8_is_valid(added);
    if (r->utf16 && !is_utf8)
        return work_refuse(w, INVALID_PARAMETER, r->parameter,
                           "%s is not valid UTF-16; save it as UTF-8", what);
    if (memchr(added.data, '\0', added.length))
        return work_refuse(w, INVALID_PARAMETER, r->parameter,
                           "%s has a zero byte, as a workbook or a compressed file does; save it "
                           "as %s, in UTF-8 or in UTF-16 with a byte-order mark",
                           what, r->parameter ? "text" : "CSV");
    if (is_utf8)
        return DONE;
    buffer decoded = {.budget = r->text.budget};
    buffer_append(&decoded, r->unread.data, known);
    outcome going = DONE;
    while (added.length > 0 && (going = work_spend(w, CONVERSION_MICROSECONDS)) == DONE)
        utf8_take_lines(&decoded, &added, &r->charset);
    buffer_free(&r->text);
    r->text = decoded;
    r->unread = buffer_span(&r->text);
    return going == DONE ? work_after_writing(w, decoded.state) : going;
}

static outcome read_more(reader *r, microseconds deadline, work *w) {
    size_t searched = r->partial.length;
    supply_status status = r->supply(&r->partial, deadline, r->supply_data, w);
    if (status == SUPPLY_FAILED)
        return FAILED;
    r->has_paused = status == SUPPLY_PAUSED;
    r->has_ended = status == SUPPLY_ENDED;
    span bytes = buffer_span(&r->partial);
    if (!r->has_begun)
        r->utf16 = utf16_marked(bytes);
    span lines = whole_lines(r, bytes, searched);
    outcome added = add_lines(r, lines, w);
    keep_only(&r->partial, span_after(bytes, lines.length));
    return added;
}

/* What is unread has to be scanned again afterwards. So that this stays linear, it reads on until
 * that has doubled, or for as long as the scan would take. */
static outcome read_on(reader *r, microseconds first_deadline, work *w) {
    size_t before = r->unread.length;
    outcome read = read_more(r, first_deadline, w);
    microseconds deadline = clock_now() + (microseconds)(before / SCANNED_BYTES_PER_MICROSECOND);
    while (read == DONE && !r->has_ended && !r->has_paused && r->unread.length < 2 * before)
        read = read_more(r, deadline, w);
    return read;
}

outcome reader_begin(reader *r, span bytes, work *w) {
    r->unread = span_of("");
    r->has_ended = !r->supply;
    r->utf16 = utf16_marked(bytes);
    outcome read = add_lines(r, bytes, w);
    while (read == DONE && !r->kind && !(r->kind = kind_of(r->unread, r->has_ended)))
        read = read_on(r, FOR_EVER, w);
    return read;
}

static outcome read_on_in_table(reader *r, bool only_if_ready, work *w) {
    size_t known = r->unread.length;
    outcome read = read_on(r, only_if_ready ? clock_now() : FOR_EVER, w);
    return read == DONE ? decode_lines(r, known, w) : read;
}

static outcome refuse_batch(work *w) {
    return work_refuse(
        w, INVALID_PARAMETER, NULL,
        "a picture is one question, so send one JSON object or a form, and no batch or table");
}

/* Whether some row is a sound question, and so no title. */
static bool has_question(rows *source, const arguments *shared, work *w) {
    arguments a;
    arguments_init_like(&a, shared);
    rows ahead = *source;
    bool found = false;
    for (row_place row; !found && ahead.type->next(&ahead, &row);) {
        arguments_restart(&a, shared);
        source->type->read(source, row, &a, shared, w);
        found = arguments_complete(&a, w) == DONE;
    }
    arguments_clear(&a);
    return found;
}

/* A header may stand as late as the tenth row, but whoever types a question need not type nine
 * more. */
static outcome open_table(reader *r, rows *source, arguments *a, work *w) {
    outcome read = r->supply ? DONE : work_spend(w, r->unread.length / TABLE_BYTES_PER_MICROSECOND);
    if (read == DONE)
        read = decode_lines(r, 0, w);
    while (read == DONE) {
        outcome opened = table_open(source, a, r->unread, w);
        source->more_may_come = !r->has_ended;
        bool is_asked =
            opened == DONE && !r->has_ended && !source->is_settled && has_question(source, a, w);
        if (r->has_ended || source->is_settled || (is_asked && r->has_paused)) {
            r->unread = span_of("");
            return opened == DONE && !r->supply ? table_check_size(source, MAX_BATCH_ITEMS, w)
                                                : opened;
        }
        rows_clear(source);
        read = read_on_in_table(r, is_asked, w);
    }
    return read;
}

/* Takes the values of the lines that are sound. False at a fault. */
static bool take_json(span *values, reader *r, work *w) {
    const char *start = r->unread.data;
    bool is_sound = json_check(&r->json, &r->unread, !r->has_ended, &w->problem);
    *values = span_trim(span_between(start, r->unread.data));
    return is_sound;
}

/* Only JSON Lines are answered as they come. */
static bool starts_with_line_of_objects(const reader *r, work *w) {
    span rest = span_trim(r->unread), line = span_cut(&rest, '\n');
    json_progress alone = r->json;
    return span_starts(line, "{") && json_check(&alone, &line, true, &w->problem) &&
           line.length == 0;
}

static outcome gather_json(reader *r, bool is_streamed, work *w) {
    microseconds pause = clock_now() + PAUSE;
    outcome read = DONE;
    for (r->has_paused = false; read == DONE && !r->has_ended && !r->has_paused;) {
        bool has_second_line = is_streamed && span_find(span_trim(r->unread), "\n");
        if (has_second_line && (!r->awaits_ids || r->unread.length >= MAX_BODY_BYTES))
            break;
        read = read_more(
            r, has_second_line || (is_streamed && !r->awaits_second_line) ? pause : FOR_EVER, w);
    }
    return read;
}

static outcome open_json(reader *r, rows *source, arguments *a, work *w) {
    r->json = (json_progress){r->kind == JSON_LINES_INPUT,
                              .most_items = r->supply ? SIZE_MAX : MAX_BATCH_ITEMS};
    bool is_streamed = r->supply && starts_with_line_of_objects(r, w);
    outcome read = r->supply ? gather_json(r, is_streamed, w) : DONE;
    if (read != DONE)
        return read;
    span values;
    if (!take_json(&values, r, w) && (!is_streamed || values.length == 0))
        return FAILED;
    const json_progress *json = &r->json;
    if (json->items == 1 && !json->is_list && !json->as_lines && reader_is_over(r))
        return json_read(a, values, w);
    if (!a->takes_batches)
        return refuse_batch(w);
    bool is_array = json->is_list && json->opener == '[';
    *source =
        json_rows(is_array ? json_inside(values) : values, json->opener == '{' && !json->as_lines);
    return DONE;
}

outcome reader_open(reader *r, rows *source, arguments *a, work *w) {
    if (r->kind != TABLE_INPUT)
        return open_json(r, source, a, w);
    return a->takes_batches ? open_table(r, source, a, w) : refuse_batch(w);
}

outcome reader_refill(reader *r, rows *source, work *w) {
    if (r->kind == TABLE_INPUT) {
        r->unread = source->unread;
        outcome read = read_on_in_table(r, false, w);
        source->unread = r->unread;
        source->more_may_come = !r->has_ended;
        r->unread = span_of("");
        return read;
    }
    bool is_sound = take_json(&source->unread, r, w);
    if (source->unread.length > 0)
        return DONE;
    if (!is_sound)
        return FAILED;
    return r->has_ended ? DONE : read_on(r, FOR_EVER, w);
}

outcome reader_decode(buffer *out, span bytes, const char *name, work *w) {
    reader r = {.kind = TABLE_INPUT, .parameter = name, .text.budget = out->budget};
    outcome read = reader_begin(&r, bytes, w);
    if (read == DONE)
        read = decode_lines(&r, 0, w);
    if (read == DONE)
        buffer_append(out, r.unread.data, r.unread.length);
    reader_free(&r);
    return read == DONE ? work_after_writing(w, out->state) : read;
}
