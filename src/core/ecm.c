/* Lenstra's elliptic curve method on one machine word.
 *
 * Modulo a prime factor p of n, an elliptic curve is a group of about p points. If its order has
 * only small primes, multiplying a point by all of them gives the neutral point modulo p, whose Z
 * coordinate shares p with n (stage 1). Stage 2 allows the order one larger prime. Each curve is a
 * new draw of the order, and about six draws split two 32-bit primes.
 *
 * The curves are Montgomery's, with points as (X : Z), from Suyama's family, whose orders are
 * multiples of 12. Any gcd found is a true factor, so the tuning affects only speed. */
#include "core/word.h"

#include "core/modular.h"

typedef struct {
    uint64_t x, z;
} point;

/* The curve B y^2 = x^3 + A x^2 + x, held as (A + 2) / 4. That is a fraction, to save an
 * inversion. */
typedef struct {
    modulus m;
    uint64_t numerator, denominator;
} curve;

/* Stage 1 multiplies by the first few of these. Together they hold each prime up to 163. */
static const uint64_t MULTIPLIERS[] = {
    256ULL * 81 * 25 * 49 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 37,
    5ULL * 11 * 41 * 43 * 47 * 53 * 59 * 61 * 67 * 71 * 73,
    13ULL * 79 * 83 * 89 * 97 * 101 * 103 * 107 * 109 * 113,
    3ULL * 127 * 131 * 137 * 139 * 149 * 151 * 157 * 163,
};

enum {
    STAGE_1_WORDS = sizeof MULTIPLIERS / sizeof *MULTIPLIERS,
    GIANT_STEP = 210,
    BABY_STEPS = 24, /* the numbers below GIANT_STEP / 2 that are coprime to it */
    GIANT_STEPS_PER_WORD = 7,
    FIRST_SIGMA = 6,
    CURVES = 96
};

static inline point doubled(point p, const curve *c) {
    modulus m = c->m;
    uint64_t sum = mod_add(p.x, p.z, m), difference = mod_sub(p.x, p.z, m);
    sum = mod_mul(sum, sum, m);
    difference = mod_mul(difference, difference, m);
    uint64_t cross = mod_sub(sum, difference, m), scaled = mod_mul(difference, c->denominator, m);
    return (point){mod_mul(sum, scaled, m),
                   mod_mul(cross, mod_add(scaled, mod_mul(cross, c->numerator, m), m), m)};
}

/* Returns p + q. Without y coordinates, that needs their `difference` p - q. */
static inline point added(point p, point q, point difference, modulus m) {
    uint64_t u = mod_mul(mod_sub(p.x, p.z, m), mod_add(q.x, q.z, m), m);
    uint64_t v = mod_mul(mod_add(p.x, p.z, m), mod_sub(q.x, q.z, m), m);
    uint64_t plus = mod_add(u, v, m), minus = mod_sub(u, v, m);
    return (point){mod_mul(difference.z, mod_mul(plus, plus, m), m),
                   mod_mul(difference.x, mod_mul(minus, minus, m), m)};
}

/* Returns k p by Montgomery's ladder. Each rung's addition and doubling are independent, and so
 * overlap in the processor. */
static point multiplied(point p, uint64_t k, const curve *c) {
    point low = p, high = doubled(p, c);
    for (int bit = 62 - __builtin_clzll(k); bit >= 0; bit--) {
        point sum = added(low, high, p, c->m);
        if (k >> bit & 1) {
            high = doubled(high, c);
            low = sum;
        } else {
            low = doubled(low, c);
            high = sum;
        }
    }
    return low;
}

static point suyama_curve(curve *c, uint64_t sigma) {
    modulus m = c->m;
    uint64_t u = sigma * sigma - 5, v = 4 * sigma;
    uint64_t u_cubed = mod_from(u * u * u, m), gap = u - v;
    c->numerator = mod_mul(mod_from(gap * gap * gap, m), mod_from(3 * u + v, m), m);
    c->numerator = mod_sub(0, c->numerator, m);
    c->denominator = mod_mul(u_cubed, mod_from(16 * v, m), m);
    return (point){u_cubed, mod_from(v * v * v, m)};
}

/* If q has prime order g 210 +- b modulo p, then g 210 q and b q have the same x there. Returns the
 * product of the differences of x over all such g and b. */
static uint64_t stage_2(point q, size_t giant_steps, const curve *c) {
    modulus m = c->m;
    point babies[BABY_STEPS], twice = doubled(q, c), previous = q, current = q;
    uint64_t baby_products[BABY_STEPS];
    size_t count = 0;
    for (unsigned b = 1; b < GIANT_STEP / 2; b += 2) {
        if (b % 3 && b % 5 && b % 7) {
            babies[count] = current;
            baby_products[count++] = mod_mul(current.x, current.z, m);
        }
        point next = added(current, twice, previous, m);
        previous = current;
        current = next;
    }

    point stride = doubled(current, c), giant = stride, following = doubled(stride, c);
    uint64_t product = m.one, other_product = m.one;
    for (size_t g = 0; g < giant_steps; g++) {
        uint64_t giant_product = mod_mul(giant.x, giant.z, m);
        for (size_t i = 0; i < count; i++) {
            /* This finds X Z' - X' Z in one multiplication. */
            uint64_t cross =
                mod_mul(mod_sub(giant.x, babies[i].x, m), mod_add(giant.z, babies[i].z, m), m);
            cross = mod_sub(cross, mod_sub(giant_product, baby_products[i], m), m);
            /* Two running products take turns, so that neither waits for its last result. */
            uint64_t grown = mod_mul(product, cross, m);
            product = other_product;
            other_product = grown;
        }
        point next = added(following, stride, giant, m);
        giant = following;
        following = next;
    }
    return mod_mul(product, other_product, m);
}

static uint64_t try_curve(modulus m, uint64_t sigma, size_t words) {
    curve c = {.m = m};
    point q = suyama_curve(&c, sigma);
    for (size_t i = 0; i < words; i++)
        q = multiplied(q, MULTIPLIERS[i], &c);
    uint64_t factor = mod_gcd(q.z, m);
    return factor > 1 ? factor : mod_gcd(stage_2(q, words * GIANT_STEPS_PER_WORD, &c), m);
}

uint64_t gs_ecm_split(uint64_t n) {
    modulus m = modulus_of(n);
    size_t words = 1;
    for (uint64_t sigma = FIRST_SIGMA; sigma < FIRST_SIGMA + CURVES; sigma++) {
        uint64_t factor = try_curve(m, sigma, words);
        if (factor > 1 && factor < n)
            return factor;
        /* Most composites have a small prime, so start gently. Finding every prime at once means
         * that the effort was too high. */
        if (factor == n)
            words = 1;
        else if (words < STAGE_1_WORDS)
            words++;
    }
    return 0;
}
