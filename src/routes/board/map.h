/* A board drawn as text, top row first. */
#ifndef ROUTES_BOARD_MAP_H
#define ROUTES_BOARD_MAP_H

#include "question/types/types.h"

/* A piece blocks like a wall, but a route may end on it. */
enum { MAP_FREE = '.', MAP_WALL = '#', MAP_PIECE = 'p' };

typedef struct {
    size_t width, height;
    buffer cells; /* one of those for each, top row first */
} map;

extern const parameter_type MAP;

#endif
