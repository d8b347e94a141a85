/* Up to quarter turns, a move is the generator g times, for each prime p = z conj(z) that divides N
 * e times, one of the e + 1 products z^j conj(z)^(e - j). Read the choices j as the digits of a
 * counter. Mirroring a move turns every j into e - j, which reverses the counter, so its first half
 * gives each pair exactly once.
 *
 * Raising a digit multiplies the move by z^2 / p, and on average a step of the counter changes
 * fewer than three digits by one. So the cost follows the pairs listed, not the pairs there are. */
#include "gridsolve/moves.h"

#include "core/gaussian.h"

#include <stdlib.h>

typedef struct {
    gaussian up, down; /* z^2 and its conjugate */
    unsigned long value;
} digit;

void gs_moves_init(gs_moves *moves) {
    *moves = (gs_moves){0};
}

void gs_moves_clear(gs_moves *moves) {
    for (size_t i = 0; i < moves->count; i++)
        mpz_clears(moves->pairs[i].a, moves->pairs[i].b, NULL);
    free(moves->pairs);
    gs_moves_init(moves);
}

void gs_moves_count(mpz_t move_count, mpz_t pair_count, const gs_piece *piece) {
    mpz_set_ui(move_count, piece->can_move);
    for (size_t i = 0; i < piece->split_count; i++)
        mpz_mul_ui(move_count, move_count, piece->split[i].exponent + 1);
    mpz_cdiv_q_2exp(pair_count, move_count, 1);
    mpz_mul_2exp(move_count, move_count, 2);
}

static size_t pairs_to_list(const gs_piece *piece, size_t limit) {
    mpz_t move_count, pair_count;
    mpz_inits(move_count, pair_count, NULL);
    gs_moves_count(move_count, pair_count, piece);
    size_t count = mpz_cmp_ui(pair_count, limit) < 0 ? mpz_get_ui(pair_count) : limit;
    mpz_clears(move_count, pair_count, NULL);
    return count;
}

static void start_counter(gaussian *move, digit *digits, const gs_piece *piece) {
    gs_gaussian_generator(move, piece);
    for (size_t i = 0; i < piece->split_count; i++) {
        digit *d = &digits[i];
        gs_gaussian_init(&d->up);
        gs_gaussian_init(&d->down);
        gs_gaussian_split_prime(&d->down, piece->split[i].prime);
        for (unsigned long k = 0; k < piece->split[i].exponent; k++)
            gs_gaussian_mul(move, move, &d->down);
        gs_gaussian_mul(&d->down, &d->down, &d->down);
        gs_gaussian_conjugate(&d->up, &d->down);
    }
}

static void swap_conjugate(gaussian *move, const gaussian *square, const mpz_t prime) {
    gs_gaussian_mul(move, move, square);
    mpz_divexact(move->x, move->x, prime);
    mpz_divexact(move->y, move->y, prime);
}

static void step_counter(gaussian *move, digit *digits, const gs_piece *piece) {
    for (size_t i = 0; i < piece->split_count; i++) {
        if (digits[i].value < piece->split[i].exponent) {
            digits[i].value++;
            swap_conjugate(move, &digits[i].up, piece->split[i].prime);
            return;
        }
        for (; digits[i].value > 0; digits[i].value--)
            swap_conjugate(move, &digits[i].down, piece->split[i].prime);
    }
}

static void append_pair(gs_moves *moves, const gaussian *move) {
    gs_pair *pair = &moves->pairs[moves->count++];
    mpz_inits(pair->a, pair->b, NULL);
    mpz_abs(pair->a, move->x);
    mpz_abs(pair->b, move->y);
    if (mpz_cmp(pair->a, pair->b) > 0)
        mpz_swap(pair->a, pair->b);
}

static int by_rising_a(const void *first, const void *second) {
    return mpz_cmp(((const gs_pair *)first)->a, ((const gs_pair *)second)->a);
}

gs_status gs_moves_list(gs_moves *moves, const gs_piece *piece, size_t limit,
                        const gs_context *context) {
    gs_moves_clear(moves);
    size_t count = pairs_to_list(piece, limit);
    if (count == 0)
        return GS_OK;
    moves->pairs = calloc(count, sizeof *moves->pairs);
    digit *digits = calloc(piece->split_count + 1, sizeof *digits);
    if (!moves->pairs || !digits) {
        free(digits);
        return GS_NO_MEMORY;
    }

    gaussian move;
    gs_gaussian_init(&move);
    start_counter(&move, digits, piece);
    append_pair(moves, &move);
    while (moves->count < count && !gs_should_stop(context)) {
        step_counter(&move, digits, piece);
        append_pair(moves, &move);
    }

    gs_gaussian_clear(&move);
    for (size_t i = 0; i < piece->split_count; i++) {
        gs_gaussian_clear(&digits[i].up);
        gs_gaussian_clear(&digits[i].down);
    }
    free(digits);
    if (moves->count < count)
        return GS_STOPPED;
    qsort(moves->pairs, count, sizeof *moves->pairs, by_rising_a);
    return GS_OK;
}
