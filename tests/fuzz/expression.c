/* The first byte picks a way of asking and a format, and the rest is a number or a range. */
#include "fuzz/drive.h"

enum { IN_QUERY, IN_JSON, IN_CELL, IN_SEMICOLON_CELL, WAYS };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const AROUND[WAYS][2] = {[IN_QUERY] = {"&d=1&x=", ""},
                                                [IN_JSON] = {"{\"d\":1,\"x\":\"", "\"}"},
                                                [IN_CELL] = {"d\tx\n1\t", "\n"},
                                                [IN_SEMICOLON_CELL] = {"d;x\n1;", "\n"}};
    if (size == 0)
        return 0;
    int way = data[0] / 4 % WAYS;
    buffer target = {0}, body = {0}, *out = way == IN_QUERY ? &target : &body;
    buffer_add(&target, "/walk?y=0&");
    add_some_format(&target, data[0]);
    buffer_add(out, AROUND[way][0]);
    buffer_append(out, data + 1, size - 1);
    buffer_add(out, AROUND[way][1]);
    drive(buffer_text(&target), &(request_head){.method = way == IN_QUERY ? "GET" : "POST"},
          way == IN_QUERY ? span_of("") : buffer_span(&body));
    buffer_free(&target);
    buffer_free(&body);
    return 0;
}
