/* Whatever takes a faster way while it fits a word, against GMP on both sides of each boundary. */
#include "core/integer.h"
#include "gridsolve/coverage.h"
#include "gridsolve/reason.h"
#include "question/types/numbers.h"
#include "question/types/range.h"
#include "support/harness.h"
#include "text/decimal.h"

enum { ROUNDS = 20000 };

static mpz_ptr new_integer(void) {
    mpz_ptr value = kept(sizeof(mpz_t));
    mpz_init(value);
    return value;
}

/* A small number, or one within 3 of where a word, its square or its decimal digits run out. */
static void near_a_boundary(mpz_t value, bool may_be_negative) {
    static const char *const BOUNDARIES[] = {"3",
                                             "100",
                                             "2147483648",
                                             "3037000500",
                                             "4294967296",
                                             "100000000000000000",
                                             "1000000000000000000",
                                             "4611686018427387904",
                                             "9223372036854775808",
                                             "10000000000000000000",
                                             "18446744073709551616",
                                             "36893488147419103232"};
    mpz_set_str(value, PICK(BOUNDARIES), 10);
    mpz_sub_ui(value, value, 3);
    mpz_add_ui(value, value, (unsigned long)random_between(0, 6));
    if (may_be_negative && random_between(0, 1))
        mpz_neg(value, value);
}

TEST(sums_and_products) {
    mpz_ptr a = new_integer(), b = new_integer(), wanted = new_integer(), got = new_integer();
    for (int round = 0; round < ROUNDS; round++) {
        near_a_boundary(a, true);
        near_a_boundary(b, true);
        integer x = integer_of(a), y = integer_of(b), z = {0};
        integer_add(&z, &x, &y);
        integer_mul(&z, &z, &y);
        integer_sub(&z, &x, &z);
        mpz_add(wanted, a, b);
        mpz_mul(wanted, wanted, b);
        mpz_sub(wanted, a, wanted);
        integer_get(got, &z);
        expect(mpz_cmp(got, wanted) == 0 && integer_sign(&z) == mpz_sgn(wanted), "%Zd and %Zd", a,
               b);
        integer_clear(&z);
    }
}

/* Takes off `cells` the staircase whose rows have p - size cells, then one fewer, for up to q rows.
 */
static void subtract_staircase(mpz_t cells, const mpz_t p, const mpz_t q, const mpz_t size) {
    mpz_t longest, twice;
    mpz_inits(longest, twice, NULL);
    mpz_sub(longest, p, size);
    mpz_srcptr count = mpz_cmp(longest, q) < 0 ? longest : q;
    mpz_mul_ui(twice, longest, 2);
    mpz_sub(twice, twice, count);
    mpz_add_ui(twice, twice, 1);
    mpz_mul(twice, twice, count);
    mpz_tdiv_q_2exp(twice, twice, 1);
    if (mpz_sgn(longest) > 0)
        mpz_sub(cells, cells, twice);
    mpz_clears(longest, twice, NULL);
}

TEST(covered_cells) {
    gs_board *b = kept(sizeof *b);
    gs_board_init(b);
    mpz_ptr across[] = {b->left, new_integer()}, up[] = {b->bottom, new_integer()};
    mpz_ptr covered = new_integer(), wanted = new_integer();
    for (int round = 0; round < ROUNDS; round++) {
        near_a_boundary(b->size, false);
        mpz_add_ui(b->size, b->size, 1);
        mpz_set(b->width, b->size);
        mpz_set(b->height, b->size);
        for (int i = 0; i < 2; i++) {
            near_a_boundary(across[i], false);
            near_a_boundary(up[i], false);
            mpz_add(b->width, b->width, across[i]);
            mpz_add(b->height, b->height, up[i]);
        }
        gs_status status = gs_coverage(covered, wanted, b);
        for (int corner = 0; corner < 4; corner++) {
            subtract_staircase(wanted, across[corner / 2], up[corner % 2], b->size);
            subtract_staircase(wanted, up[corner % 2], across[corner / 2], b->size);
        }
        expect(status == GS_OK && mpz_cmp(covered, wanted) == 0, "%Zd by %Zd, %Zd at %Zd %Zd",
               b->width, b->height, b->size, b->left, b->bottom);
    }
}

static const parameter ANY_NUMBER = {.name = "x", .type = &RATIONAL};

TEST(reading_and_spelling_decimals) {
    mpq_t wanted, got;
    mpq_inits(wanted, got, NULL);
    buffer spelt = {0};
    for (int round = 0; round < ROUNDS; round++) {
        near_a_boundary(mpq_numref(wanted), true);
        char *digits = text_of("%Zd", mpq_numref(wanted));
        buffer_restart(&spelt);
        decimal_integer(&spelt, mpq_numref(wanted));
        expect(strcmp(buffer_text(&spelt), digits) == 0, "%s", digits);

        int length = (int)strlen(digits),
            places = (int)random_between(0, length - (*digits == '-'));
        const char *text = text_of("%.*s%s%s", length - places, digits,
                                   places > 0 || round % 2 ? "." : "", digits + length - places);
        mpz_ui_pow_ui(mpq_denref(wanted), 10, (unsigned long)places);
        mpq_canonicalize(wanted);
        outcome read =
            expression_read(got, &ANY_NUMBER, &(entry){.value = span_of(text)}, &(work){0});
        expect(read == OK && mpq_equal(got, wanted), "%s is read as %Qd", text, got);
    }
    buffer_free(&spelt);
    mpq_clears(wanted, got, NULL);
}

TEST(bounds_of_a_count) {
    const parameter rule = {"n", &COUNT, .min = 1, .max = 100};
    mpq_t value, got;
    mpq_inits(value, got, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        near_a_boundary(mpq_numref(value), true);
        entry e = {.value = span_of(text_of("%Qd", value))};
        bool is_within = mpq_sgn(value) > 0 && mpq_cmp_ui(value, rule.max, 1) <= 0;
        expect((COUNT.read(got, &rule, &e, &(work){0}) == OK) == is_within, "%Qd", value);
    }
    mpq_clears(value, got, NULL);
}

TEST(values_of_a_range) {
    mpz_ptr first = new_integer(), step = new_integer(), last = new_integer();
    for (int round = 0; round < ROUNDS; round++) {
        near_a_boundary(first, true);
        near_a_boundary(step, false);
        mpz_add_ui(step, step, 1);
        size_t steps = (size_t)random_between(0, 4);
        mpz_set(last, first);
        mpz_addmul_ui(last, step, steps);
        const char *text = text_of("%Zd..%Zd:%Zd", first, last, step);
        range *r = NULL;
        expect(range_new(&r, &ANY_NUMBER, &(entry){.value = span_of(text)}, &(work){0}) == OK &&
                   r->count == steps + 1 && mpq_cmp_z(range_value(r, steps), last) == 0 &&
                   mpq_cmp_z(range_value(r, 0), first) == 0,
               "%s", text);
        range_free(r);
    }
}

TEST(factors_of_n) {
    gs_reason reason;
    gs_reason_init(&reason);
    mpz_ptr n = new_integer(), product = new_integer();
    for (int round = 0; round < ROUNDS / 10; round++) {
        mpz_set_si(n, random_between(1, 1 << 20));
        mpz_mul_2exp(n, n, (unsigned long)random_between(40, 66));
        expect(gs_reason_set(&reason, n, NULL) == GS_OK, "%Zd", n);
        mpz_set(product, reason.unfactored);
        for (size_t i = 0; i < reason.factor_count; i++)
            for (size_t k = 0; k < reason.factors[i].exponent; k++)
                mpz_mul(product, product, reason.factors[i].prime);
        expect(mpz_cmp(product, n) == 0 && reason.factors[0].exponent == mpz_scan1(n, 0), "%Zd", n);
    }
    gs_reason_clear(&reason);
}
