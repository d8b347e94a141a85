/* The first byte picks a question and a format, and the second a content type and how much of a
 * multipart form is ready made. The rest fills that in. */
#include "fuzz/drive.h"

#define PART "--b\r\nContent-Disposition: form-data; "

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const TYPES[] = {"multipart/form-data; boundary=b", "multipart/form-data",
                                        "Multipart/Form-Data; charset=utf-8; boundary=\"b\""};
    static const char *const AROUND[][2] = {
        {"", ""},
        {PART, "\r\n--b--\r\n"},
        {PART "name=\"n\"\r\n\r\n", "\r\n--b--\r\n"},
        {PART "name=\"file\"; filename=\"a.csv\"\r\n\r\n", "\r\n--b--\r\n"}};
    if (size < 2)
        return 0;
    buffer target = {0}, body = {0};
    add_some_question(&target, data[0]);
    buffer_add(&body, AROUND[data[1] % 4][0]);
    buffer_append(&body, data + 2, size - 2);
    buffer_add(&body, AROUND[data[1] % 4][1]);
    drive(buffer_text(&target),
          &(request_head){.method = "POST", .content_type = TYPES[data[1] / 4 % 3]},
          (span){buffer_text(&body), body.length});
    buffer_free(&target);
    buffer_free(&body);
    return 0;
}
