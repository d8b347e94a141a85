/* Asks each route random questions, and times those that its estimate leaves on a network thread.
 * Prints the longest in microseconds, and then that question. The arguments are a seed, and
 * a path to ask only that. */
#include "bench/cpu_time.h"
#include "gridsolve/route.h"
#include "http/body.h"
#include "map/texts.h"
#include "question/question.h"
#include "question/types/types.h"
#include "routes/table.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUESTIONS = 20000, MOST_BITS = 1500 };

static gmp_randstate_t randomness;

/* Short numbers are the likeliest, since long ones seldom stay on a network thread. */
static void add_random_number(buffer *form, const parameter *p) {
    char digits[MOST_BITS];
    mpz_t value;
    mpz_init(value);
    mpz_urandomb(value, randomness,
                 gmp_urandomm_ui(randomness, MOST_BITS) >> gmp_urandomm_ui(randomness, 9));
    if (p->max > 0)
        mpz_mod_ui(value, value, p->max + 1);
    buffer_printf(form, "&%s=%s", p->name, mpz_get_str(digits, 10, value));
    mpz_clear(value);
}

/* From 1, and small as often as not. */
static unsigned long random_size(unsigned long most) {
    return 1 + (gmp_urandomm_ui(randomness, most) >> gmp_urandomm_ui(randomness, 6));
}

static void add_random_piece(buffer *form) {
    unsigned long longest = random_size(GS_MAX_COMPOUND);
    const char *rider = gmp_urandomm_ui(randomness, 4) ? "" : "-rider";
    buffer_add(form, "&piece=");
    for (unsigned long leaps = random_size(GS_MAX_LEAPS); leaps > 0; leaps--)
        buffer_printf(form, "+%lu,%lu%s", gmp_urandomm_ui(randomness, longest + 1),
                      1 + gmp_urandomm_ui(randomness, longest), rider);
}

static void add_random_map(buffer *form) {
    unsigned long width = random_size(1000);
    buffer_add(form, "&map=");
    for (unsigned long rows = random_size(1000); rows > 0; rows--)
        buffer_printf(form, "%lux/", width);
}

static void write_random_form(buffer *form, const operation *op) {
    buffer_restart(form);
    for (const parameter *p = op->parameters; p->name; p++) {
        if (!p->required && gmp_urandomm_ui(randomness, 2))
            continue;
        if (p->type->is_number)
            add_random_number(form, p);
        else if (p->type == &PIECE)
            add_random_piece(form);
        else if (p->type == &MAP)
            add_random_map(form);
        else
            buffer_printf(form, "&%s=%s", p->name, p->type->example);
    }
}

/* 0 unless a network thread would answer it. */
static double time_question(const operation *op, span form) {
    double start = cpu_seconds();
    question q;
    buffer out = {0};
    question_init(&q, op, &JSON_FORMAT, NULL);
    form_read(&q.arguments, form, &q.work);
    bool answered = question_prepare(&q) == OK && question_answer(&out, &q) == DONE;
    question_clear(&q);
    buffer_free(&out);
    return answered ? (cpu_seconds() - start) * 1e6 : 0;
}

int main(int argc, char **argv) {
    gmp_randinit_default(randomness);
    gmp_randseed_ui(randomness, argc > 1 ? strtoul(argv[1], NULL, 10) : 1);
    buffer form = {0}, worst_target = {0};
    double worst = 0;
    for (size_t i = 0; i < OPERATION_COUNT * QUESTIONS; i++) {
        const operation *op = OPERATIONS[i % OPERATION_COUNT];
        if (op->format || op->list || (argc > 2 && strcmp(argv[2], op->path) != 0))
            continue;
        write_random_form(&form, op);
        /* A new record has to stand three times, so that an interruption does not set it. */
        double least = time_question(op, buffer_span(&form));
        for (int again = 0; again < 2 && least > worst; again++) {
            double took = time_question(op, buffer_span(&form));
            least = took < least ? took : least;
        }
        if (least > worst) {
            worst = least;
            buffer_restart(&worst_target);
            buffer_printf(&worst_target, "%s?%s", op->path, buffer_text(&form));
        }
    }
    printf("%f %s\n", worst, buffer_text(&worst_target));
    buffer_free(&form);
    buffer_free(&worst_target);
    gmp_randclear(randomness);
    return 0;
}
