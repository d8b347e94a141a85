#include "api/table.h"

#include "api/routes/files.h"
#include "api/routes/routes.h"

const operation *const OPERATIONS[] = {
    &WALK,           &NMOVER,       &NMOVER_MOVES,   &NMOVER_ROUTE,     &COVERAGE,
    &COVERAGE_BOARD, &WALK_PICTURE, &NMOVER_PICTURE, &COVERAGE_PICTURE, &COVERAGE_BOARD_PICTURE,
    &INDEX,          &OPENAPI,      &HEALTH,         &METRICS,          &WEB_STYLE,
    &WEB_API,        &WEB_APP,      &WEB_CALLS,      &WEB_COVERAGE,     &WEB_DOM,
    &WEB_NMOVER,     &WEB_PANEL,    &WEB_WALK,
};

const size_t OPERATION_COUNT = sizeof OPERATIONS / sizeof(const operation *);

size_t table_find(span path) {
    /* A request that came through a proxy may name the host too. */
    if (span_skip(&path, "http://") || span_skip(&path, "https://"))
        span_cut(&path, '/');
    else if (!span_skip(&path, "/"))
        return OPERATION_COUNT;
    if (path.length > 0 && path.data[path.length - 1] == '/')
        path.length--;

    size_t row = 0;
    for (; row < OPERATION_COUNT; row++) {
        const char *name = OPERATIONS[row]->path + 1;
        if (strlen(name) == path.length && span_starts(path, name))
            break;
    }
    return row;
}
