#include "http/body.h"

#include "text/file_name.h"

static span media_type(span content_type) {
    return span_trim(span_cut(&content_type, ';'));
}

/* BLANK_INPUT unless the label says JSON. */
static input_kind kind_of_label(span content_type) {
    span subtype = media_type(content_type);
    span_cut(&subtype, '/');
    span_skip(&subtype, "x-");
    if (span_is_any_case(subtype, "ndjson") || span_is_any_case(subtype, "jsonl") ||
        span_is_any_case(subtype, "jsonlines"))
        return JSON_LINES_INPUT;
    span name = span_cut(&subtype, '+');
    return span_is_any_case(subtype.length ? subtype : name, "json") ? JSON_INPUT : BLANK_INPUT;
}

/* Advice for a body that fails as a form and was plainly meant as something else, or NULL. */
static const char *advice_on_form(span form) {
    if (span_find(form, "Content-Disposition"))
        return "a multipart form needs its own Content-Type, so let the client set that";
    const char *advice = advice_on_json(form);
    if (advice || (span_find(form, "=") && !span_starts_any_case(form, span_of("sep="))))
        return advice;
    if (looks_like_file_name(form, "0123456789"))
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

/* Takes the name and the = with which a form would start. It is empty if there is none. */
static span take_first_name(span *text) {
    span_skip_all(text, " \t\r\n&");
    span name = *text;
    span_skip_all(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_%");
    name.length = span_skip(text, "=") ? name.length - text->length - 1 : 0;
    return name;
}

/* A case may start as a form does, like n=8 x=4 43.28, but it never holds an &. */
static bool is_form_among_cases(span name, span rest, arguments *a) {
    if (span_has_any(span_take_line(&(span){rest.data, rest.length}), "&") ||
        !span_has_any(rest, " \t\r\n"))
        return true;
    const argument *slot = arguments_find(a, name);
    bool may_start_case = slot && slot->rule->part == CASE_QUESTION && !arguments_by_name(a);
    return arguments_have(a, name) && !may_start_case;
}

/* Whether text that could be rows of that kind is a form instead. */
static bool is_form(span text, input_kind rows_kind, arguments *a) {
    if (span_starts(text, "--") && span_find(text, "Content-Disposition"))
        return true; /* a multipart one that has lost its label */
    span rest = text, name = take_first_name(&rest);
    if (rows_kind == CASES_INPUT)
        return name.length > 0 && is_form_among_cases(name, rest, a);
    return !span_has_any(text, "\r\n") || (name.length > 0 && !span_is_any_case(name, "sep"));
}

/* Begins to read what was `sent`, and finds its kind by its label or else by its first lines. An
 * uploaded file is never a form. */
static outcome find_kind(input_kind *kind, arguments *a, reader *r, upload sent, bool is_file,
                         work *w) {
    span bytes = sent.contents;
    if (has_utf16_mark(bytes) && bytes.length > 2 && !memchr(bytes.data, '\0', bytes.length))
        return work_refuse(w, INVALID_JSON, NULL,
                           "the body is UTF-16 that has lost its zero bytes, as curl -d does to a "
                           "file; use --data-binary @file");
    *kind = kind_of_label(sent.content_type);
    outcome read = reader_begin(r, bytes, w);
    if (read != OK || *kind != BLANK_INPUT)
        return read;
    read = rows_find_kind(kind, a, r, w);
    if (*kind == BLANK_INPUT)
        *kind = !is_file ? FORM_INPUT : arguments_take_cases(a) ? CASES_INPUT : TABLE_INPUT;
    else if (*kind != JSON_INPUT && !is_file && is_form(r->lines, *kind, a))
        *kind = FORM_INPUT;
    return read;
}

/* curl -d makes 1058 of the lines 10, 5 and 8. */
static bool may_have_lost_lines(span text) {
    span rest = span_trim(text);
    return rest.length > 0 && !span_has_any(text, "\r\n") && !span_starts(rest, "{") &&
           !span_starts(rest, "[") && !span_has_any(rest, " \t");
}

static outcome read_rows(question *q, reader *r, input_kind kind, span content_type) {
    span charset = span_of("");
    header_attribute(&charset, content_type, "charset");
    outcome read = reader_use_charset(r, charset, &q->work);
    return read == OK ? question_take_input(q, r, kind) : read;
}

outcome body_read(question *q, body *b) {
    work *w = &q->work;
    upload sent = {b->content_type, buffer_span(&b->bytes)};
    bool is_multipart = span_is_any_case(media_type(b->content_type), "multipart/form-data") &&
                        span_trim(sent.contents).length > 0;
    outcome read =
        is_multipart ? multipart_read(&sent, &q->arguments, b->content_type, sent.contents, w) : OK;
    if (read != OK || !sent.contents.data)
        return read;
    reader *r = &b->reader;
    *r = (reader){.text.budget = b->bytes.budget};
    input_kind kind = BLANK_INPUT;
    read = find_kind(&kind, &q->arguments, r, sent, is_multipart, w);
    if (read != OK)
        return read;

    span content = span_trim(r->lines);
    if (kind == JSON_INPUT && content.length == 0)
        return b->follows_query ? OK
                                : work_refuse(w, INVALID_JSON, NULL,
                                              "the body is empty; send an object like {\"n\":10}");
    if (kind == JSON_LINES_INPUT && !is_multipart && may_have_lost_lines(r->lines))
        return work_refuse(
            w, INVALID_PARAMETER, NULL,
            "the body is one value with no line break, which is what curl -d makes "
            "of many lines; use --data-binary @file, and end each line with a break");
    if (kind == JSON_INPUT || kind == JSON_LINES_INPUT)
        return question_take_input(q, r, kind);
    if (kind != FORM_INPUT)
        return read_rows(q, r, kind, sent.content_type);
    read = r->decoder.converter ? reader_check(r, r->lines, w) : OK;
    return read == OK ? read_form(&q->arguments, content, w) : read;
}
