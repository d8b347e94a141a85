#include "http/pages.h"
#include "gridsolve/version.h"
#include "routes/table.h"

static void send_routes(reply *r);

static void send_index(reply *r, const page_request *request) {
    if (request->wants_html)
        files_send_playground(r);
    else
        send_routes(r);
    reply_vary(r, "Accept");
}

static void send_health(reply *r, const page_request *request) {
    bool draining = atomic_load(&request->service->draining);
    json_writer json = json_begin(cJSON_CreateObject());
    json_lasting_string(&json, json.root, "status", draining ? "draining" : "ok");
    json_lasting_string(&json, json.root, "version", GS_VERSION);
    reply_json(r, draining ? 503 : 200, &json, "no-store");
}

static void send_metrics(reply *r, const page_request *request) {
    request->service->write_metrics(&r->text, request->service->metrics_data);
    reply_finish(r, 200, "text/plain; version=0.0.4; charset=utf-8", "no-store");
}

enum { INDEX, OPENAPI, HEALTH, METRICS, WEB_FILES, PAGE_COUNT };

static const struct {
    const char *path, *summary;
    void (*send)(reply *r, const page_request *request);
} PAGES[PAGE_COUNT] = {
    [INDEX] = {"/", "This index, or the playground in a browser", send_index},
    [OPENAPI] = {"/openapi.yaml", "The OpenAPI description", files_send},
    [HEALTH] = {"/healthz", "Whether the server takes requests", send_health},
    [METRICS] = {"/metrics", "Metrics for Prometheus", send_metrics},
    [WEB_FILES] = {"/web", NULL, files_send},
};

static void list_route(json_writer *json, cJSON *routes, const char *path, const char *summary,
                       const char *example) {
    cJSON *route = json_object(json, routes, NULL);
    json_lasting_string(json, route, "path", path);
    json_lasting_string(json, route, "summary", summary);
    json_lasting_string(json, route, "example", example);
}

static void send_routes(reply *r) {
    json_writer json = json_begin(cJSON_CreateObject());
    json_lasting_string(&json, json.root, "name", "gridsolve");
    json_lasting_string(&json, json.root, "version", GS_VERSION);
    cJSON *routes = json_array(&json, json.root, "routes");
    for (const operation *const *op = OPERATIONS; op < OPERATIONS + OPERATION_COUNT; op++)
        list_route(&json, routes, (*op)->path, (*op)->summary, (*op)->example);
    for (size_t i = 0; i < WEB_FILES; i++)
        list_route(&json, routes, PAGES[i].path, PAGES[i].summary, PAGES[i].path);
    reply_json(r, 200, &json, "no-cache");
}

size_t endpoint_count(void) {
    return OPERATION_COUNT + PAGE_COUNT;
}

size_t endpoint_find(const char *path) {
    size_t row = table_find(path), page = 0;
    if (row < OPERATION_COUNT)
        return row;
    while (page < WEB_FILES && strcmp(PAGES[page].path, path) != 0)
        page++;
    return page < WEB_FILES || files_has(path) ? OPERATION_COUNT + page : endpoint_count();
}

const char *endpoint_label(size_t endpoint) {
    if (endpoint < OPERATION_COUNT)
        return OPERATIONS[endpoint]->path;
    return endpoint < endpoint_count() ? PAGES[endpoint - OPERATION_COUNT].path : "none";
}

void page_send(reply *r, size_t endpoint, const page_request *request) {
    PAGES[endpoint - OPERATION_COUNT].send(r, request);
}
