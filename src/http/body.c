#include "http/body.h"

static span media_type(span content_type) {
    return span_trim(span_cut(&content_type, ';'));
}

static input_kind kind_of_label(span content_type) {
    span subtype = media_type(content_type);
    span_cut(&subtype, '/');
    span_skip(&subtype, "x-");
    if (span_is_any_case(subtype, "ndjson") || span_is_any_case(subtype, "jsonl") ||
        span_is_any_case(subtype, "jsonlines"))
        return JSON_LINES_INPUT;
    span name = span_cut(&subtype, '+');
    return span_is_any_case(subtype.length ? subtype : name, "json") ? JSON_INPUT : UNKNOWN_INPUT;
}

/* Advice for a body that fails as a form and was plainly meant as something else, or NULL. */
static const char *advice_on_form(span form) {
    if (span_find(form, "Content-Disposition"))
        return "a multipart form needs its own Content-Type, so let the client set that";
    const char *advice = advice_on_json(form);
    if (advice || (span_find(form, "=") && !span_starts_any_case(form, span_of("sep="))))
        return advice;
    static const char *const ENDINGS[] = {".json", ".ndjson", ".csv", ".tsv", ".txt"};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_find(form, ENDINGS[i]))
            return "to send a file with curl, put @ before its name, and use --data-binary";
    return "a table needs its line breaks, which curl -d removes, so use --data-binary @file";
}

static outcome read_form(arguments *a, span form, work *w) {
    outcome read = form_read(a, form, w);
    if (read != FAILED || w->problem.code != UNKNOWN_PARAMETER)
        return read;
    const char *advice = advice_on_form(form);
    if (advice)
        problem_add_advice(&w->problem, advice);
    return read;
}

static bool is_table(span text) {
    bool is_unlabelled_multipart =
        span_starts(text, "--") && span_find(text, "Content-Disposition");
    if (is_unlabelled_multipart || !span_has_any(text, "\r\n"))
        return false;
    span_skip_all(&text, " \t\r\n&");
    span word = text;
    span_skip_all(&text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_%");
    word.length -= text.length;
    return word.length > 0 ? !span_starts(text, "=") || span_is_any_case(word, "sep")
                           : text.length > 0;
}

static outcome begin_reading(body *b, upload sent, work *w) {
    span bytes = sent.contents, charset = span_of("");
    if (utf16_marked(bytes) && bytes.length > 2 && !memchr(bytes.data, '\0', bytes.length))
        return work_refuse(w, INVALID_JSON, NULL,
                           "the body is UTF-16 that has lost its zero bytes, as curl -d does to a "
                           "file; use --data-binary @file");
    header_attribute(&charset, sent.content_type, "charset");
    b->reader = (reader){.kind = kind_of_label(sent.content_type),
                         .charset = legacy_charset(charset),
                         .text.budget = b->bytes.budget};
    return reader_begin(&b->reader, bytes, w);
}

outcome body_read(rows *source, arguments *a, body *b, work *w) {
    upload sent = {b->content_type, buffer_span(&b->bytes)};
    bool is_multipart = span_is_any_case(media_type(b->content_type), "multipart/form-data") &&
                        span_trim(sent.contents).length > 0;
    outcome read = is_multipart ? multipart_read(&sent, a, b->content_type, sent.contents, w) : OK;
    if (read == OK && sent.contents.data)
        read = begin_reading(b, sent, w);
    if (read != OK || !sent.contents.data)
        return read;

    span content = span_trim(b->reader.unread);
    if (b->reader.kind == JSON_INPUT && content.length == 0)
        return b->follows_query ? OK
                                : work_refuse(w, INVALID_JSON, NULL,
                                              "the body is empty; send an object like {\"n\":10}");
    bool is_garbled = b->reader.utf16 && !utf8_is_valid(content);
    if (b->reader.kind == TABLE_INPUT && !is_multipart && !is_garbled &&
        !is_table(b->reader.unread))
        return read_form(a, content, w);
    return reader_open(&b->reader, source, a, w);
}
