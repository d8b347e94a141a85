#include "http/access_log.h"

#include "text/json_writer.h"
#include "text/unicode.h"

#include <netdb.h>
#include <stdio.h>

/* These keep a line within what a pipe takes in one piece, even if every character is escaped. */
enum { METHOD_CHARACTERS = 32, ID_CHARACTERS = 128, MOST_CHARACTERS = 256 };

static void add_untrusted(json_writer *json, const char *key, span text, size_t characters) {
    char safe[4 * MOST_CHARACTERS + 4];
    utf8_excerpt(safe, text, characters);
    json_string(json, json->root, key, span_of(safe));
}

typedef struct {
    const char *name;
    buffer values;
} header_search;

/* Each proxy may add a line of its own, and together they mean one list. */
static enum MHD_Result join_lines(void *data, enum MHD_ValueKind kind, const char *name,
                                  const char *value) {
    (void)kind;
    header_search *search = data;
    if (value && strcasecmp(name, search->name) == 0)
        buffer_printf(&search->values, "%s%s", search->values.length > 0 ? ", " : "", value);
    return MHD_YES;
}

static void add_header(json_writer *json, const char *key, struct MHD_Connection *handle,
                       const char *name, size_t characters) {
    header_search search = {.name = name};
    MHD_get_connection_values(handle, MHD_HEADER_KIND, join_lines, &search);
    if (search.values.length > 0)
        add_untrusted(json, key, buffer_span(&search.values), characters);
    buffer_free(&search.values);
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
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "";
    if (getpeername(socket, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, host, sizeof host, NULL, 0,
                    NI_NUMERICHOST);
    json_string(json, json->root, "client", span_of(host));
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
