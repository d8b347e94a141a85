#include "http/client.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    FILE *stream;
    char *text;
    size_t length;
} capture;

static char *end_capture(capture *c) {
    fclose(c->stream);
    char *text = memcpy(kept(c->length + 1), c->text, c->length);
    free(c->text);
    return text;
}

response *send_request(request r) {
    static CURL *volatile curl; /* kept, and with it the connection */
    if (!curl)
        curl = curl_easy_init();
    capture head, body;
    head.stream = open_memstream(&head.text, &head.length);
    body.stream = open_memstream(&body.text, &body.length);
    struct curl_slist *headers = NULL;
    for (size_t i = 0; i < COUNT_OF(r.headers) && r.headers[i]; i++)
        headers = curl_slist_append(headers, r.headers[i]);

    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, text_of("http://127.0.0.1:%d/", server_port));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_REQUEST_TARGET, r.target);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, r.method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(r.method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head.stream);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body.stream);
    if (r.body) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, r.body);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)(r.length ? r.length : strlen(r.body)));
    }
    response *result = kept(sizeof *result);
    if (curl_easy_perform(curl) == CURLE_OK)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &result->status);
    curl_easy_getinfo(curl, CURLINFO_NUM_CONNECTS, &result->new_connections);
    curl_slist_free_all(headers);
    result->head = end_capture(&head);
    result->body = end_capture(&body);
    result->length = body.length;
    return result;
}

response *get(const char *target) {
    return send_request((request){.method = "GET", .target = target});
}

response *post(const char *target, const char *content_type, const char *body) {
    return send_request(
        (request){"POST", target, {text_of("Content-Type: %s", content_type)}, body, 0});
}

const char *header_of(const response *r, const char *name) {
    const char *line = strcasestr(r->head, text_of("\n%s: ", name));
    const char *value = line ? line + strlen(name) + 3 : "";
    return text_of("%.*s", (int)strcspn(value, "\r"), value);
}

const char *field_of(response *r, const char *path) {
    if (!r->json)
        r->json = cJSON_ParseWithOpts(r->body, NULL, true);
    expect(r->json, "not JSON: %ld %s", r->status, r->body);
    const cJSON *node = r->json;
    for (char *rest = text_of("%s", path); rest && node;) {
        const char *key = strsep(&rest, ".");
        node = cJSON_IsArray(node) ? cJSON_GetArrayItem(node, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(node, key);
    }
    if (!node || cJSON_IsString(node))
        return node ? node->valuestring : "";
    char *printed = cJSON_PrintUnformatted(node), *text = text_of("%s", printed);
    free(printed);
    return text;
}

long metric(const char *series) {
    const char *start = text_of("\ngridsolve_%s ", series),
               *line = strstr(get("/metrics")->body, start);
    return line ? strtol(line + strlen(start), NULL, 10) : 0;
}

static bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

void expect_problem(response *r, long status, const char *code, const char *parameter,
                    const char *hint) {
    expect(r->status == status && same(field_of(r, "status"), text_of("%ld", status)) &&
               same(field_of(r, "code"), code) && same(field_of(r, "parameter"), parameter) &&
               *field_of(r, "title") && strstr(field_of(r, "detail"), hint),
           "wanted %ld %s on \"%s\" with \"%s\", got %ld %s", status, code, parameter, hint,
           r->status, r->body);
    expect(same(header_of(r, "Content-Type"), "application/problem+json") &&
               same(header_of(r, "Cache-Control"), "no-store") &&
               same(header_of(r, "Access-Control-Allow-Origin"), "*") &&
               same(header_of(r, "X-Content-Type-Options"), "nosniff") &&
               (status == 503) == (*header_of(r, "Retry-After") != '\0'),
           "%s", r->head);
}

bool send_text(int socket, const char *text) {
    return send(socket, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

int open_with(const char *text) {
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server_port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    expect(connect(fd, (struct sockaddr *)&address, sizeof address) == 0, "cannot connect");
    send_text(fd, text);
    return fd;
}

int open_get(const char *target) {
    return open_with(text_of("GET %s HTTP/1.1\r\nHost: test\r\n\r\n", target));
}

int open_post(const char *target, const char *body) {
    int fd = open_with(text_of("POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %zu\r\n\r\n",
                               target, strlen(body)));
    send_text(fd, body);
    return fd;
}

void hang_up(int socket) {
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    close(socket);
}

bool has_news(int socket) {
    return poll(&(struct pollfd){socket, POLLIN, 0}, 1, 0) > 0;
}

bool is_closed(int socket) {
    return poll(&(struct pollfd){socket, POLLRDHUP, 0}, 1, 0) > 0;
}

response *finish_reply(int socket) {
    enum { HEAD_BYTES = 2048 };
    response *r = kept(sizeof *r);
    do {
        r->head = kept(HEAD_BYTES);
        for (size_t i = 0; i < HEAD_BYTES - 1 && !strstr(r->head, "\r\n\r\n"); i++)
            if (recv(socket, r->head + i, 1, 0) != 1)
                break;
        r->status = strtol(r->head + strlen("HTTP/1.1"), NULL, 10);
    } while (r->status == 100);
    r->length = strtoul(header_of(r, "Content-Length"), NULL, 10);
    r->body = kept(r->length + 1);
    if (r->length > 0 && recv(socket, r->body, r->length, MSG_WAITALL) != (ssize_t)r->length)
        r->status = 0;
    close(socket);
    return r;
}

const char *semiprime(unsigned long bits, unsigned long residue_mod_4) {
    mpz_t p, q;
    mpz_inits(p, q, NULL);
    random_prime(p, bits, residue_mod_4);
    random_prime(q, bits, residue_mod_4);
    mpz_mul(p, p, q);
    const char *text = text_of("%Zd", p);
    mpz_clears(p, q, NULL);
    return text;
}

char *array_of(const char *item, size_t count) {
    return text_of("[%s%s]", repeated(text_of("%s,", item), count - 1), item);
}
