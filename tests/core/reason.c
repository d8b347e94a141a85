#include "gridsolve/reason.h"
#include "core/plain.h"

static gs_reason *reason_for(const mpz_t n) {
    gs_reason *r = kept(sizeof *r);
    gs_reason_init(r);
    expect(gs_reason_set(r, n, NULL) == GS_OK, "n = %Zd", n);

    mpz_ptr product = integer(0), power = integer(0);
    mpz_set(product, r->unfactored);
    for (const gs_prime_power *f = r->factors; f != r->factors + r->factor_count; f++) {
        expect(mpz_probab_prime_p(f->prime, 30) && !mpz_divisible_p(r->unfactored, f->prime) &&
                   (f == r->factors || mpz_cmp(f[-1].prime, f->prime) < 0),
               "n = %Zd", n);
        mpz_pow_ui(power, f->prime, f->exponent);
        mpz_mul(product, product, power);
    }
    expect(mpz_cmp(product, n) == 0, "n = %Zd", n);
    return r;
}

TEST(the_factors_multiply_to_n_and_give_the_share_of_the_piece) {
    mpq_ptr share = rational("0");
    for (long round = 1; round <= 6000; round++) {
        mpz_ptr n = integer(round <= 3000 ? round : random_between(1, 1L << 40));
        mpz_pow_ui(n, n, round <= 3000 ? 1 : (unsigned long)random_between(1, 4));
        gs_piece_share(share, piece_of(n));
        expect(mpq_equal(reason_for(n)->share, share), "n = %Zd", n);
    }
}

TEST(one_short_move_settles_a_huge_n) {
    mpq_ptr share = rational("0");
    for (int round = 0; round < 200; round++) {
        mpz_ptr a = integer(0), b = integer(random_between(1, GS_SETTLING_MOVE)), n = integer(0);
        mpz_urandomb(a, random_state, 600);
        mpz_mul_si(a, a, random_between(1, 42));
        mpz_mul(n, a, a);
        mpz_addmul(n, b, b);
        gs_leaps leaper;
        gs_leaps_init(&leaper);
        gs_leaps_add(&leaper, a, b, false);
        gs_leaps_share(share, &leaper);
        gs_leaps_clear(&leaper);
        /* The mover's other moves undo the primes 1 mod 4 that a and b share. */
        for (long p = 5; p <= GS_SETTLING_MOVE; p += 4)
            if (mpz_divisible_ui_p(mpq_denref(share), p) && mpz_probab_prime_p(integer(p), 30))
                mpz_remove(mpq_denref(share), mpq_denref(share), integer(p));
        gs_reason *r = reason_for(n);
        expect(r->ground == GS_BY_MOVE && mpq_equal(r->share, share), "%Zd, %Zd", a, b);
    }
}
