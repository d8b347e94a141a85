#include "routes/table.h"

#include "http/files.h"

/* Each is defined in a file of api/routes. The index lists them in this order. */
// clang-format off
#define EVERY_ROUTE(row) \
    row(WALK) \
    row(NMOVER) \
    row(NMOVER_MOVES) \
    row(NMOVER_ROUTE) \
    row(NMOVER_WHY) \
    row(COVERAGE) \
    row(COVERAGE_BOARD) \
    row(PIECE_SHARE) \
    row(PIECE_ROUTE) \
    row(PIECE_REACH) \
    row(BOARD_ROUTE) \
    row(BOARD_DISTANCES) \
    row(WALK_PICTURE) \
    row(NMOVER_PICTURE) \
    row(COVERAGE_PICTURE) \
    row(COVERAGE_BOARD_PICTURE) \
    row(BOARD_PICTURE) \
    row(INDEX) \
    row(OPENAPI) \
    row(HEALTH) \
    row(METRICS) \
    row(WEB_FILES)
// clang-format on

#define DECLARE(name) extern const operation name;
#define ADDRESS(name) &(name),

EVERY_ROUTE(DECLARE)
const operation *const OPERATIONS[] = {EVERY_ROUTE(ADDRESS)};
const size_t OPERATION_COUNT = sizeof OPERATIONS / sizeof(const operation *);

void table_spell_path(char out[MAX_PATH_BYTES], span path) {
    size_t length = 0;
    out[0] = '\0';
    /* A request that came through a proxy may name the host too. */
    if (span_skip(&path, "http://") || span_skip(&path, "https://"))
        span_cut(&path, '/');
    else if (!span_skip(&path, "/"))
        return;
    if (path.length > 0 && path.data[path.length - 1] == '/')
        path.length--;

    while (path.length > 0) {
        int escaped = span_take_percent_escape(&path);
        /* An escaped slash separates nothing, and no route has one in its name. */
        if (escaped == 0 || escaped == '/' || length + 2 == MAX_PATH_BYTES)
            return;
        out[++length] = (char)(escaped > 0 ? escaped : path.data[0]);
        path = span_after(path, escaped < 0);
    }
    out[0] = '/';
    out[length + 1] = '\0';
}

size_t table_find(const char *path) {
    size_t row = 0;
    for (; row < OPERATION_COUNT; row++) {
        const operation *op = OPERATIONS[row];
        if (op == &WEB_FILES ? files_has(path) : strcmp(op->path, path) == 0)
            break;
    }
    return row;
}
