#include "http/access_log.h"

#include "http/sender.h"
#include "text/json_writer.h"
#include "text/unicode.h"

#include <stdio.h>

/* These keep a line within what a pipe takes in one piece, even if every character is escaped. */
enum { METHOD_CHARACTERS = 32, ID_CHARACTERS = 128, MOST_CHARACTERS = 256 };

static void add_untrusted(json_writer *json, const char *key, span text, size_t characters) {
    char safe[4 * MOST_CHARACTERS + 4];
    utf8_excerpt(safe, text, characters);
    json_string(json, json->root, key, span_of(safe));
}

static void add_header(json_writer *json, const char *key, struct MHD_Connection *handle,
                       const char *name, size_t characters) {
    buffer values = {.data = NULL};
    sender_header(&values, handle, name);
    if (values.length > 0)
        add_untrusted(json, key, buffer_span(&values), characters);
    buffer_free(&values);
}

static void add_time(json_writer *json) {
    struct timespec now;
    struct tm parts;
    char seconds[sizeof "2000-01-01T00:00:00"], text[64];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(text, sizeof text, "%s.%03ldZ", seconds, now.tv_nsec / 1000000);
    json_string(json, json->root, "time", span_of(text));
}

static void add_client(json_writer *json, struct MHD_Connection *handle) {
    buffer address = {.data = NULL};
    sender_address(&address, handle);
    json_string(json, json->root, "client", buffer_span(&address));
    buffer_free(&address);
}

void access_log_write(const access_entry *entry) {
    json_writer json = json_begin(cJSON_CreateObject());
    add_time(&json);
    add_client(&json, entry->handle);
    add_untrusted(&json, "method", span_of(entry->method), METHOD_CHARACTERS);
    add_untrusted(&json, "target", entry->target, MOST_CHARACTERS);
    json_count(&json, json.root, "status", entry->status);
    json_count(&json, json.root, "bytes", entry->bytes);
    json_count(&json, json.root, "microseconds", (unsigned long)entry->took);
    add_header(&json, "request_id", entry->handle, "X-Request-Id", ID_CHARACTERS);
    add_header(&json, "forwarded_for", entry->handle, "X-Forwarded-For", MOST_CHARACTERS);

    buffer line = {.data = NULL};
    json_end(&json, &line);
    buffer_add(&line, "\n");
    if (line.state == BUFFER_OK)
        fwrite(line.data, 1, line.length, stderr);
    buffer_free(&line);
}
