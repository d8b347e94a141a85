/* A search of one eighth of the board, in which each cell stands for its images under the eight
 * symmetries. The cost is the cells reached times the piece's moves. */
#include "gridsolve/reach.h"

#include "core/flood.h"

struct gs_reach {
    small_piece piece;
    bool has_rider;
    unsigned long longest;
    flood flood;
    uint32_t within[GS_MAX_REACH + 1]; /* by the number of moves, as far as the flood has come */
};

gs_reach *gs_reach_new(const gs_leaps *piece) {
    gs_reach *reach = malloc(sizeof *reach);
    if (!reach)
        return NULL;
    reach->piece.move_count = 0;
    for (size_t i = 0; i < piece->count; i++)
        gs_small_piece_add(&reach->piece, &piece->leaps[i], GS_MAX_REACH);
    reach->has_rider = gs_leaps_has_rider(piece);
    reach->longest = piece->count > 0 ? gs_leaps_longest(piece) : 1;
    gs_flood_init(&reach->flood, &reach->piece, (cell){GS_MAX_REACH, GS_MAX_REACH});
    return reach;
}

void gs_reach_free(gs_reach *reach) {
    if (reach)
        gs_flood_clear(&reach->flood);
    free(reach);
}

size_t gs_reach_bytes(const gs_reach *reach) {
    return sizeof *reach + gs_flood_bytes(&reach->flood);
}

static uint32_t count_images(const layer *l) {
    uint32_t count = 0;
    for (const flooded_cell *c = l->cells; c < l->cells + l->count; c++)
        count += c->x == 0 ? 1 : c->y == 0 || c->y == c->x ? 4 : 8;
    return count;
}

gs_status gs_reach_count(unsigned long *exactly, unsigned long *within, gs_reach *reach,
                         unsigned long moves, const gs_context *context) {
    if (reach->has_rider || moves > GS_MAX_REACH / reach->longest)
        return GS_INVALID;
    for (flood *f = &reach->flood; f->moves < (long)moves;) {
        uint32_t before = f->moves < 0 ? 0 : reach->within[f->moves];
        gs_status status = gs_flood_advance(f, context);
        if (status != GS_OK)
            return status;
        reach->within[f->moves] = before + count_images(&f->last);
    }
    *within = reach->within[moves];
    *exactly = *within - (moves > 0 ? reach->within[moves - 1] : 0);
    return GS_OK;
}
