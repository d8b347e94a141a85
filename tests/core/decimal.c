#include "text/decimal.h"
#include "core/plain.h"

#include <string.h>

static buffer out;

static const char *written(void) {
    const char *text = text_of("%s", buffer_text(&out));
    buffer_free(&out);
    return text;
}

TEST(rounding_is_half_away_from_zero) {
    static const struct {
        const char *value;
        size_t places;
        const char *text;
    } CASES[] = {{"1/2", 0, "1"},      {"-1/2", 0, "-1"},     {"5/2", 0, "3"},
                 {"-1/3", 0, "0"},     {"-0.004", 2, "0.00"}, {"-0.005", 2, "-0.01"},
                 {"47.5", 2, "47.50"}, {"9.996", 2, "10.00"}, {"0", 3, "0.000"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        decimal_rounded(&out, rational(CASES[i].value), CASES[i].places);
        ck_assert_str_eq(written(), CASES[i].text);
    }
}

TEST(each_style_has_its_form) {
    static const struct {
        void (*write)(buffer *, const mpq_t);
        const char *value, *text;
    } CASES[] = {{decimal_exact, "-21/50", "-0.42"},
                 {decimal_exact, "100", "100"},
                 {decimal_exact, "1/1024", "0.0009765625"},
                 {decimal_exact, "-7/30", "-7/30"},
                 {decimal_ample, "2/3", "0.66666666666666667"},
                 {decimal_ample, "1/3000", "0.00033333333333333333"},
                 {decimal_ample, "100000000000000000000/3", "33333333333333333333.3333"},
                 {decimal_brief, "1/3", "1/3"},
                 {decimal_brief, "1200000000000", "1.2e12"},
                 {decimal_brief, "-1234567890123", "\u2248-1.235e12"},
                 {decimal_brief, "99999999999", "\u22481e11"},
                 {decimal_brief, "0.123456789012", "\u22480.1235"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        CASES[i].write(&out, rational(CASES[i].value));
        ck_assert_str_eq(written(), CASES[i].text);
    }
}

TEST(significant_digits_drop_zeros_and_take_an_exponent_when_tiny) {
    static const char *const CASES[][2] = {{"0", "0"},
                                           {"1", "1"},
                                           {"1/2", "0.5"},
                                           {"1/9", "0.11111111111111111"},
                                           {"1/1000000", "0.000001"},
                                           {"1/10000000", "1e-7"},
                                           {"1/1073741824", "9.3132257461547852e-10"},
                                           {"1/10000000000000000000001", "1e-22"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        decimal_significant(&out, rational(CASES[i][0]), 17);
        ck_assert_str_eq(written(), CASES[i][1]);
    }
}

TEST(exact_text_reads_back) {
    for (int round = 0; round < 3000; round++) {
        mpq_ptr value = rational("0");
        random_integer(mpq_numref(value), 100);
        mpz_ui_pow_ui(mpq_denref(value), (unsigned long)random_between(1, 10),
                      (unsigned long)random_between(0, 40));
        mpq_canonicalize(value);
        decimal_exact(&out, value);
        const char *text = written();
        expect(mpq_equal(rational(text), value) &&
                   (!strchr(text, '.') || text[strlen(text) - 1] != '0'),
               "%Qd as %s", value, text);
    }
}

/* Numbers that fit a word take a shorter way, so this goes back and forth over that edge. */
TEST(rounding_matches_plain_arithmetic) {
    for (int round = 0; round < 20000; round++) {
        mpq_ptr value = rational("0"), unit = rational("1"), plain = rational("1/2"),
                units = rational("0");
        size_t places = (size_t)random_between(0, 21);
        random_integer(mpq_numref(value), 70);
        mpz_urandomb(mpq_denref(value), random_state, (unsigned long)random_between(1, 70));
        mpz_add_ui(mpq_denref(value), mpq_denref(value), 1);
        mpq_canonicalize(value);
        mpz_ui_pow_ui(mpq_denref(unit), 10, places);

        mpq_abs(units, value);
        mpq_div(units, units, unit);
        mpq_add(plain, plain, units);
        mpq_set_ui(units, 0, 1);
        mpz_fdiv_q(mpq_numref(units), mpq_numref(plain), mpq_denref(plain));
        mpz_mul_si(mpq_numref(units), mpq_numref(units), mpq_sgn(value));
        mpq_mul(plain, units, unit);
        decimal_rounded(&out, value, places);
        const char *text = written();
        expect(mpq_equal(rational(text), plain), "%Qd to %zu places as %s", value, places, text);
    }
}
