/* The rows that the files in this folder define, for the table of operations. */
#ifndef API_ROUTES_ROUTES_H
#define API_ROUTES_ROUTES_H

#include "api/operation.h"

extern const operation WALK, WALK_PICTURE;
extern const operation NMOVER, NMOVER_MOVES, NMOVER_ROUTE, NMOVER_PICTURE;
extern const operation COVERAGE, COVERAGE_BOARD, COVERAGE_PICTURE, COVERAGE_BOARD_PICTURE;
extern const operation INDEX, HEALTH, METRICS;

#endif
