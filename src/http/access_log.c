#include "http/access_log.h"

#include "text/json_writer.h"
#include "text/unicode.h"

#include <netdb.h>
#include <stdio.h>

/* This keeps a line within what a pipe takes in one piece. */
enum { LOGGED_CHARACTERS = 256 };

static void add_untrusted(json_writer *json, const char *key, span text) {
    char safe[4 * LOGGED_CHARACTERS + 4];
    utf8_excerpt(safe, text, LOGGED_CHARACTERS);
    json_string(json, json->root, key, span_of(safe));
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

static void add_client(json_writer *json, int socket) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "";
    if (getpeername(socket, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, host, sizeof host, NULL, 0,
                    NI_NUMERICHOST);
    json_string(json, json->root, "client", span_of(host));
}

void access_log_write(const access_entry *entry) {
    json_writer json;
    json_begin(&json);
    add_time(&json);
    add_client(&json, entry->socket);
    add_untrusted(&json, "method", span_of(entry->method));
    add_untrusted(&json, "target", entry->target);
    json_count(&json, json.root, "status", entry->status);
    json_count(&json, json.root, "bytes", entry->bytes);
    json_count(&json, json.root, "microseconds", (unsigned long)entry->took);

    buffer line = {.data = NULL};
    json_end(&json, &line);
    buffer_add(&line, "\n");
    if (line.state == BUFFER_OK)
        fwrite(line.data, 1, line.length, stderr);
    buffer_free(&line);
}
