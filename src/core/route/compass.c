#include "core/route/compass.h"

#include "gridsolve/moves.h"

#include <assert.h>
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

/* Appends every direction of the listed pairs, counter-clockwise. The norm is odd, so a = b cannot
 * happen, and (0, b) belongs to the next quadrant. */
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
        c->corners = c->count; /* since they lie on a circle */
        c->complete = list.count <= MAX_PAIRS;
        gs_gaussian_norm(c->norm, &c->moves[0]);
    }
    gs_moves_clear(&list);
    mpz_clear(reduced.scale);
    return status;
}

/* Whether the hull goes on from `from` to `a` rather than to `b`: `b` lies to the left of that
 * line, or on it and nearer. */
static bool is_further_out(const gaussian *from, const gaussian *a, const gaussian *b) {
    gaussian to_a, to_b;
    mpz_t cross;
    gs_gaussian_init(&to_a);
    gs_gaussian_init(&to_b);
    mpz_init(cross);
    gs_gaussian_sub(&to_a, a, from);
    gs_gaussian_sub(&to_b, b, from);
    gs_gaussian_cross(cross, &to_a, &to_b);
    bool further = mpz_sgn(cross) != 0
                       ? mpz_sgn(cross) > 0
                       : mpz_cmpabs(to_a.x, to_b.x) > 0 || mpz_cmpabs(to_a.y, to_b.y) > 0;
    gs_gaussian_clear(&to_a);
    gs_gaussian_clear(&to_b);
    mpz_clear(cross);
    return further;
}

static void swap_moves(compass *c, size_t i, size_t j) {
    gaussian move = c->moves[i];
    c->moves[i] = c->moves[j];
    c->moves[j] = move;
}

/* Puts the corners of the moves' convex hull first, counter-clockwise. It finds them by gift
 * wrapping, from the highest of the moves that go furthest right. */
static void put_corners_first(compass *c) {
    for (size_t i = 1; i < c->count; i++) {
        int order = mpz_cmp(c->moves[i].x, c->moves[0].x);
        if ((order ? order : mpz_cmp(c->moves[i].y, c->moves[0].y)) > 0)
            swap_moves(c, 0, i);
    }
    for (c->corners = 1; c->corners < c->count; c->corners++) {
        size_t next = 0;
        for (size_t i = c->corners; i < c->count; i++)
            if (is_further_out(&c->moves[c->corners - 1], &c->moves[i], &c->moves[next]))
                next = i;
        if (next == 0)
            return;
        swap_moves(c, c->corners, next);
    }
}

gs_status gs_compass_set_leaps(compass *c, const gs_leaps *piece, const gaussian *generator) {
    c->moves = calloc(8 * piece->count, sizeof *c->moves);
    if (!c->moves)
        return GS_NO_MEMORY;
    for (const gs_leap *leap = piece->leaps; leap < piece->leaps + piece->count; leap++) {
        for (size_t i = 0; i < gs_leap_directions(leap); i++) {
            gaussian *move = &c->moves[c->count++];
            gs_gaussian_init(move);
            gs_leap_direction(move->x, move->y, leap, i);
            gs_gaussian_divide(move, move, generator);
        }
    }
    put_corners_first(c);
    c->complete = true;
    gs_gaussian_norm(c->norm, &c->moves[0]);
    return GS_OK;
}

void gs_bearing_init(bearing *b, const compass *c, const gaussian *target) {
    assert(!gs_gaussian_is_zero(target));
    mpz_inits(b->along_u, b->along_v, b->area, NULL);
    for (b->u = 0;; b->u++) {
        b->v = (b->u + 1) % c->corners;
        gs_gaussian_cross(b->along_u, target, &c->moves[b->v]);
        if (mpz_sgn(b->along_u) <= 0)
            continue;
        gs_gaussian_cross(b->along_v, &c->moves[b->u], target);
        if (mpz_sgn(b->along_v) >= 0)
            break;
    }
    gs_gaussian_cross(b->area, &c->moves[b->u], &c->moves[b->v]);
    assert(mpz_sgn(b->area) > 0);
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
