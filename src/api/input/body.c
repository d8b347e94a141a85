#include "api/input/body.h"

#include "api/input/form.h"
#include "api/input/json_reader.h"
#include "api/input/json_syntax.h"
#include "text/unicode.h"

enum { BYTES_PER_MICROSECOND = 64 };

body_label body_label_of(const char *content_type) {
    span rest = span_of(content_type ? content_type : "");
    span subtype = span_trim(span_cut(&rest, ';'));
    span_cut(&subtype, '/');
    span_skip(&subtype, "x-");
    if (span_is_any_case(subtype, "ndjson") || span_is_any_case(subtype, "jsonl") ||
        span_is_any_case(subtype, "jsonlines"))
        return BODY_JSON_LINES;
    span name = span_cut(&subtype, '+');
    return span_is_any_case(subtype.length ? subtype : name, "json") ? BODY_JSON : BODY_UNLABELLED;
}

static bool is_utf16_without_zeros(span bytes) {
    return (span_skip(&bytes, "\xFF\xFE") || span_skip(&bytes, "\xFE\xFF")) && bytes.length > 0 &&
           !memchr(bytes.data, '\0', bytes.length);
}

/* Sets `text` to the body as UTF-8 without a byte-order mark. */
static outcome decode(span *text, buffer *bytes, work *w) {
    if (is_utf16_without_zeros(buffer_span(bytes)))
        return work_refuse(w, INVALID_JSON, NULL,
                           "the body is UTF-16 that has lost its zero bytes, as curl -d does to a "
                           "file; use --data-binary @file");
    buffer converted = {.budget = bytes->budget};
    if (utf16_convert(&converted, buffer_span(bytes))) {
        buffer_free(bytes);
        *bytes = converted;
    }
    *text = buffer_span(bytes);
    span_skip(text, "\uFEFF");
    return work_after_writing(w, bytes->state);
}

static outcome read_json(rows *source, arguments *a, span text, bool as_lines, work *w) {
    json_outline outline;
    if (!json_check(&outline, &w->problem, text, as_lines))
        return FAILED;
    if (!outline.is_batch)
        return json_read(a, outline.items, w);
    *source = json_rows(outline.items);
    return DONE;
}

outcome body_read(rows *source, arguments *a, body *b, work *w) {
    span text = span_of("");
    outcome ready = work_spend(w, b->bytes.length / BYTES_PER_MICROSECOND);
    if (ready == DONE)
        ready = decode(&text, &b->bytes, w);
    if (ready != DONE)
        return ready;

    span content = span_trim(text);
    bool looks_like_json = span_starts(content, "{") || span_starts(content, "[");
    if (b->label == BODY_UNLABELLED && !looks_like_json)
        return form_read(a, content, w);
    if (b->label == BODY_JSON && content.length == 0 && b->follows_query)
        return DONE;
    return read_json(source, a, text, b->label == BODY_JSON_LINES, w);
}
