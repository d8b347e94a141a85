#include "core/small_piece.h"

void gs_small_piece_add(small_piece *piece, const gs_leap *leap, long longest) {
    if (mpz_cmp_si(leap->b, longest) > 0)
        return;
    mpz_t x, y;
    mpz_inits(x, y, NULL);
    for (size_t i = 0; i < gs_leap_directions(leap); i++) {
        gs_leap_direction(x, y, leap, i);
        piece->moves[piece->move_count++] = (cell){mpz_get_si(x), mpz_get_si(y)};
    }
    mpz_clears(x, y, NULL);
}

long gs_small_piece_longest(const small_piece *piece) {
    long longest = 0;
    for (size_t i = 0; i < piece->move_count; i++)
        longest = piece->moves[i].x > longest ? piece->moves[i].x : longest;
    return longest;
}
