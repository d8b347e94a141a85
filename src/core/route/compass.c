#include "core/route/compass.h"

#include "gridsolve/moves.h"

#include <stdlib.h>

enum { MAX_PAIRS = 32 };

void gs_compass_init(compass *c) {
    *c = (compass){.count = 0};
    mpz_init(c->norm);
}

void gs_compass_clear(compass *c) {
    for (size_t i = 0; i < c->count; i++)
        gs_gaussian_clear(&c->moves[i]);
    free(c->moves);
    mpz_clear(c->norm);
}

static gaussian *append_move(compass *c, const mpz_t x, const mpz_t y) {
    gaussian *move = &c->moves[c->count++];
    mpz_init_set(move->x, x);
    mpz_init_set(move->y, y);
    return move;
}

/* The norm is odd, so a = b cannot happen; (0, b) belongs to the next quadrant. */
static void unfold_pairs(compass *c, const gs_moves *list) {
    for (size_t i = 0; i < list->count; i++)
        append_move(c, list->pairs[i].b, list->pairs[i].a);
    for (size_t i = list->count; i-- > 0;)
        if (mpz_sgn(list->pairs[i].a) > 0)
            append_move(c, list->pairs[i].a, list->pairs[i].b);
    for (size_t i = 0, quadrant = c->count; i < 3 * quadrant; i++)
        gs_gaussian_turn(append_move(c, c->moves[i].x, c->moves[i].y));
}

gs_status gs_compass_set(compass *c, const gs_piece *piece, const gs_context *context) {
    /* Listing reads only the factors, so this borrows the primes and leaves `n` unset. */
    gs_piece reduced = {.can_move = true, .split = piece->split, .split_count = piece->split_count};
    mpz_init_set_ui(reduced.scale, 1);
    gs_moves list;
    gs_moves_init(&list);
    gs_status status = gs_moves_list(&list, &reduced, MAX_PAIRS + 1, context);
    if (status == GS_OK) {
        c->moves = calloc(8 * list.count, sizeof *c->moves);
        status = c->moves ? GS_OK : GS_NO_MEMORY;
    }
    if (status == GS_OK) {
        unfold_pairs(c, &list);
        c->complete = list.count <= MAX_PAIRS;
        gs_gaussian_norm(c->norm, &c->moves[0]);
    }
    gs_moves_clear(&list);
    mpz_clear(reduced.scale);
    return status;
}

void gs_bearing_init(bearing *b, const compass *c, const gaussian *target) {
    mpz_inits(b->along_u, b->along_v, b->area, NULL);
    for (b->u = 0;; b->u++) {
        b->v = (b->u + 1) % c->count;
        gs_gaussian_cross(b->along_u, target, &c->moves[b->v]);
        if (mpz_sgn(b->along_u) <= 0)
            continue;
        gs_gaussian_cross(b->along_v, &c->moves[b->u], target);
        if (mpz_sgn(b->along_v) >= 0)
            break;
    }
    gs_gaussian_cross(b->area, &c->moves[b->u], &c->moves[b->v]);
}

void gs_bearing_clear(bearing *b) {
    mpz_clears(b->along_u, b->along_v, b->area, NULL);
}

void gs_bearing_round_down(bearing *b, gaussian *rest, const compass *c, const gaussian *target) {
    mpz_fdiv_q(b->along_u, b->along_u, b->area);
    mpz_fdiv_q(b->along_v, b->along_v, b->area);
    gs_gaussian_set(rest, target);
    mpz_submul(rest->x, b->along_u, c->moves[b->u].x);
    mpz_submul(rest->y, b->along_u, c->moves[b->u].y);
    mpz_submul(rest->x, b->along_v, c->moves[b->v].x);
    mpz_submul(rest->y, b->along_v, c->moves[b->v].y);
}
