/* The first byte picks a route, and the rest follows its path. */
#include "fuzz/drive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    buffer target = {0};
    add_some_path(&target, data[0]);
    buffer_append(&target, data + 1, size - 1);
    drive(buffer_text(&target), &(request_head){.method = "GET"}, span_of(""));
    buffer_free(&target);
    return 0;
}
