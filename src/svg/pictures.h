/* The core's results as SVG documents. */
#ifndef SVG_PICTURES_H
#define SVG_PICTURES_H

#include "gridsolve/coverage.h"
#include "gridsolve/maze.h"
#include "gridsolve/route.h"
#include "gridsolve/walk.h"
#include "text/square_name.h"

enum { MAX_PICTURE_RADIUS = 50, MAX_PICTURE_CELLS = 10000 };

/* Where a picture goes, and in what style. */
typedef struct {
    buffer *text; /* the document is appended to this */
    bool dark;
    bool captioned; /* if not, it has no caption and no legend, but keeps its title */
} picture;

typedef struct {
    mpq_srcptr x, y, distance;
    const gs_walk *walk;
    bool rounded; /* whether to round the end to `digits` decimals */
    size_t digits;
} walk_scene;

typedef struct {
    const gs_piece *piece;
    long radius;           /* 0 to choose one */
    const gs_route *route; /* to (x, y), or NULL */
    mpz_srcptr x, y;
} nmover_scene;

typedef struct {
    const gs_board *board;
    mpz_srcptr covered, total;
    size_t digits;
    unsigned long tiles, tile; /* 0 for a plain board */
} coverage_scene;

typedef struct {
    const gs_maze *maze; /* searched, and of at most MAX_PICTURE_CELLS */
    int32_t free_cells;
    span piece;            /* as the service spells it */
    const char *name;      /* of the piece, or NULL */
    bool cut_short;        /* whether a limit on the moves ended the search */
    const gs_cell *target; /* or NULL; a maze with a target has one start */
    coordinates numbering; /* how cells are written if they have no chess name */
    bool wants_numbers;    /* even if the cells could go by file and rank */
    const gs_cell *path;   /* from the start to the target, or NULL */
} board_scene;

void svg_walk(const picture *out, const walk_scene *scene);
void svg_nmover(const picture *out, const nmover_scene *scene);
void svg_coverage(const picture *out, const coverage_scene *scene);
void svg_board(const picture *out, const board_scene *scene);

#endif
