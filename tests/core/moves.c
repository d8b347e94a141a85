#include "gridsolve/moves.h"
#include "core/plain.h"

TEST(every_small_piece_matches_a_scan) {
    gs_moves moves;
    gs_moves_init(&moves);
    mpz_ptr move_count = integer(0), pair_count = integer(0);
    for (long n = 1; n <= 10000; n++) {
        gs_piece *piece = piece_of(integer(n));
        expect(gs_moves_list(&moves, piece, 1000, NULL) == GS_OK, "n = %ld", n);
        move_list scanned = scan_moves(n);
        size_t pairs = 0;
        for (size_t i = 0; i < scanned.count; i++) {
            if (scanned.x[i] < 0 || scanned.x[i] > scanned.y[i])
                continue;
            expect(pairs < moves.count && mpz_get_si(moves.pairs[pairs].a) == scanned.x[i] &&
                       mpz_get_si(moves.pairs[pairs].b) == scanned.y[i],
                   "n = %ld", n);
            pairs++;
        }
        gs_moves_count(move_count, pair_count, piece);
        expect(moves.count == pairs && mpz_get_ui(pair_count) == pairs &&
                   mpz_get_ui(move_count) == scanned.count,
               "n = %ld", n);
    }
    gs_moves_clear(&moves);
}

static gs_piece *piece_with_primes(int count) {
    mpz_ptr n = integer(18), prime = integer(2);
    while (count > 0) {
        mpz_nextprime(prime, prime);
        if (mpz_fdiv_ui(prime, 4) == 1) {
            mpz_mul(n, n, prime);
            count--;
        }
    }
    return piece_of(n);
}

TEST(a_cut_list_is_sorted_and_the_counts_stay_exact) {
    gs_piece *piece = piece_with_primes(101);
    mpz_ptr move_count = integer(0), pair_count = integer(0), norm = integer(0);
    gs_moves_count(move_count, pair_count, piece);
    ck_assert_str_eq(text_of("%Zx %Zx", move_count, pair_count),
                     text_of("8%s 1%s", repeated("0", 25), repeated("0", 25)));
    gs_moves moves;
    gs_moves_init(&moves);
    for (size_t limit = 0; limit < 3000; limit = 3 * limit + 1) {
        expect(gs_moves_list(&moves, piece, limit, NULL) == GS_OK && moves.count == limit, "%zu",
               limit);
        for (size_t i = 0; i < limit; i++) {
            const gs_pair *pair = &moves.pairs[i];
            mpz_mul(norm, pair->a, pair->a);
            mpz_addmul(norm, pair->b, pair->b);
            expect(mpz_cmp(norm, piece->n) == 0 && mpz_sgn(pair->a) >= 0 &&
                       mpz_cmp(pair->a, pair->b) <= 0 &&
                       (i == 0 || mpz_cmp(pair[-1].a, pair->a) < 0),
                   "%Zd %Zd", pair->a, pair->b);
        }
    }
    gs_moves_clear(&moves);
}

TEST(listing_stops_when_asked) {
    gs_moves moves;
    gs_moves_init(&moves);
    ck_assert_int_eq(gs_moves_list(&moves, piece_with_primes(10), 100, &STOP_AT_ONCE), GS_STOPPED);
    gs_moves_clear(&moves);
}
