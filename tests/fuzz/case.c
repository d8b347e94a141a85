/* The first byte picks a puzzle and a format, and the rest is its cases. */
#include "fuzz/drive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const STARTS[] = {"/walk/check?",
                                         "/walk/check?d=-1/3&digits=0&",
                                         "/nmover/check?",
                                         "/coverage/check?digits=30&",
                                         "/coverage/check?base=0&",
                                         "/nmover/check?n=10&digits=0&"};
    if (size == 0)
        return 0;
    buffer target = {0};
    buffer_add(&target, STARTS[data[0] / 4 % 6]);
    add_some_format(&target, data[0]);
    drive(buffer_text(&target), &(request_head){.method = "POST", .content_type = "text/plain"},
          (span){(const char *)data + 1, size - 1});
    buffer_free(&target);
    return 0;
}
