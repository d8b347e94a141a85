#include "routes/table.h"

/* Each operation is defined in the folder of its family. The index lists them in this order. */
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
    row(BOARD_PATHS) \
    row(BOARD_MAP) \
    row(WALK_TESTS) \
    row(NMOVER_TESTS) \
    row(COVERAGE_TESTS) \
    row(WALK_CHECK) \
    row(NMOVER_CHECK) \
    row(COVERAGE_CHECK) \
    row(WALK_PICTURE) \
    row(NMOVER_PICTURE) \
    row(COVERAGE_PICTURE) \
    row(COVERAGE_BOARD_PICTURE) \
    row(BOARD_PICTURE)
// clang-format on

#define DECLARE(name) extern const operation name;
#define ADDRESS(name) &(name),

EVERY_ROUTE(DECLARE)
const operation *const OPERATIONS[] = {EVERY_ROUTE(ADDRESS)};
const size_t OPERATION_COUNT = sizeof OPERATIONS / sizeof(const operation *);

size_t table_find(const char *path) {
    size_t row = 0;
    while (row < OPERATION_COUNT && strcmp(OPERATIONS[row]->path, path) != 0)
        row++;
    return row;
}
