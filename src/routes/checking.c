#include "routes/checking.h"

#include "text/decimal.h"

#include <stdlib.h>

enum { CORRECT_FIELD, EXPECTED_FIELD, VERDICT_FIELD };
const char *const CHECK_FIELDS[] = {"correct", "expected", "verdict", NULL};

enum {
    SHOWN_CHARACTERS = 120, /* of a case: enough for five numbers with all a double's digits */
    SHOWN_BYTES = 4 * SHOWN_CHARACTERS + 4
};

/* Splitting a case */

static const case_text *case_of(const question *q) {
    return argument_value(&q->arguments, THE_CASE);
}

/* The case, or else the answer that was given by name. NULL if there is neither. */
static const case_text *text_with_answer(const question *q) {
    return case_of(q) ? case_of(q) : argument_value(&q->arguments, THE_ANSWER);
}

static const parameter *asked_rule(const question *q, size_t index) {
    return &q->operation->parameters[FIRST_ASKED + index];
}

/* The text from the number `n` to the end. */
static span text_from(const case_text *c, const case_number *n) {
    return span_between(n->text.data, c->text.data + c->text.length);
}

/* Makes the numbers of `c` from `first` on the answer, as far as the puzzle can read them. */
static void take_answer(attempt *a, const case_text *c, size_t first) {
    a->numbers = c->numbers + first;
    a->unread = c->unread;
    for (a->count = 0; first + a->count < c->count; a->count++) {
        const case_number *n = &a->numbers[a->count];
        bool touches_question =
            a->count == 0 && n->follows_real_part && case_number_end(n - 1) == n->text.data;
        if (n->is_imaginary && (a->form != A_POINT || touches_question)) {
            a->unread = text_from(c, n);
            break;
        }
    }
}

attempt check_attempt(answer_form form, const question *q) {
    const case_text *c = case_of(q), *answer = text_with_answer(q);
    attempt a = {.form = form, .unread = span_of("")};
    size_t used = 0;
    for (; is_asked_in_case(asked_rule(q, a.asked_count)); a.asked_count++) {
        mpq_srcptr named = argument_value(&q->arguments, FIRST_ASKED + a.asked_count);
        a.asked[a.asked_count] = named || !c ? named : c->numbers[used++].value;
    }
    if (answer)
        take_answer(&a, answer, used);
    return a;
}

outcome check_refuse(question *q) {
    problem cause = q->work.problem;
    return case_of(q) ? work_refuse(&q->work, cause.code, "case", "in case, %s", cause.detail)
                      : FAILED;
}

/* Checks the case's number at `index` as a value of the parameter `rule`. */
static outcome check_asked(question *q, size_t index, const parameter *rule) {
    const case_text *c = case_of(q);
    const case_number *n = index < c->count ? &c->numbers[index] : NULL;
    span unread = !n ? c->unread : n->is_imaginary ? text_from(c, n) : span_of("");
    if (unread.length > 0)
        return work_refuse(&q->work, INVALID_PARAMETER, "case",
                           "case has no number for %s: cannot read \"%s\"; write the question's "
                           "numbers and then the answer, or send a table with a column answer",
                           rule->name, excerpt_of(unread).text);
    if (!n || n->is_undefined)
        return work_refuse(&q->work, INVALID_PARAMETER, "case",
                           "case has no number for %s; write the question's numbers and then the "
                           "answer; got \"%s\"",
                           rule->name, excerpt_of(buffer_span(&c->text)).text);
    return number_check(n->value, rule, n->text, &q->work) == OK ? OK : check_refuse(q);
}

outcome check_read(attempt *a, answer_form form, question *q) {
    outcome read = cases_refuse_both_ways(&q->arguments, &q->work);
    for (size_t i = 0; read == OK && case_of(q) && is_asked_in_case(asked_rule(q, i)); i++)
        if (!argument_is_given(&q->arguments, FIRST_ASKED + i))
            read = check_asked(q, i, asked_rule(q, i));
    if (read == OK)
        *a = check_attempt(form, q);
    return read;
}

/* Judging */

/* With the value as p/q, both sides are multiplied by q bottom, which leaves integers. */
bool check_is_close(const mpq_t value, const mpz_t top, const mpz_t bottom, long place) {
    mpz_t error, allowed, power;
    mpz_inits(error, allowed, power, NULL);
    mpz_mul(error, mpq_numref(value), bottom);
    mpz_submul(error, mpq_denref(value), top);
    bool is_close = mpz_sgn(error) == 0;
    if (!is_close) {
        mpz_ui_pow_ui(power, 10, (unsigned long)labs(place));
        mpz_mul(allowed, mpq_denref(value), bottom);
        mpz_ptr scaled = place < 0 ? error : allowed;
        mpz_mul(scaled, scaled, power);
        is_close = mpz_cmpabs(error, allowed) < 0;
    }
    mpz_clears(error, allowed, power, NULL);
    return is_close;
}

/* The verdict */

/* Makes what `out` has from `start` on into one short and printable line. */
static void shorten(buffer *out, size_t start) {
    if (out->state != BUFFER_OK)
        return;
    char shown[SHOWN_BYTES];
    span text = span_after(buffer_span(out), start);
    for (size_t i = start; i < out->length; i++)
        out->data[i] = (char)(is_space(out->data[i]) ? ' ' : out->data[i]);
    utf8_excerpt(shown, text, SHOWN_CHARACTERS);
    out->length = start;
    buffer_add(out, shown);
}

/* Appends as much of the user's `text` as `shorten` could keep, and a little more. */
static void add_start_of(buffer *out, span text) {
    buffer_append(out, text.data, text.length < SHOWN_BYTES ? text.length : SHOWN_BYTES);
}

/* Appends the case, or else the same line as the named values would make. */
static void write_case(buffer *out, const question *q, const attempt *a) {
    const case_text *c = case_of(q), *text = text_with_answer(q);
    size_t start = out->length;
    for (size_t i = 0; !c && i < a->asked_count; i++) {
        decimal_exact(out, a->asked[i]);
        buffer_add(out, text || i + 1 < a->asked_count ? " " : "");
    }
    if (text)
        add_start_of(out, buffer_span(&text->text));
    shorten(out, start);
}

static void write_reading(buffer *out, const question *q, const attempt *a, size_t count) {
    buffer_add(out, "; read as ");
    size_t start = out->length;
    for (size_t i = 0; i < a->asked_count; i++) {
        buffer_printf(out, "%s%s = ", i > 0 ? ", " : "", asked_rule(q, i)->name);
        decimal_exact(out, a->asked[i]);
    }
    buffer_printf(out, " and an answer of %zu number%s: ", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < a->count; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        buffer_add(out, check_lacks_real_part(a, i) ? "0, " : "");
        add_start_of(out, a->numbers[i].text);
    }
    shorten(out, start);
}

static void write_wrong(buffer *out, const question *q, const attempt *a, span expected) {
    buffer_add(out, "wrong: ");
    write_case(out, q, a);
    buffer_add(out, "; expected ");
    buffer_append(out, expected.data, expected.length);
    size_t count = a->count;
    for (size_t i = 0; i < a->count; i++)
        count += check_lacks_real_part(a, i);
    if (a->unread.length > 0) {
        buffer_add(out, "; cannot read \"");
        size_t start = out->length;
        add_start_of(out, a->unread);
        shorten(out, start);
        buffer_add(out, "\"");
    } else if (count == 0) {
        buffer_add(out, "; there is no answer");
    } else if (count != a->form) {
        write_reading(out, q, a, count);
    }
}

static bool is_understood(const attempt *a) {
    for (size_t i = 0; i < a->count; i++)
        if (a->numbers[i].is_undefined)
            return false;
    return a->count > 0 && a->unread.length == 0;
}

outcome check_record(record *r, question *q, const attempt *a, bool are_right, buffer *expected) {
    bool is_correct = are_right && is_understood(a);
    q->is_wrong = !is_correct;
    record_bool(r, CORRECT_FIELD, is_correct);
    record_text(r, EXPECTED_FIELD, buffer_span(expected));
    buffer verdict = {.budget = q->work.memory};
    if (!is_correct)
        write_wrong(&verdict, q, a, buffer_span(expected));
    record_text(r, VERDICT_FIELD, is_correct ? span_of("ok") : buffer_span(&verdict));
    record_note_users_text(r, VERDICT_FIELD);
    outcome written =
        work_after_writing(&q->work, verdict.state != BUFFER_OK ? verdict.state : expected->state);
    buffer_free(&verdict);
    buffer_free(expected);
    return written;
}
