/* /nmover/tests: questions on which wrong solutions to the N-mover fail.
 *
 * The share depends on how often 2 and each prime that is 3 mod 4 divide N, and on nothing else.
 * The rules do not depend on `max`, so a higher one only adds questions. No N has a prime factor
 * above a million, so trial division always ends soon. */
#include "routes/nmover/mover.h"
#include "routes/testing.h"
#include "text/decimal.h"

enum { EVERY_N_UP_TO = 400, USUAL_MAX = 10000, LARGEST_PRIME = 1000000 };
#define HIGHEST_MAX INT64_C(1000000000000000000)

/* Adds a times b, unless that is above the bound. */
static void add(test_list *list, int64_t a, int64_t b, const char *about) {
    if (a <= list->max / b)
        tests_add(list, (test_question){{a * b}, (uint64_t)(a * b), about, 0});
}

static bool is_prime(int64_t n) {
    for (int64_t divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return false;
    return n > 1;
}

/* The largest prime up to `bound` that is `residue` mod 4. The bound is at least 5. */
static int64_t prime_up_to(int64_t bound, int64_t residue) {
    while (bound % 4 != residue || !is_prime(bound))
        bound--;
    return bound;
}

static void add_powers(test_list *list, int64_t base, int64_t most, const char *about) {
    for (int64_t power = 1; power <= most / base; power *= base)
        add(list, power, base, about);
}

static void add_prime_powers(test_list *list) {
    add_powers(list, 2, HIGHEST_MAX, "a power of 2");
    for (int64_t p = 3; p * p <= USUAL_MAX; p += 2)
        if (is_prime(p))
            add_powers(list, p, p <= 7 ? HIGHEST_MAX : USUAL_MAX,
                       p % 4 == 3 ? "a power of a prime that is 3 mod 4"
                                  : "a power of a prime that is 1 mod 4");
}

/* Two that are 3 mod 4 have a product that is 1 mod 4, and yet no sum of two squares. */
static void add_pairs_of_primes(test_list *list) {
    static const int64_t PRIMES[] = {3, 5, 7, 11, 13, 19, 29, 43, 79, 89, 97, 103};
    static const char *const ABOUT[] = {"two primes that are 1 mod 4",
                                        "a prime that is 1 mod 4, and one that is 3 mod 4",
                                        "two primes that are 3 mod 4"};
    for (size_t i = 0; i < COUNT_OF(PRIMES); i++)
        for (size_t j = 0; j < COUNT_OF(PRIMES); j++) {
            int64_t p = PRIMES[i], q = PRIMES[j];
            if (p < q)
                add(list, p, q, ABOUT[(p % 4 == 3) + (q % 4 == 3)]);
            if (p != q && p * p * q <= USUAL_MAX)
                add(list, p * p, q, "the square of one prime, times another");
        }
    add(list, INT64_C(3) * 7 * 11, 19, "four primes that are 3 mod 4");
}

/* The prime is what is left when trial division stops at the square root. */
static void add_large_primes(test_list *list, int64_t bound) {
    static const int64_t FACTORS[] = {1, 2, 3, 4, 5, 7, 9, 13, 18, 25, 49, 65};
    for (int64_t residue = 1; residue <= 3; residue += 2)
        for (size_t i = 0; i < COUNT_OF(FACTORS); i++)
            add(list, prime_up_to(bound / FACTORS[i], residue), FACTORS[i],
                residue == 1 ? "a large prime that is 1 mod 4, alone or times smaller ones"
                             : "a large prime that is 3 mod 4, alone or times smaller ones");
}

/* No one pair of moves tells the share, and the first that is found may have a common factor. */
static void add_several_moves(test_list *list) {
    static const int64_t ROOTS[] = {25, 65, 125, 169, 289, 325, 425, 625, 845, 1105, 4225, 5525};
    static const int64_t FACTORS[] = {1, 2, 3, 4, 8, 9, 18, 49};
    for (size_t i = 0; i < COUNT_OF(ROOTS); i++)
        for (size_t j = 0; j < COUNT_OF(FACTORS); j++)
            if (ROOTS[i] * FACTORS[j] <= USUAL_MAX)
                add(list, ROOTS[i], FACTORS[j],
                    FACTORS[j] == 3 ? "no move, though a factor has several"
                                    : "several pairs of moves");
}

/* Every share is 1/s^2 or 1/2s^2, so each one that an N within the usual bound has is among these.
 */
static void add_every_share(test_list *list) {
    for (int64_t s = 1; s * s <= USUAL_MAX; s++) {
        add(list, s, s, "a square, whose moves include a straight one");
        if (2 * s * s <= USUAL_MAX)
            add(list, 2 * s, s, "twice a square, whose moves include a diagonal one");
        if (5 * s * s <= USUAL_MAX)
            add(list, 5 * s, s, "a knight's move, made longer");
    }
}

static void add_long_numbers(test_list *list) {
    for (int64_t bound = LARGEST_PRIME / 10; bound <= LARGEST_PRIME; bound *= 10)
        for (int64_t residue = 1; residue <= 3 && bound <= list->max; residue += 2) {
            int64_t p = prime_up_to(bound, residue), q = prime_up_to(p - 1, residue);
            const char *about = "large primes, whose product overflows 32 bits";
            add(list, p, 1, "a large prime");
            add(list, p, p, about);
            add(list, p, q, about);
            add(list, p * p, 10, about);
            add(list, p * p, p, about);
            add(list, p * p, prime_up_to(bound / 2, 1), about);
        }
    /* The factors of m^12 - 1 are below m^4. It is 3 mod 4, but a double takes it for a square. */
    for (int64_t m = 6; m * m * m * m < LARGEST_PRIME; m += 4) {
        int64_t root = m * m * m * m * m * m;
        add(list, root - 1, root + 1, "one less than a large square");
    }
}

/* The cases of "N-movers: How much of the infinite board can I reach?" on Code Golf Stack Exchange.
 * The credit is its author's. Those up to EVERY_N_UP_TO are among the rules. */
static void add_published_cases(test_list *list) {
    static const int64_t CASES[] = {449, 450, 488, 489, 490, 520, 521, 522, 544, 548, 549, 584,
                                    585, 586, 592, 593, 596, 605, 610, 611, 612, 613, 624, 625};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        add(list, CASES[i], 1, "a published case");
}

static void add_all(test_list *list) {
    add_prime_powers(list);
    add_pairs_of_primes(list);
    add_several_moves(list);
    add_every_share(list);
    for (int64_t n = 1; n <= EVERY_N_UP_TO; n++)
        add(list, n, 1, "every small N");
    add_large_primes(list, USUAL_MAX / 10);
    add_large_primes(list, USUAL_MAX);
    add_long_numbers(list);
    add_published_cases(list);
}

/* The route */

static const parameter PARAMETERS[] = {TESTED_MAX_PARAMETER("10000", HIGHEST_MAX), {.name = NULL}};
static const char *const FIELDS[] = {"n", "expected", "about", NULL};

static outcome list_tests(question *q) {
    return tests_list(q, add_all);
}

/* Makes `n` a view of the row's N, which is kept in `word`. */
static mpz_srcptr tested_n(mpz_t n, mp_limb_t *word, const question *q) {
    *word = (mp_limb_t)tests_current(q)->values[N];
    return mpz_roinit_n(n, word, 1);
}

static outcome prepare_test(estimate *cost, question *q) {
    mpz_t n;
    mp_limb_t word = 0;
    *cost = nmover_estimate_factoring(tested_n(n, &word, q));
    return OK;
}

static outcome answer_test(record *r, question *q) {
    mpz_t n;
    mp_limb_t word = 0;
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, tested_n(n, &word, q), q);
    if (found != OK)
        return found;
    record_integer(r, N, n);
    buffer expected = {.budget = q->work.memory};
    decimal_fraction(&expected, reason->share);
    return tests_record(r, q, &expected);
}

const operation NMOVER_TESTS = {
    .path = "/nmover/tests",
    .summary = "Questions on which wrong solutions to the N-mover fail",
    .example = "/nmover/tests?max=100",
    .parameters = PARAMETERS,
    .list = list_tests,
    .prepare = prepare_test,
    .fields = FIELDS,
    .main_answer = "n",
    .answer = answer_test,
};
