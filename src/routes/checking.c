#include "routes/checking.h"

enum { CORRECT_FIELD, EXPECTED_FIELD, VERDICT_FIELD };
const char *const CHECK_FIELDS[] = {"correct", "expected", "verdict", NULL};

enum { SHOWN_CHARACTERS = 120 }; /* of a case: enough for five numbers with all a double's digits */

outcome check_refuse(question *q) {
    problem cause = q->work.problem;
    return work_refuse(&q->work, cause.code, "case", "in case, %s", cause.detail);
}

outcome check_question(question *q, const parameter *rules, size_t count) {
    const puzzle_case *c = check_case(q);
    for (size_t i = 0; i < count; i++) {
        const case_number *n = &c->numbers[i];
        if (i == c->count || n->is_undefined)
            return work_refuse(
                &q->work, INVALID_PARAMETER, "case",
                "case has no number for %s; write the question's numbers and then the "
                "answer; got \"%s\"",
                rules[i].name, excerpt_of(buffer_span(&c->text)).text);
        if (number_check(n->value, &rules[i], n->text, &q->work) != OK)
            return check_refuse(q);
    }
    return OK;
}

/* With the number as p/q, both sides are multiplied by q bottom 10^digits, which leaves integers.
 */
bool check_is_close(const question *q, const case_number *number, const mpz_t top,
                    const mpz_t bottom, bool is_relative) {
    mpz_t error, allowed;
    mpz_inits(error, allowed, NULL);
    mpz_mul(error, mpq_numref(number->value), bottom);
    mpz_submul(error, mpq_denref(number->value), top);
    bool is_close = mpz_sgn(error) == 0;
    if (!is_close) {
        mpz_ui_pow_ui(allowed, 10, argument_count(&q->arguments, CHECKED_DIGITS));
        mpz_mul(error, error, allowed);
        mpz_mul(allowed, mpq_denref(number->value), is_relative ? top : bottom);
        is_close = mpz_cmpabs(error, allowed) < 0;
    }
    mpz_clears(error, allowed, NULL);
    return is_close && !number->is_undefined;
}

static void write_wrong(buffer *out, span line, span expected) {
    char spaced[4 * SHOWN_CHARACTERS + 4], shown[sizeof spaced];
    size_t length = line.length < sizeof spaced ? line.length : sizeof spaced;
    for (size_t i = 0; i < length; i++)
        spaced[i] = (char)(is_space(line.data[i]) ? ' ' : line.data[i]);
    utf8_excerpt(shown, (span){spaced, length}, SHOWN_CHARACTERS);
    buffer_add(out, "wrong: ");
    buffer_add(out, shown);
    buffer_add(out, "; expected ");
    buffer_append(out, expected.data, expected.length);
}

outcome check_record(record *r, question *q, bool is_correct, buffer *expected) {
    q->is_wrong = !is_correct;
    record_bool(r, CORRECT_FIELD, is_correct);
    record_text(r, EXPECTED_FIELD, buffer_span(expected));
    buffer verdict = {.budget = q->work.memory};
    if (!is_correct)
        write_wrong(&verdict, buffer_span(&check_case(q)->text), buffer_span(expected));
    record_text(r, VERDICT_FIELD, is_correct ? span_of("ok") : buffer_span(&verdict));
    record_note_users_text(r, VERDICT_FIELD);
    outcome written =
        work_after_writing(&q->work, verdict.state != BUFFER_OK ? verdict.state : expected->state);
    buffer_free(&verdict);
    buffer_free(expected);
    return written;
}
