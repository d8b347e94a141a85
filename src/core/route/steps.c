#include "core/route/steps.h"

#include <stdlib.h>

static void drop_last_step(gs_route *route) {
    gs_step *step = &route->steps[--route->step_count];
    mpz_clears(step->dx, step->dy, step->times, NULL);
}

static void drop_steps(gs_route *route) {
    while (route->step_count > 0)
        drop_last_step(route);
    free(route->steps);
    route->steps = NULL;
}

void gs_route_init(gs_route *route) {
    *route = (gs_route){.reachable = false};
    mpz_inits(route->moves, route->lower_bound, NULL);
}

void gs_route_clear(gs_route *route) {
    drop_steps(route);
    mpz_clears(route->moves, route->lower_bound, NULL);
}

gs_status gs_steps_start(gs_route *route, size_t kinds) {
    drop_steps(route);
    mpz_set_ui(route->moves, 0);
    if (kinds == 0)
        return GS_OK;
    route->steps = malloc(kinds * sizeof *route->steps);
    return route->steps ? GS_OK : GS_NO_MEMORY;
}

/* 1 if the step plays `move`, -1 if it plays the opposite, else 0. */
static int alignment(const gs_step *step, const gaussian *move) {
    if (mpz_cmpabs(step->dx, move->x) != 0 || mpz_cmpabs(step->dy, move->y) != 0)
        return 0;
    int x = mpz_sgn(step->dx) * mpz_sgn(move->x), y = mpz_sgn(step->dy) * mpz_sgn(move->y);
    return (x + y > 0) - (x + y < 0);
}

void gs_steps_add(gs_route *route, const gaussian *move, const mpz_t times) {
    if (mpz_sgn(times) == 0)
        return;
    for (size_t i = 0; i < route->step_count; i++) {
        gs_step *step = &route->steps[i];
        int sign = alignment(step, move);
        if (sign == 0)
            continue;
        if (sign > 0)
            mpz_add(step->times, step->times, times);
        else
            mpz_sub(step->times, step->times, times);
        return;
    }
    gs_step *step = &route->steps[route->step_count++];
    mpz_init_set(step->dx, move->x);
    mpz_init_set(step->dy, move->y);
    mpz_init_set(step->times, times);
}

static int most_used_first(const void *first, const void *second) {
    const gs_step *a = first, *b = second;
    int order = mpz_cmp(b->times, a->times);
    order = order ? order : mpz_cmp(b->dx, a->dx);
    return order ? order : mpz_cmp(b->dy, a->dy);
}

void gs_steps_finish(gs_route *route) {
    for (size_t i = 0; i < route->step_count; i++) {
        gs_step *step = &route->steps[i];
        if (mpz_sgn(step->times) < 0) {
            mpz_neg(step->dx, step->dx);
            mpz_neg(step->dy, step->dy);
            mpz_neg(step->times, step->times);
        }
        mpz_add(route->moves, route->moves, step->times);
    }
    if (route->step_count > 1)
        qsort(route->steps, route->step_count, sizeof *route->steps, most_used_first);
    while (route->step_count > 0 && mpz_sgn(route->steps[route->step_count - 1].times) == 0)
        drop_last_step(route);
}

symmetry gs_symmetry_fold(gaussian *target) {
    symmetry s = {.turns = 0};
    for (; mpz_sgn(target->x) < 0 || mpz_cmpabs(target->x, target->y) < 0; s.turns++)
        gs_gaussian_turn(target);
    s.mirrored = mpz_sgn(target->y) < 0;
    mpz_abs(target->y, target->y);
    return s;
}

void gs_symmetry_unfold(gs_route *route, symmetry s) {
    for (size_t i = 0; i < route->step_count; i++) {
        gs_step *step = &route->steps[i];
        if (s.mirrored)
            mpz_neg(step->dy, step->dy);
        for (int turn = 0; turn < s.turns; turn++) {
            mpz_swap(step->dx, step->dy);
            mpz_neg(step->dy, step->dy);
        }
    }
}
