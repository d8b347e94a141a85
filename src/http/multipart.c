/* Reads a multipart form. libmicrohttpd's reader needs a connection, which an exchange lacks. */
#include "http/body.h"

enum { MAX_BOUNDARY_BYTES = 200 };

static span take_line(span *text) {
    span line = span_cut(text, '\n');
    line.length -= line.length > 0 && line.data[line.length - 1] == '\r';
    return line;
}

bool header_attribute(span *value, span header, const char *name) {
    span_cut(&header, ';');
    while (header.length > 0) {
        bool is_wanted = span_is_any_case(span_trim(span_cut(&header, '=')), name);
        header = span_trim(header);
        bool is_quoted = span_skip(&header, "\"");
        span found = is_quoted ? span_cut(&header, '"') : span_trim(span_cut(&header, ';'));
        if (is_quoted)
            span_cut(&header, ';');
        if (is_wanted) {
            *value = found;
            return true;
        }
    }
    return false;
}

/* Takes what stands before the next line that is a boundary, and that line. */
static bool take_part(span *part, bool *is_last, span *text, span boundary) {
    *part = (span){text->data, 0};
    while (text->length > 0) {
        span line = take_line(text), rest = line;
        if (span_skip(&rest, "--") && rest.length >= boundary.length &&
            span_equals((span){rest.data, boundary.length}, boundary)) {
            rest = span_after(rest, boundary.length);
            *is_last = span_skip(&rest, "--");
            if (span_trim(rest).length == 0)
                return true;
        }
        *part = span_between(part->data, line.data + line.length);
    }
    return false;
}

static outcome refuse(work *w, const char *cause) {
    return work_refuse(w, INVALID_PARAMETER, NULL, "the multipart form cannot be read: %s", cause);
}

static outcome read_part(upload *file, arguments *a, span part, work *w) {
    span disposition = span_of(""), content_type = span_of(""), file_name = span_of("");
    for (span line; (line = take_line(&part)).length > 0;) {
        span name = span_trim(span_cut(&line, ':'));
        if (span_is_any_case(name, "Content-Disposition"))
            disposition = line;
        if (span_is_any_case(name, "Content-Type"))
            content_type = line;
    }
    entry e = {.name = span_of(""), .value = part, .kind = ENTRY_TEXT};
    bool has_name = header_attribute(&e.name, disposition, "name");
    if (header_attribute(&file_name, disposition, "filename") ||
        header_attribute(&file_name, disposition, "filename*") ||
        span_is_any_case(e.name, "file")) {
        if (file_name.length + part.length == 0) /* a browser's, where no file was chosen */
            return OK;
        if (file->contents.data)
            return refuse(
                w, "it may hold only one file; send a map as a field, as curl -F 'map=<file' does");
        *file = (upload){content_type, part};
        return OK;
    }
    if (!has_name)
        return refuse(w, "a part has no name in its Content-Disposition");
    /* RFC 7578 has this name the charset of the other fields, which have to be UTF-8 anyway. */
    if (span_is_any_case(e.name, "_charset_"))
        return OK;
    /* A browser also sends the boxes that were left empty, where the file may have a column. */
    argument *left_empty = part.length == 0 ? arguments_find(a, e.name) : NULL;
    if (left_empty)
        left_empty->is_empty = true;
    else
        arguments_add(a, &e, w);
    return a->state;
}

outcome multipart_read(upload *file, arguments *a, span content_type, span text, work *w) {
    *file = (upload){.contents.data = NULL};
    span boundary, part = text;
    /* A script that sets the Content-Type itself leaves out the boundary, but the body shows it. */
    if (!header_attribute(&boundary, content_type, "boundary")) {
        boundary = take_line(&part);
        span_skip(&boundary, "--");
    }
    bool is_last = false;
    if (boundary.length > MAX_BOUNDARY_BYTES || !take_part(&part, &is_last, &text, boundary))
        return refuse(w, "its boundary is not in it; with curl, use -F and set no Content-Type");
    outcome read = OK;
    while (read == OK && !is_last)
        read = take_part(&part, &is_last, &text, boundary)
                   ? read_part(file, a, part, w)
                   : refuse(w, "it ends before its last boundary");
    return read;
}
