/* Factoring below 2^64, cheapest method first: trial division, a primality test, then Pollard's rho
 * for small composites and elliptic curves for large ones. Primes come out one at a time, since the
 * first may settle the caller's question.
 *
 * Tens of microseconds for the hardest input, two 32-bit primes. */
#include "core/word.h"

#include "core/modular.h"

#include <assert.h>
#include <gmp.h>

/* Multiplying by the inverse of p modulo 2^64 maps the multiples of p, and so nothing else, onto
 * their quotients: a test for division that does not divide. */
#define P(p)                                                                                       \
    { p, WORD_INVERSE((uint64_t)(p)), UINT64_MAX / (p) }
static const struct {
    uint64_t prime, inverse, largest_quotient;
} TRIAL[] = {
    P(3),   P(5),   P(7),    P(11),   P(13),   P(17),  P(19),  P(23),  P(29),  P(31),  P(37),
    P(41),  P(43),  P(47),   P(53),   P(59),   P(61),  P(67),  P(71),  P(73),  P(79),  P(83),
    P(89),  P(97),  P(101),  P(103),  P(107),  P(109), P(113), P(127), P(131), P(137), P(139),
    P(149), P(151), P(157),  P(163),  P(167),  P(173), P(179), P(181), P(191), P(193), P(197),
    P(199), P(211), P(223),  P(227),  P(229),  P(233), P(239), P(241), P(251), P(257), P(263),
    P(269), P(271), P(277),  P(281),  P(283),  P(293), P(307), P(311), P(313), P(317), P(331),
    P(337), P(347), P(349),  P(353),  P(359),  P(367), P(373), P(379), P(383), P(389), P(397),
    P(401), P(409), P(419),  P(421),  P(431),  P(433), P(439), P(443), P(449), P(457), P(461),
    P(463), P(467), P(479),  P(487),  P(491),  P(499), P(503), P(509), P(521), P(523), P(541),
    P(547), P(557), P(563),  P(569),  P(571),  P(577), P(587), P(593), P(599), P(601), P(607),
    P(613), P(617), P(619),  P(631),  P(641),  P(643), P(647), P(653), P(659), P(661), P(673),
    P(677), P(683), P(691),  P(701),  P(709),  P(719), P(727), P(733), P(739), P(743), P(751),
    P(757), P(761), P(769),  P(773),  P(787),  P(797), P(809), P(811), P(821), P(823), P(827),
    P(829), P(839), P(853),  P(857),  P(859),  P(863), P(877), P(881), P(883), P(887), P(907),
    P(911), P(919), P(929),  P(937),  P(941),  P(947), P(953), P(967), P(971), P(977), P(983),
    P(991), P(997), P(1009), P(1013), P(1019), P(1021)};
#undef P

enum {
    TRIAL_COUNT = sizeof TRIAL / sizeof *TRIAL,
    TRIAL_BOUND = 1024,
    TRIAL_RUN = 9, /* primes that are tried between two looks at the square root */
    RHO_STEPS_PER_GCD = 64,
    RHO_UP_TO_BITS = 40,
    MAX_BASES = 6
};

_Static_assert(TRIAL_COUNT % TRIAL_RUN == 0, "the last run ends with the table");

/* Whether the modulus passes Miller-Rabin to all the bases. They run side by side, so that their
 * multiplications overlap in the processor. */
static inline bool passes_bases(modulus m, const uint64_t *bases, size_t count) {
    int twos = __builtin_ctzll(m.n - 1);
    uint64_t odd = (m.n - 1) >> twos, minus_one = m.n - m.one;
    uint64_t base[MAX_BASES], power[MAX_BASES];
    for (size_t i = 0; i < count; i++)
        power[i] = base[i] = mod_from(bases[i], m);
    for (int bit = 62 - __builtin_clzll(odd); bit >= 0; bit--) {
        for (size_t i = 0; i < count; i++)
            power[i] = mod_mul(power[i], power[i], m);
        if (odd >> bit & 1)
            for (size_t i = 0; i < count; i++)
                power[i] = mod_mul(power[i], base[i], m);
    }
    for (size_t i = 0; i < count; i++) {
        if (base[i] == 0 || power[i] == m.one)
            continue;
        for (int squarings = 1; squarings < twos && power[i] != minus_one; squarings++)
            power[i] = mod_mul(power[i], power[i], m);
        if (power[i] != minus_one)
            return false;
    }
    return true;
}

bool gs_word_is_prime(uint64_t n) {
    /* No composite passes 2 and these: below 2^32 (Jaeschke), and below 2^64 (Sinclair). */
    static const uint64_t TWO[] = {2}, HALF_WORD[] = {7, 61};
    static const uint64_t WORD[] = {325, 9375, 28178, 450775, 9780504, 1795265022};
    if (n < 3 || n % 2 == 0)
        return n == 2;
    modulus m = modulus_of(n);
    return passes_bases(m, TWO, 1) &&
           (n >> 32 ? passes_bases(m, WORD, 6) : passes_bases(m, HALF_WORD, 2));
}

/* Iterates x^2 + c until it repeats modulo a factor, with Brent's doubling of the gap. Returns n
 * if it repeats modulo all of them at once. */
static uint64_t rho(modulus m, uint64_t c) {
    uint64_t hare = c, factor = 1;
    for (uint64_t gap = RHO_STEPS_PER_GCD; factor == 1; gap *= 2) {
        uint64_t tortoise = hare;
        for (uint64_t steps = 0; steps < gap && factor == 1; steps += RHO_STEPS_PER_GCD) {
            uint64_t product = m.one;
            for (int i = 0; i < RHO_STEPS_PER_GCD; i++) {
                hare = mod_add(mod_mul(hare, hare, m), c, m);
                uint64_t grown = mod_mul(product, mod_sub(hare, tortoise, m), m);
                if (grown == 0)
                    return product == m.one ? m.n : mod_gcd(product, m);
                product = grown;
            }
            factor = mod_gcd(product, m);
        }
    }
    return factor;
}

uint64_t gs_rho_split(uint64_t n) {
    modulus m = modulus_of(n);
    for (uint64_t c = 1;; c++) {
        uint64_t factor = rho(m, c);
        if (factor > 1 && factor < n)
            return factor;
    }
}

static uint64_t split(uint64_t composite) {
    /* Curves cannot tell p from p^2. */
    mp_limb_t limb = composite, root = 0;
    if (mpn_sqrtrem(&root, NULL, &limb, 1) == 0)
        return root;
    uint64_t factor = composite >> RHO_UP_TO_BITS ? gs_ecm_split(composite) : 0;
    return factor ? factor : gs_rho_split(composite);
}

static bool trial_divides(size_t i, uint64_t n) {
    return n * TRIAL[i].inverse <= TRIAL[i].largest_quotient;
}

/* The place in TRIAL, from `first` on, of the least prime of `n`. TRIAL_COUNT if there is none
 * there, and perhaps also if `n` is that prime. */
static size_t find_trial_prime(uint64_t n, size_t first) {
    for (size_t i = first; i < TRIAL_COUNT && TRIAL[i].prime * TRIAL[i].prime <= n;)
#pragma GCC unroll 9
        for (size_t k = 0; k < TRIAL_RUN; k++, i++)
            if (trial_divides(i, n))
                return i;
    return TRIAL_COUNT;
}

/* A prime factor of `n`, which is a prime or else has none below TRIAL_BOUND. */
static uint64_t find_large_prime(uint64_t n) {
    while (n / TRIAL_BOUND >= TRIAL_BOUND && !gs_word_is_prime(n)) {
        uint64_t factor = split(n), cofactor = n / factor;
        assert(factor > 1 && cofactor > 1 && factor * cofactor == n);
        n = factor < cofactor ? factor : cofactor;
    }
    return n;
}

uint64_t gs_word_next_prime(unsigned long *exponent, gs_word_factoring *factoring) {
    uint64_t *rest = &factoring->rest;
    size_t i = factoring->tried = find_trial_prime(*rest, factoring->tried / TRIAL_RUN * TRIAL_RUN);
    if (i < TRIAL_COUNT) {
        for (*exponent = 0; trial_divides(i, *rest); ++*exponent)
            *rest *= TRIAL[i].inverse;
        return TRIAL[i].prime;
    }
    uint64_t prime = find_large_prime(*rest);
    /* Most often the prime is all that is left, and a division is slow. */
    *rest = *rest == prime ? 1 : *rest / prime;
    for (*exponent = 1; *rest > 1 && *rest % prime == 0; ++*exponent)
        *rest /= prime;
    return prime;
}
