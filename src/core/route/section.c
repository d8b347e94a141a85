/* The function f of a section is convex and made of straight pieces, whose lines lie nowhere above
 * it. The searches for its lowest place and for an edge guess from such tangents, and take the
 * tangent at a wrong guess in place of an old one. No piece can come up twice, so they end exactly,
 * after a few steps however long the numbers are. */
#include "core/route/section.h"

#include <assert.h>

static void for_each_number(section *s, void (*act)(mpz_ptr)) {
    linear *tangents[] = {&s->left, &s->right, &s->middle};
    for (size_t i = 0; i < 2 * s->sides + 3; i++) {
        linear *l = i < 3 ? tangents[i] : &s->terms[i % 2][(i - 3) / 2];
        act(l->offset);
        act(l->slope);
    }
    act(s->value);
    act(s->best);
}

void gs_section_init(section *s, size_t sides) {
    s->sides = sides;
    mpq_init(s->at);
    for_each_number(s, mpz_init);
}

void gs_section_clear(section *s) {
    mpq_clear(s->at);
    for_each_number(s, mpz_clear);
}

/* Sets `value` to the term's value at `at`, times the denominator of `at`. */
static void evaluate(mpz_t value, const linear *l, mpq_srcptr at) {
    mpz_mul(value, l->offset, mpq_denref(at));
    mpz_addmul(value, l->slope, mpq_numref(at));
}

static void find_tangent(linear *tangent, section *s) {
    const linear *largest[2] = {s->terms[0], s->terms[1]};
    for (size_t half = 0; half < 2; half++) {
        for (size_t i = 0; i < s->sides; i++) {
            evaluate(s->value, &s->terms[half][i], s->at);
            if (i == 0 || mpz_cmp(s->value, s->best) > 0) {
                mpz_swap(s->value, s->best);
                largest[half] = &s->terms[half][i];
            }
        }
    }
    mpz_add(tangent->offset, largest[0]->offset, largest[1]->offset);
    mpz_add(tangent->slope, largest[0]->slope, largest[1]->slope);
}

/* Finds the tangent of f at infinity in the direction of `sign`. It gives `s->at` a denominator of
 * 0, so that only the slopes count. */
static void find_steepest(linear *tangent, section *s, int sign) {
    mpz_set_si(mpq_numref(s->at), sign);
    mpz_set_ui(mpq_denref(s->at), 0);
    find_tangent(tangent, s);
}

bool gs_section_is_within(section *s, const mpz_t limit) {
    find_tangent(&s->middle, s);
    evaluate(s->value, &s->middle, s->at);
    mpz_submul(s->value, limit, mpq_denref(s->at));
    return mpz_sgn(s->value) <= 0;
}

/* Each guess at the lowest place is where a falling tangent meets one that does not fall. */
void gs_section_find_lowest(section *s) {
    find_steepest(&s->left, s, -1);
    find_steepest(&s->right, s, 1);
    assert(mpz_sgn(s->left.slope) < 0 && mpz_sgn(s->right.slope) > 0);
    for (;;) {
        mpz_sub(mpq_numref(s->at), s->left.offset, s->right.offset);
        mpz_sub(mpq_denref(s->at), s->right.slope, s->left.slope);
        find_tangent(&s->middle, s);
        evaluate(s->value, &s->middle, s->at);
        evaluate(s->best, &s->left, s->at);
        if (mpz_cmp(s->value, s->best) == 0)
            return;
        linear *replaced = mpz_sgn(s->middle.slope) < 0 ? &s->left : &s->right;
        mpz_swap(replaced->offset, s->middle.offset);
        mpz_swap(replaced->slope, s->middle.slope);
    }
}

/* Each guess at the edge is where the last tangent reaches the limit. */
void gs_section_find_edge(section *s, const mpz_t limit, int sign) {
    find_steepest(&s->middle, s, sign);
    do {
        mpz_sub(mpq_numref(s->at), limit, s->middle.offset);
        mpz_mul_si(mpq_numref(s->at), mpq_numref(s->at), sign);
        mpz_mul_si(mpq_denref(s->at), s->middle.slope, sign);
    } while (!gs_section_is_within(s, limit));
}
