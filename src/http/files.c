/* The files that are built into the program: the playground, and openapi.yaml. The Makefile defines
 * EVERY_WEB_FILE(file) as file(name, type) for each script and style sheet in src/web. */
#include "http/pages.h"

/* The assembler reads the file, from the project's root, as a string called embedded_`name`. */
#define EMBED(name, file)                                                                          \
    __asm__(".pushsection .rodata\n.globl embedded_" #name "\n.hidden embedded_" #name             \
            "\nembedded_" #name ": .incbin \"" file "\"\n.byte 0\n.popsection");                   \
    extern const char embedded_##name[];
#define EMBED_WEB_FILE(name, type) EMBED(name, "src/web/" #name "." #type)
#define WEB_FILE_ROW(name, type) {"/web/" #name "." #type, type##_type, embedded_##name},

EMBED(playground, "src/web/index.html")
EMBED(openapi, "openapi.yaml")
EVERY_WEB_FILE(EMBED_WEB_FILE)

static const char css_type[] = "text/css; charset=utf-8",
                  js_type[] = "text/javascript; charset=utf-8";

typedef struct {
    const char *path, *content_type, *contents;
} file;

static const file FILES[] = {{"/openapi.yaml", "application/yaml", embedded_openapi},
                             EVERY_WEB_FILE(WEB_FILE_ROW)};

static const file *find(const char *path) {
    for (const file *f = FILES; f < FILES + sizeof FILES / sizeof *FILES; f++)
        if (strcmp(f->path, path) == 0)
            return f;
    return NULL;
}

bool files_has(const char *path) {
    return find(path) != NULL;
}

void files_send(reply *r, const page_request *request) {
    const file *f = find(request->path);
    reply_constant(r, 200, f->content_type, "no-cache", span_of(f->contents));
}

void files_send_playground(reply *r) {
    reply_constant(r, 200, "text/html; charset=utf-8", "no-cache", span_of(embedded_playground));
    reply_add_header(r, "Content-Security-Policy",
                     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                     "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
}
