/* /nmover/why: the factors that settle a share, and the reason in plain sentences. */
#include "routes/answers.h"
#include "routes/nmover/mover.h"

enum { NAMED_PRIMES = 5 };

static const parameter PARAMETERS[] = {
    [N] = N_PARAMETER,
    {.name = NULL},
};

enum { FACTORS_FIELD = FRACTION_FIELD + 1, UNFACTORED_FIELD, REASON_FIELD };
static const char *const FIELDS[] = {"n", "fraction", "factors", "unfactored", "reason", NULL};

#define SHORT(number) excerpt_of_integer(number).text

static void say_odd_power(buffer *out, const gs_reason *r) {
    const gs_prime_power *f = r->factors;
    while (mpz_fdiv_ui(f->prime, 4) != 3 || f->exponent % 2 == 0)
        f++;
    buffer_printf(out, "The prime %s leaves remainder 3 when divided by 4, and divides N ",
                  SHORT(f->prime));
    if (f->exponent == 1)
        buffer_add(out, "exactly once");
    else
        buffer_printf(out, "%lu times", f->exponent);
    buffer_add(out, ". A sum of two squares has each such prime an even number of times, so N is "
                    "not one, and the piece has no move.");
}

/* The share is 1 / s^2 or 1 / 2 s^2. */
static void say_reachable_cells(buffer *out, const mpz_t index) {
    bool has_colour = mpz_scan1(index, 0) % 2;
    mpz_t step, twice;
    mpz_inits(step, twice, NULL);
    mpz_tdiv_q_2exp(step, index, has_colour);
    mpz_sqrt(step, step);
    mpz_mul_2exp(twice, step, 1);
    bool is_scaled = mpz_cmp_ui(step, 1) > 0;
    buffer_add(out, "The piece reaches just the cells where ");
    if (is_scaled)
        buffer_printf(out, "x and y are multiples of %s%s", SHORT(step), has_colour ? " and " : "");
    if (has_colour && is_scaled)
        buffer_printf(out, "x + y is a multiple of %s", SHORT(twice));
    else if (has_colour)
        buffer_add(out, "x + y is even");
    buffer_add(out, ", since every move is like that. ");
    mpz_clears(step, twice, NULL);
}

static void say_shared_primes(buffer *out, const gs_reason *r) {
    size_t named = 0;
    buffer_add(out, "That comes from ");
    for (const gs_prime_power *f = r->factors; f < r->factors + r->factor_count; f++) {
        if (mpz_fdiv_ui(f->prime, 4) == 1 || named++ > NAMED_PRIMES)
            continue;
        buffer_add(out, named > 1 ? " \u00D7 " : "");
        buffer_add(out, named > NAMED_PRIMES ? "..." : SHORT(f->prime));
        if (named <= NAMED_PRIMES && f->exponent > 1)
            buffer_printf(out, "^%lu", f->exponent);
    }
    buffer_add(out, " in N: only the prime 2, and primes that leave remainder 3 when divided by 4, "
                    "hold a piece back.");
}

static void say_reason(buffer *out, const gs_reason *r) {
    if (r->ground == GS_BY_ODD_POWER) {
        say_odd_power(out, r);
    } else if (r->ground == GS_BY_REMAINDER) {
        buffer_printf(out,
                      "N%s leaves remainder 3 when divided by 4. That is never so for a sum of two "
                      "squares, so the piece has no move.",
                      r->factor_count > 0 ? ", halved until it is odd," : "");
    } else if (!decimal_is_whole(r->share)) {
        say_reachable_cells(out, mpq_denref(r->share));
        say_shared_primes(out, r);
    } else {
        buffer_add(out, "N has neither the prime 2 nor one that leaves remainder 3 when divided by "
                        "4. Only those hold a piece back, so it reaches every cell.");
    }
    if (r->ground == GS_BY_MOVE)
        buffer_printf(out,
                      " The move (%s, %s) shows this without more factoring, since a prime of N "
                      "that leaves remainder 3 has to divide both of its numbers.",
                      SHORT(r->move.a), SHORT(r->move.b));
}

static void record_factors(record *r, const gs_reason *reason) {
    json_writer *list = record_list(r, FACTORS_FIELD);
    for (size_t i = 0; list && i < reason->factor_count; i++) {
        cJSON *object = json_object(list, list->root, NULL);
        json_integer(list, object, "prime", reason->factors[i].prime);
        json_count(list, object, "exponent", reason->factors[i].exponent);
    }
}

static outcome answer_why(record *r, question *q) {
    const gs_reason *reason = NULL;
    outcome found = nmover_find_reason(&reason, argument_integer(&q->arguments, N), q);
    if (found != OK)
        return found;
    buffer words = {.data = NULL};
    say_reason(&words, reason);
    record_integer(r, SUBJECT_FIELD, reason->n);
    record_fraction(r, FRACTION_FIELD, reason->share);
    record_factors(r, reason);
    record_integer(r, UNFACTORED_FIELD, reason->unfactored);
    record_text(r, REASON_FIELD, buffer_span(&words));
    found = work_after_writing(&q->work, words.state);
    buffer_free(&words);
    return found;
}

const operation NMOVER_WHY = {
    .path = "/nmover/why",
    .summary = "Why an N-mover's share is what it is",
    .example = "/nmover/why?n=90",
    .parameters = PARAMETERS,
    .prepare = nmover_prepare_factoring,
    .fields = FIELDS,
    .main_answer = "reason",
    .answer = answer_why,
};
