#include "question/input/reader.h"

#include "question/limits.h"

#include <errno.h>

enum { MARK_BYTES = 2 };

void reader_free(reader *r) {
    decoder_close(&r->decoder);
    buffer_free(&r->bytes);
    buffer_free(&r->text);
}

static outcome open_decoder(reader *r, span charset, work *w) {
    outcome allowed = pace_allow(w, SETUP_MICROSECONDS);
    if (allowed != OK || decoder_open(&r->decoder, charset))
        return allowed;
    if (errno == ENOMEM)
        return work_after(w, GS_NO_MEMORY);
    return work_refuse(w, INVALID_PARAMETER, r->parameter,
                       "the charset \"%s\" is unknown, so line 1 cannot be read; " ADVICE_ON_TEXT,
                       excerpt_of(charset).text);
}

/* Moves `bytes` to `text`, but for the start of a character whose rest has yet to come. */
static outcome decode(reader *r, span *bytes, work *w) {
    if (!r->decoder.converter) {
        buffer_append(&r->text, bytes->data, bytes->length);
        *bytes = span_after(*bytes, bytes->length);
    } else if (!decoder_convert(&r->decoder, &r->text, bytes, r->has_ended)) {
        /* This is not UTF-8, so it is refused in its turn, after the lines before it. */
        buffer_add(&r->text, "\xFF");
        r->has_ended = true;
    }
    if (r->text.state == BUFFER_TOO_LARGE)
        return work_refuse(w, LIMIT_EXCEEDED, r->parameter,
                           "the text is too long once it is converted to UTF-8; send it in parts");
    return work_after_writing(w, r->text.state);
}

static outcome decode_whole(reader *r, span charset, work *w) {
    span bytes = r->lines;
    outcome read = open_decoder(r, charset, w);
    if (read == OK)
        read = decode(r, &bytes, w);
    r->lines = buffer_span(&r->text);
    return read;
}

/* Drops all of `b` that stands before `end`. */
static void keep_only(buffer *b, span end) {
    if (end.length > 0 && end.data != b->data)
        memmove(b->data, end.data, end.length);
    b->length = end.length;
}

static bool is_full(const reader *r) {
    return r->text.length > MAX_FILE_BYTES;
}

static outcome fetch(reader *r, work *w) {
    if (is_full(r))
        return work_refuse(w, LIMIT_EXCEEDED, NULL,
                           "one row of the input, or one JSON array, may have at most %d MiB; is a "
                           "line break, a quote or a bracket missing?",
                           MAX_FILE_BYTES >> 20);
    outcome got = r->supply(&r->bytes, MAX_FILE_BYTES + 1 - r->text.length, r->supply_data, w);
    r->has_ended = got == DONE;
    return got == DONE ? OK : got;
}

/* Decodes what has been fetched, and makes `lines` reach to the last line end. A zero byte ends a
 * line too, since a binary file may have no other end. */
static outcome add_lines(reader *r, work *w) {
    size_t searched = r->text.length;
    span bytes = buffer_span(&r->bytes);
    outcome read = decode(r, &bytes, w);
    keep_only(&r->bytes, bytes);
    span text = buffer_span(&r->text);
    while (!r->has_ended && text.length > searched && !is_line_end(text.data[text.length - 1]) &&
           text.data[text.length - 1] != '\0')
        text.length--;
    r->lines =
        (span){text.data, r->has_ended || text.length > searched ? text.length : r->lines.length};
    return read;
}

/* The lines that end in `text`, which follows the character `before`. */
static size_t count_lines(span text, char before) {
    size_t count =
        text.length > 0 && is_line_end(text.data[0]) && !(before == '\r' && text.data[0] == '\n');
    for (size_t i = 1; i < text.length; i++)
        count += (size_t)((text.data[i] == '\r') |
                          ((text.data[i] == '\n') & (text.data[i - 1] != '\r')));
    return count;
}

static void drop_before(reader *r, span unread) {
    span text = buffer_span(&r->text), dropped = span_between(text.data, unread.data);
    r->dropped_lines += count_lines(dropped, r->last_dropped);
    if (dropped.length > 0)
        r->last_dropped = unread.data[-1];
    keep_only(&r->text, span_after(text, dropped.length));
    r->lines = (span){text.data, unread.length};
}

outcome reader_more(reader *r, span *unread, work *w) {
    drop_before(r, *unread);
    /* The caller will scan what is unread again, so a long text has to double to keep that linear.
     */
    size_t held = unread->length, wanted = held > MAX_BODY_BYTES ? 2 * held : held + 1;
    outcome read = OK;
    while (read == OK && !r->has_ended && r->lines.length < wanted &&
           !(is_full(r) && r->lines.length > held)) {
        read = fetch(r, w);
        if (read == OK)
            read = add_lines(r, w);
    }
    *unread = r->lines;
    return read;
}

static outcome begin_stream(reader *r, work *w) {
    outcome read = OK;
    while (read == OK && !r->has_ended && r->bytes.length < MARK_BYTES)
        read = fetch(r, w);
    if (read == OK && has_utf16_mark(buffer_span(&r->bytes)))
        read = open_decoder(r, span_of("UTF-16"), w);
    if (read == OK)
        read = add_lines(r, w);
    return read == OK && r->lines.length == 0 ? reader_more(r, &r->lines, w) : read;
}

outcome reader_begin(reader *r, span bytes, work *w) {
    r->lines = bytes;
    r->has_ended = !r->supply;
    outcome read = r->supply               ? begin_stream(r, w)
                   : has_utf16_mark(bytes) ? decode_whole(r, span_of("UTF-16"), w)
                                           : OK;
    r->has_mark = span_skip(&r->lines, "\uFEFF") || r->decoder.converter;
    return read;
}

outcome reader_use_charset(reader *r, span charset, work *w) {
    bool is_known = r->has_mark || charset.length == 0 || span_is_any_case(charset, "utf-8");
    return is_known ? OK : decode_whole(r, charset, w);
}

outcome reader_peek(span *line, reader *r, size_t *place, work *w) {
    span rest = span_after(r->lines, *place);
    for (span_skip_to_next_line(&rest); rest.length == 0 && !r->has_ended;
         span_skip_to_next_line(&rest)) {
        size_t searched = r->lines.length;
        outcome read = reader_more(r, &r->lines, w);
        if (read != OK)
            return read;
        rest = span_after(r->lines, searched);
    }
    *line = span_take_line(&rest);
    *place = r->lines.length - rest.length;
    return OK;
}

outcome reader_check(const reader *r, span part, work *w) {
    const char *fault = utf8_find_fault(part);
    if (!fault && !memchr(part.data, '\0', part.length))
        return OK;
    const char *what = r->parameter ? r->parameter : "the table";
    span rest = span_between(fault ? fault : part.data, part.data + part.length);
    span line = fault ? span_take_line(&rest) : part;
    if (memchr(part.data, '\0', (size_t)(line.data - part.data) + line.length))
        return work_refuse(w, INVALID_PARAMETER, r->parameter,
                           "%s has a zero byte, as a workbook or a compressed file does; save it "
                           "as %s, in UTF-8 or in UTF-16 with a byte-order mark",
                           what, r->parameter ? "text" : "CSV");
    size_t number =
        r->dropped_lines + count_lines(span_between(r->lines.data, fault), r->last_dropped) + 1;
    return work_refuse(w, INVALID_PARAMETER, r->parameter,
                       "line %zu of %s is not valid %s; " ADVICE_ON_TEXT, number, what,
                       r->decoder.converter ? r->decoder.charset : "UTF-8");
}

outcome reader_decode(buffer *out, span bytes, const char *name, work *w) {
    reader r = {.parameter = name, .text.budget = out->budget};
    outcome read = reader_begin(&r, bytes, w);
    if (read == OK)
        read = reader_check(&r, r.lines, w);
    if (read == OK)
        buffer_append(out, r.lines.data, r.lines.length);
    reader_free(&r);
    return read == OK ? work_after_writing(w, out->state) : read;
}
