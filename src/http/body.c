#include "http/body.h"

#include "http/form.h"
#include "question/input/json_syntax.h"
#include "question/input/rows.h"
#include "question/limits.h"
#include "text/unicode.h"

/* A table can have a cell in every byte. */
enum { BYTES_PER_MICROSECOND = 64, TABLE_BYTES_PER_MICROSECOND = 8 };

/* What a Content-Type says, as far as it matters. */
typedef enum { UNLABELLED, JSON, JSON_LINES, MULTIPART } label;

static label label_of(span content_type) {
    span subtype = span_trim(span_cut(&content_type, ';'));
    if (span_is_any_case(subtype, "multipart/form-data"))
        return MULTIPART;
    span_cut(&subtype, '/');
    span_skip(&subtype, "x-");
    if (span_is_any_case(subtype, "ndjson") || span_is_any_case(subtype, "jsonl") ||
        span_is_any_case(subtype, "jsonlines"))
        return JSON_LINES;
    span name = span_cut(&subtype, '+');
    return span_is_any_case(subtype.length ? subtype : name, "json") ? JSON : UNLABELLED;
}

void body_free(body *b) {
    buffer_free(&b->bytes);
    buffer_free(&b->converted);
}

/* Makes `text` UTF-8 if it is UTF-16, and drops a byte-order mark. */
static outcome decode(span *text, body *b, work *w) {
    utf16_order order = utf16_take_mark(text);
    if (order != NOT_UTF16 && text->length > 0 && !memchr(text->data, '\0', text->length))
        return work_refuse(w, INVALID_JSON, NULL,
                           "the body is UTF-16 that has lost its zero bytes, as curl -d does to a "
                           "file; use --data-binary @file");
    b->converted.budget = b->bytes.budget;
    buffer_restart(&b->converted);
    if (order != NOT_UTF16) {
        utf16_convert(&b->converted, *text, order);
        *text = buffer_span(&b->converted);
    }
    span_skip(text, "\uFEFF");
    return work_after_writing(w, b->converted.state);
}

static outcome read_json(rows *source, arguments *a, span text, bool as_lines, work *w) {
    json_outline outline;
    if (!json_check(&outline, &w->problem, text, (json_rules){as_lines, MAX_BATCH_ITEMS, 1}))
        return FAILED;
    if (!outline.is_batch)
        return json_read(a, outline.items, w);
    *source = json_rows(outline.items);
    return DONE;
}

static outcome read_table(rows *source, arguments *a, span text, body *b, work *w) {
    bool is_utf8 = utf8_is_valid(text);
    if (!is_utf8 && b->converted.length > 0)
        return work_refuse(w, INVALID_PARAMETER, NULL,
                           "the table is not valid UTF-16; save it as UTF-8");
    outcome read = work_spend(w, text.length / TABLE_BYTES_PER_MICROSECOND);
    if (read == DONE)
        read = table_check_text(text, w);
    if (read == DONE && !is_utf8) {
        windows_1252_convert(&b->converted, text);
        text = buffer_span(&b->converted);
        read = work_after_writing(w, b->converted.state);
    }
    if (read == DONE)
        read = table_open(source, a, text, w);
    return read == DONE ? table_check_size(source, MAX_BATCH_ITEMS, w) : read;
}

/* For a body that fails as a form, if it was plainly meant as something else; or NULL. */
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

/* Also under a comment or a code fence, which the JSON reader then names. */
static bool starts_as_json(span text) {
    for (int line = 0; line < HEADER_ROWS; line++) {
        text = span_trim(text);
        if (!span_starts(text, "```") && !span_starts(text, "//") && !span_starts(text, "/*") &&
            !span_starts(text, "#"))
            break;
        span_cut(&text, '\n');
    }
    return span_starts(text, "{") || span_starts(text, "[");
}

static bool is_table(span text) {
    bool is_unlabelled_multipart =
        span_starts(text, "--") && span_find(text, "Content-Disposition");
    if (is_unlabelled_multipart || (!span_find(text, "\n") && !span_find(text, "\r")))
        return false;
    span_skip_all(&text, " \t\r\n&");
    span word = text;
    span_skip_all(&text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_%");
    word.length -= text.length;
    return word.length > 0 ? !span_starts(text, "=") || span_is_any_case(word, "sep")
                           : text.length > 0;
}

outcome body_read(rows *source, arguments *a, body *b, work *w) {
    upload sent = {b->content_type, buffer_span(&b->bytes)};
    bool is_multipart =
        label_of(b->content_type) == MULTIPART && span_trim(sent.contents).length > 0;
    outcome read = work_spend(w, b->bytes.length / BYTES_PER_MICROSECOND);
    if (read == DONE && is_multipart)
        read = multipart_read(&sent, a, b->content_type, buffer_span(&b->bytes), w);
    if (read == DONE && sent.contents.data)
        read = decode(&sent.contents, b, w);
    if (read != DONE || !sent.contents.data)
        return read;

    span text = sent.contents, content = span_trim(text);
    label kind = label_of(sent.content_type);
    if (kind == JSON && content.length == 0 && b->follows_query)
        return DONE;
    if (kind == JSON || kind == JSON_LINES || starts_as_json(content))
        return read_json(source, a, text, kind == JSON_LINES, w);
    return is_multipart || is_table(text) ? read_table(source, a, text, b, w)
                                          : read_form(a, content, w);
}
