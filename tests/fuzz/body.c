/* The first byte picks a route, the second a content type, a query and a format, and the rest is
 * the body. */
#include "fuzz/drive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const TYPES[] = {NULL, "application/json", "application/x-ndjson"};
    static const char *const QUERIES[] = {"?", "?n=25&", "?x=3&y=-4&", "?id=7&"};
    if (size < 2)
        return 0;
    buffer target = {0};
    add_some_path(&target, data[0]);
    buffer_add(&target, QUERIES[data[1] % 4]);
    if (data[1] >= 128)
        add_some_format(&target, data[1] / 16);
    drive(buffer_text(&target),
          &(request_head){.method = "POST", .content_type = TYPES[data[1] / 4 % 3]},
          (span){(const char *)data + 2, size - 2});
    buffer_free(&target);
    return 0;
}
