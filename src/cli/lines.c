#include "cli/lines.h"

#include "question/input/rows.h"

#include <errno.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10 };

void lines_free(lines *l) {
    buffer_free(&l->text);
    buffer_free(&l->units);
    buffer_free(&l->partial);
}

static void keep_only(buffer *b, span end) {
    if (end.length > 0 && end.data != b->data)
        memmove(b->data, end.data, end.length);
    b->length = end.length;
}

/* A unit, or a pair of them, may be split between two reads. */
static void convert_units(lines *l) {
    span units = buffer_span(&l->units);
    size_t whole = l->has_ended ? units.length : units.length / 2 * 2;
    if (!l->has_ended && whole > 0 &&
        (units.data[whole - 1 - (l->order == UTF16_BIG)] & 0xFC) == 0xD8)
        whole -= 2;
    utf16_convert(&l->partial, (span){units.data, whole}, l->order);
    keep_only(&l->units, span_after(units, whole));
}

static void take_mark(lines *l) {
    span bytes = buffer_span(&l->partial);
    l->is_past_mark =
        bytes.length >= 2 || l->has_ended || bytes.length == 0 || !(bytes.data[0] & 0x80);
    l->order = utf16_take_mark(&bytes);
    if (l->order != NOT_UTF16) {
        buffer_append(&l->units, bytes.data, bytes.length);
        l->partial.length = 0;
    }
}

/* A table that is not UTF-8 is Windows-1252, which shows only in the lines that are not ASCII. */
static void add_lines(lines *l, span added) {
    if (l->kind == BLANK_SO_FAR) {
        span_skip(&added, "\uFEFF");
        span content = span_trim(added);
        if (content.length > 0)
            l->kind = content.data[0] == '{' || content.data[0] == '[' ? JSON_INPUT : TABLE_INPUT;
    }
    if (l->kind == TABLE_INPUT && !utf8_is_valid(added))
        windows_1252_convert(&l->text, added);
    else
        buffer_append(&l->text, added.data, added.length);
}

static outcome read_chunk(lines *l, terminal *t, work *w) {
    buffer *bytes = l->order == NOT_UTF16 ? &l->partial : &l->units;
    char *room = buffer_room(bytes, CHUNK_BYTES);
    if (!room)
        return work_after_writing(w, bytes->state);
    ssize_t count = -1;
    do {
        terminal_await_input(t, -1);
        count = read(STDIN_FILENO, room, CHUNK_BYTES);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    if (count < 0)
        return work_refuse(w, INVALID_PARAMETER, NULL, "cannot read the input: %s",
                           strerror(errno)); /* NOLINT(concurrency-mt-unsafe): one thread */
    bytes->length += (size_t)count;
    l->has_ended = count == 0;
    return DONE;
}

outcome lines_read(lines *l, span *unread, terminal *t, work *w) {
    size_t searched = l->is_past_mark ? l->partial.length : 0;
    outcome read = read_chunk(l, t, w);
    if (read != DONE)
        return read;
    if (!l->is_past_mark)
        take_mark(l);
    if (l->order != NOT_UTF16)
        convert_units(l);

    span bytes = buffer_span(&l->partial), whole = bytes;
    while (!l->has_ended && whole.length > searched && whole.data[whole.length - 1] != '\n' &&
           whole.data[whole.length - 1] != '\r')
        whole.length--;
    if (!l->has_ended && whole.length == searched)
        whole.length = 0;
    keep_only(&l->text, *unread);
    add_lines(l, whole);
    /* Not only the whole lines: a binary file may never end one. */
    read = l->kind != JSON_INPUT ? table_check_text(span_after(bytes, searched), w) : DONE;
    keep_only(&l->partial, span_after(bytes, whole.length));
    *unread = buffer_span(&l->text);
    buffer_inherit(&l->text, l->partial.state);
    buffer_inherit(&l->text, l->units.state);
    return read == DONE ? work_after_writing(w, l->text.state) : read;
}
