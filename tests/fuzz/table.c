/* The first byte picks a question and a format, and the rest is a table. */
#include "fuzz/drive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    buffer target = {0};
    add_some_question(&target, data[0]);
    drive(buffer_text(&target), &(request_head){.method = "POST", .content_type = "text/csv"},
          (span){(const char *)data + 1, size - 1});
    buffer_free(&target);
    return 0;
}
