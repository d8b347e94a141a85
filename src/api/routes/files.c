#include "api/routes/files.h"

/* The assembler reads the file, from the project's root, as a string called `name`_TEXT. */
#define EMBED(name, file)                                                                          \
    __asm__(".pushsection .rodata\n.globl " #name "_TEXT\n.hidden " #name "_TEXT\n" #name          \
            "_TEXT: .incbin \"" file "\"\n.byte 0\n.popsection");                                  \
    extern const char name##_TEXT[]

#define WEB_FILE(name, file, type)                                                                 \
    EMBED(name, "src/web/" file);                                                                  \
    const operation name = {.path = "/web/" file,                                                  \
                            .page = send_file,                                                     \
                            .content_type = type "; charset=utf-8",                                \
                            .contents = name##_TEXT}

static void send_file(reply *r, const page_request *request) {
    const operation *op = request->operation;
    reply_constant(r, 200, op->content_type, "no-cache", span_of(op->contents));
}

EMBED(OPENAPI, "openapi.yaml");
const operation OPENAPI = {
    .path = "/openapi.yaml",
    .summary = "The OpenAPI description",
    .page = send_file,
    .content_type = "application/yaml",
    .contents = OPENAPI_TEXT,
};

WEB_FILE(WEB_STYLE, "style.css", "text/css");
WEB_FILE(WEB_API, "api.js", "text/javascript");
WEB_FILE(WEB_APP, "app.js", "text/javascript");
WEB_FILE(WEB_CALLS, "calls.js", "text/javascript");
WEB_FILE(WEB_COVERAGE, "coverage.js", "text/javascript");
WEB_FILE(WEB_DOM, "dom.js", "text/javascript");
WEB_FILE(WEB_NMOVER, "nmover.js", "text/javascript");
WEB_FILE(WEB_PANEL, "panel.js", "text/javascript");
WEB_FILE(WEB_WALK, "walk.js", "text/javascript");

EMBED(PLAYGROUND, "src/web/index.html");

void files_send_playground(reply *r) {
    reply_constant(r, 200, "text/html; charset=utf-8", "no-cache", span_of(PLAYGROUND_TEXT));
    reply_add_header(r, "Content-Security-Policy",
                     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                     "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
}
