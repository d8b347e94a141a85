#include "fuzz/drive.h"

#include "routes/table.h"
#include "text/unicode.h"

#include <stdio.h>
#include <stdlib.h>

enum { POLLS_ALLOWED = 300, MAX_PICTURE_BYTES = 256 << 10 };

/* A deadline, and other jobs to give way to, that do not depend on a clock. */
static bool is_late(void *polls) {
    return ++*(int *)polls > POLLS_ALLOWED;
}

static bool should_yield(void *polls) {
    return ++*(int *)polls % 7 == 0;
}

static gs_status give_up(mpz_t prime, const mpz_t composite, void *data) {
    (void)prime, (void)composite, (void)data;
    return GS_STOPPED;
}

static void write_no_metrics(buffer *out, void *data) {
    (void)data;
    buffer_add(out, "\n");
}

/* A few digits of a map can ask for millions of values, whose tree would take a minute here. */
enum { MOST_PARSED_BYTES = 1 << 20 };

static bool is_json(const char *text) {
    if (strlen(text) > MOST_PARSED_BYTES)
        return text[0] == '{' || text[0] == '[';
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    bool is_parsed = parsed != NULL;
    cJSON_Delete(parsed);
    return is_parsed;
}

static bool is_json_object(const char *line) {
    return line[0] == '{' && is_json(line);
}

static bool is_printable(const char *line) {
    for (const char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            return false;
    return line[0] != '\0';
}

/* Whether every line ends, and passes the test. */
static bool has_lines(char *text, bool (*is_sound)(const char *line)) {
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        bool sound = is_sound(text);
        *end = '\n';
        if (!sound)
            return false;
    }
    return *text == '\0';
}

/* False if it is not quoted as RFC 4180 says, or if a spreadsheet would run it. */
static bool take_cell(span *text) {
    bool is_quoted = span_skip(text, "\"");
    if (span_starts(*text, "=") || span_starts(*text, "@"))
        return false;
    for (; text->length > 0; *text = span_after(*text, 1)) {
        if (!is_quoted && text->data[0] && strchr(",\"\r\n", text->data[0]))
            return true;
        if (span_skip(text, "\"") && !span_starts(*text, "\""))
            return true;
    }
    return false;
}

/* A header that ends with the error, and rows of its width. */
static bool is_csv(span text) {
    size_t width = 0;
    do {
        size_t cells = 0;
        span last;
        do {
            last = text;
            cells++;
            if (!take_cell(&text))
                return false;
        } while (span_skip(&text, ","));
        if (!span_skip(&text, "\r\n") || (width ? cells != width : !span_starts(last, "error\r\n")))
            return false;
        width = cells;
    } while (text.length > 0);
    return true;
}

static bool is_well_formed(const reply *r, buffer *body, bool is_answer) {
    const char *text = buffer_text(body), *type = r->headers[0].value;
    if (r->status == 500 || !utf8_is_valid(buffer_span(body)))
        return false;
    if (strstr(type, "csv")) /* which can carry an id's zero byte */
        return is_csv(buffer_span(body));
    if (strlen(text) != body->length)
        return false;
    if (strstr(type, "svg"))
        return body->length <= MAX_PICTURE_BYTES && !strstr(text, "nan") && !strstr(text, "inf");
    if (strstr(type, "ndjson"))
        return has_lines(body->data, is_json_object);
    if (strstr(type, "json"))
        return is_json(text);
    return !is_answer || has_lines(body->data, is_printable);
}

void drive(const char *target, const request_head *head, span body) {
    service s = {.cors_origin = "*",
                 .uploads.limit = 1 << 20,
                 .replies.limit = 32 << 20,
                 .write_metrics = write_no_metrics};
    exchange *e = exchange_new(&s, target);
    exchange_begin(e, head);
    exchange_receive(e, (span){body.data, body.length / 2});
    exchange_receive(e, span_after(body, body.length / 2));
    int polls = 0;
    outcome next = exchange_advance(e, NULL);
    while (next != DONE)
        next = exchange_advance(
            e, &(turn){.can_factor = next == NEEDS_FACTORING,
                       .context = {is_late, next == NEEDS_FACTORING ? give_up : NULL, &polls},
                       .should_yield = should_yield});

    const reply *r = exchange_reply(e);
    size_t count = 0;
    const span *parts = reply_parts(r, &count);
    buffer whole = {0};
    for (size_t i = 0; i < count; i++)
        buffer_append(&whole, parts[i].data, parts[i].length);
    size_t route = exchange_endpoint(e);
    bool sound = is_well_formed(r, &whole, route < OPERATION_COUNT && !OPERATIONS[route]->format);
    exchange_free(e);
    if (!sound || s.uploads.used > 0 || s.replies.used > 0) {
        fprintf(stderr, "%s gave %s\n", target, buffer_text(&whole));
        abort();
    }
    buffer_free(&whole);
}

void add_some_format(buffer *target, uint8_t choice) {
    static const char *const FORMATS[] = {"json", "jsonl", "csv", "text"};
    buffer_printf(target, "format=%s", FORMATS[choice % 4]);
}

void add_some_question(buffer *target, uint8_t choice) {
    static const char *const STARTS[] = {"/nmover?",
                                         "/walk?",
                                         "/walk?y=1&fields=id,exact&",
                                         "/coverage?n=8&",
                                         "/nmover/moves?limit=2&",
                                         "/nmover/route?n=5&",
                                         "/piece?",
                                         "/board/route?piece=knight&"};
    buffer_add(target, STARTS[choice / 4 % 8]);
    add_some_format(target, choice);
}

void add_some_path(buffer *target, uint8_t choice) {
    buffer_add(target, endpoint_label(choice % endpoint_count()));
}
