#include "fuzz/drive.h"

#include "api/table.h"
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

static bool is_well_formed(const reply *r, buffer *body) {
    const char *text = buffer_text(body), *type = r->headers[0].value;
    if (r->status == 500 || strlen(text) != body->length || !utf8_is_valid(buffer_span(body)))
        return false;
    if (strstr(type, "svg"))
        return body->length <= MAX_PICTURE_BYTES && !strstr(text, "nan") && !strstr(text, "inf");
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    bool is_json = parsed != NULL;
    cJSON_Delete(parsed);
    return is_json || !strstr(type, "json");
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
    bool sound = is_well_formed(r, &whole);
    exchange_free(e);
    if (!sound || s.uploads.used > 0 || s.replies.used > 0) {
        fprintf(stderr, "%s gave %s\n", target, buffer_text(&whole));
        abort();
    }
    buffer_free(&whole);
}

void add_some_path(buffer *target, uint8_t choice) {
    buffer_add(target, OPERATIONS[choice % OPERATION_COUNT]->path);
}
