/* The first byte picks a route and its legend, the second its cells, and the rest is a map. */
#include "fuzz/drive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const ROUTES[] = {"/board/route?to=E&", "/board/distances?", "/board.svg?",
                                         "/board/paths?to=b1&"};
    static const char *const WALLS[] = {"", "walls=%23&", "walls=1,-2.5e1&",
                                        "walls=%E2%96%88%20x&"};
    static const char *const FREE[] = {"", "", "free=.%20&", "free=0,%E2%AC%9C%EF%B8%8F&"};
    static const char *const STARTS[] = {"a1", "S", "0,1&coordinates=top-left",
                                         "%C3%A9&coordinates=row-column"};
    static const char *const RULES[] = {"wazir", "king&diagonals=one-free",
                                        "queen&diagonals=both-free", "knight&blocked=a1"};
    if (size < 2)
        return 0;
    buffer target = {0}, body = {0};
    bool asks_for_kinds = data[0] >= 192;
    buffer_printf(&target, "%s%s%s", asks_for_kinds ? "/board/map?" : ROUTES[data[0] % 4],
                  WALLS[data[0] / 4 % 4], FREE[data[0] / 32 % 4]);
    if (!asks_for_kinds)
        buffer_printf(&target, "from=%s&piece=%s", STARTS[data[1] % 4], RULES[data[1] / 4 % 4]);
    bool as_json = data[0] & 16;
    buffer_add(&body, as_json ? "{\"map\":" : "--b\nContent-Disposition: form-data; name=map\n\n");
    buffer_append(&body, data + 2, size - 2);
    buffer_add(&body, as_json ? "}" : "\n--b--");
    drive(buffer_text(&target),
          &(request_head){.method = "POST", .content_type = as_json ? NULL : "multipart/form-data"},
          buffer_span(&body));
    buffer_free(&target);
    buffer_free(&body);
    return 0;
}
