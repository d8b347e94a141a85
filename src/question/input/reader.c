#include "question/input/reader.h"

#include "text/json_values.h"

/* How long a writer may pause after a JSON object before that is taken as the first of a stream. */
#define PAUSE (200 * MILLISECOND)

void reader_free(reader *r) {
    buffer_free(&r->text);
    buffer_free(&r->partial);
}

/* JSON under a comment or a code fence counts as JSON too, so that its scanner names the fault. */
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

/* The part of `bytes` up to the last line end, of which the first `searched` bytes have none. A
 * zero ends a line too, since a binary file may have no other end. */
static span whole_lines(const reader *r, span bytes, size_t searched) {
    size_t width = r->utf16 ? 2 : 1;
    for (size_t end = bytes.length / width * width; r->state != ENDED && end > searched;
         end -= width) {
        uint32_t last =
            r->utf16 ? utf16_unit_before(bytes, end, r->utf16) : (uint8_t)bytes.data[end - 1];
        if (last == '\n' || last == '\r' || last == '\0')
            return (span){bytes.data, end};
    }
    return (span){bytes.data, r->state == ENDED ? bytes.length : 0};
}

/* Adds `lines` to what is unread, less a byte-order mark if they `are_first`. */
static outcome add_lines(reader *r, span lines, bool are_first, work *w) {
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
    for (int marks = r->utf16 ? 2 : 1; are_first && marks > 0; marks--)
        span_skip(&r->unread, "\uFEFF");
    return work_after_writing(w, r->text.state);
}

/* Checks that `unread` is text and makes it UTF-8, which its first `known` bytes already are. */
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
        return OK;
    buffer decoded = {.budget = r->text.budget};
    buffer_append(&decoded, r->unread.data, known);
    outcome going = OK;
    while (added.length > 0 && (going = pace_allow(w, SETUP_MICROSECONDS)) == OK)
        utf8_take_lines(&decoded, &added, &r->charset);
    buffer_free(&r->text);
    r->text = decoded;
    r->unread = buffer_span(&r->text);
    return going == OK ? work_after_writing(w, decoded.state) : going;
}

static outcome read_more(reader *r, microseconds deadline, work *w) {
    size_t searched = r->partial.length;
    bool is_first = r->state == NO_LINE_YET;
    r->state = r->supply(&r->partial, deadline, r->supply_data, w);
    if (r->state == BROKEN)
        return FAILED;
    span bytes = buffer_span(&r->partial);
    if (is_first)
        r->utf16 = utf16_marked(bytes);
    span lines = whole_lines(r, bytes, searched);
    if (is_first && lines.length == 0 && r->state != ENDED)
        r->state = NO_LINE_YET;
    outcome added = add_lines(r, lines, is_first, w);
    keep_only(&r->partial, span_after(bytes, lines.length));
    return added;
}

/* Reads more input for a caller that will then scan all of `unread` again. To keep the total
 * linear, it goes on until that has doubled, or for as long as the scan would take. */
static outcome read_on(reader *r, microseconds first_deadline, work *w) {
    size_t before = r->unread.length;
    outcome read = read_more(r, first_deadline, w);
    microseconds deadline = clock_now() + (microseconds)(before / COPIED_BYTES_PER_MICROSECOND);
    while (read == OK && r->state == FLOWING && r->unread.length < 2 * before)
        read = read_more(r, deadline, w);
    return read;
}

outcome reader_begin(reader *r, span bytes, work *w) {
    r->unread = span_of("");
    r->state = r->supply ? NO_LINE_YET : ENDED;
    r->utf16 = utf16_marked(bytes);
    outcome read = add_lines(r, bytes, true, w);
    while (read == OK && !r->kind && !(r->kind = kind_of(r->unread, r->state == ENDED)))
        read = read_on(r, FOR_EVER, w);
    return read;
}

static outcome read_on_in_table(reader *r, bool only_if_ready, work *w) {
    size_t known = r->unread.length;
    outcome read = read_on(r, only_if_ready ? clock_now() : FOR_EVER, w);
    return read == OK ? decode_lines(r, known, w) : read;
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
        source->type->read(source, row, &a, w);
        found = arguments_complete(&a, w) == OK;
    }
    arguments_clear(&a);
    return found;
}

/* Reads until the table's header is settled. That may stand as late as the tenth row, but if the
 * writer pauses after a sound question, there is none, so that someone who types gets an answer. */
static outcome open_table(reader *r, rows *source, arguments *a, work *w) {
    outcome read = decode_lines(r, 0, w);
    while (read == OK) {
        outcome opened = table_open(source, a, r->unread, w);
        source->more_may_come = r->state != ENDED;
        bool is_asked =
            opened == OK && r->state != ENDED && !source->is_settled && has_question(source, a, w);
        if (r->state == ENDED || source->is_settled || (is_asked && r->state == PAUSED)) {
            r->unread = span_of("");
            return opened == OK && !r->supply ? table_count_rows(source, MAX_BATCH_ITEMS, w)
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
    bool is_sound = json_check(&r->json, &r->unread, r->state != ENDED, &w->problem);
    *values = span_trim(span_between(start, r->unread.data));
    return is_sound;
}

/* Whether the input is JSON Lines, the only JSON that is answered as it comes. */
static bool starts_with_line_of_objects(const reader *r, work *w) {
    span rest = span_trim(r->unread), line = span_cut(&rest, '\n');
    json_progress alone = r->json;
    return span_starts(line, "{") && json_check(&alone, &line, true, &w->problem) &&
           line.length == 0;
}

static outcome gather_json(reader *r, bool is_streamed, work *w) {
    microseconds pause = clock_now() + PAUSE;
    outcome read = OK;
    for (bool goes_on = r->state != ENDED; read == OK && goes_on; goes_on = r->state == FLOWING) {
        bool has_second_line = is_streamed && span_find(span_trim(r->unread), "\n");
        if (has_second_line && (r->awaits != AWAITS_IDS || r->unread.length >= MAX_BODY_BYTES))
            break;
        read = read_more(
            r,
            has_second_line || (is_streamed && r->awaits != AWAITS_SECOND_LINE) ? pause : FOR_EVER,
            w);
    }
    return read;
}

static outcome open_json(reader *r, rows *source, arguments *a, work *w) {
    r->json = (json_progress){r->kind == JSON_LINES_INPUT,
                              .most_items = r->supply ? SIZE_MAX : MAX_BATCH_ITEMS};
    bool is_streamed = r->supply && starts_with_line_of_objects(r, w);
    if (r->supply && gather_json(r, is_streamed, w) != OK)
        return FAILED;
    span values;
    if (!take_json(&values, r, w) && (!is_streamed || values.length == 0))
        return FAILED;
    const json_progress *json = &r->json;
    if (json->items == 1 && !json->is_list && !json->as_lines && reader_is_over(r))
        return json_read(a, values, false, w);
    if (!a->takes_batches)
        return refuse_batch(w);
    bool is_array = json->is_list && json->opener == '[';
    *source =
        json_rows(is_array ? json_inside(values) : values, json->opener == '{' && !json->as_lines);
    return OK;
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
        source->more_may_come = r->state != ENDED;
        r->unread = span_of("");
        return read;
    }
    bool is_sound = take_json(&source->unread, r, w);
    if (source->unread.length > 0)
        return OK;
    if (!is_sound)
        return FAILED;
    return r->state == ENDED ? OK : read_on(r, FOR_EVER, w);
}

outcome reader_decode(buffer *out, span bytes, const char *name, work *w) {
    reader r = {.kind = TABLE_INPUT, .parameter = name, .text.budget = out->budget};
    outcome read = reader_begin(&r, bytes, w);
    if (read == OK)
        read = decode_lines(&r, 0, w);
    if (read == OK)
        buffer_append(out, r.unread.data, r.unread.length);
    reader_free(&r);
    return read == OK ? work_after_writing(w, out->state) : read;
}
