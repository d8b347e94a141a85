/* The routes about the service itself: the index, health and metrics. */
#include "gridsolve/version.h"
#include "http/files.h"
#include "routes/table.h"

static void send_routes(reply *r) {
    json_writer json;
    json_begin(&json);
    json_string(&json, json.root, "name", span_of("gridsolve"));
    json_string(&json, json.root, "version", span_of(GS_VERSION));
    cJSON *routes = json_array(&json, json.root, "routes");
    for (size_t row = 0; row < OPERATION_COUNT; row++) {
        const operation *op = OPERATIONS[row];
        if (!op->summary)
            continue;
        cJSON *route = json_object(&json, routes, NULL);
        json_string(&json, route, "path", span_of(op->path));
        json_string(&json, route, "summary", span_of(op->summary));
        json_string(&json, route, "example", span_of(op->example ? op->example : op->path));
    }
    reply_json(r, 200, &json, "no-cache");
}

static void send_index(reply *r, const page_request *request) {
    if (request->wants_html)
        files_send_playground(r);
    else
        send_routes(r);
    reply_vary(r, "Accept");
}

static void send_health(reply *r, const page_request *request) {
    bool draining = atomic_load(&request->service->draining);
    json_writer json;
    json_begin(&json);
    json_string(&json, json.root, "status", span_of(draining ? "draining" : "ok"));
    json_string(&json, json.root, "version", span_of(GS_VERSION));
    reply_json(r, draining ? 503 : 200, &json, "no-store");
}

static void send_metrics(reply *r, const page_request *request) {
    request->service->write_metrics(&r->text, request->service->metrics_data);
    reply_finish(r, 200, "text/plain; version=0.0.4; charset=utf-8", "no-store");
}

const operation INDEX = {
    .path = "/",
    .summary = "This index, or the playground in a browser",
    .page = send_index,
};

const operation HEALTH = {
    .path = "/healthz",
    .summary = "Whether the server takes requests",
    .page = send_health,
};

const operation METRICS = {
    .path = "/metrics",
    .summary = "Metrics for Prometheus",
    .page = send_metrics,
};
