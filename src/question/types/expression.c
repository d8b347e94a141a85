/*     sum     = product { (+ | -) product }
 *     product = power { (* | /) power }
 *     power   = [+ | -] atom [!] [(^ | **) power]       where the sign applies last
 *     atom    = literal | [fib] ( sum )
 */
#include "question/types/expression.h"

#include "question/advice.h"
#include "question/limits.h"
#include "question/types/arithmetic.h"
#include "question/types/literal.h"
#include "question/types/pasted.h"
#include "text/unicode.h"

#include <stdio.h>

enum { BYTES_PER_MICROSECOND = 32, CHARACTERS_QUOTED_BEFORE = 24 };

typedef struct {
    const char *name;
    field field;
    work *work;
    buffer copy;
    span rest; /* of the copy */
    int operators, brackets;
} reader;

static bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Says where in the value as it was written `at`, a place in the copy, is. */
static outcome refuse_at(reader *r, const char *at, const char *cause) {
    span value = r->field.value;
    size_t place = (size_t)(at - r->copy.data), number = 1;
    buffer_restart(&r->copy);
    span rest = pasted_copy(&r->copy, &r->field, place), quoted = value;
    for (const char *c = rest.data; c > value.data; c--) {
        if (!continues_character(c[-1]) && number++ == CHARACTERS_QUOTED_BEFORE)
            quoted = span_between(c - 1, value.data + value.length);
    }
    /* The quotation shows each + of a URL as it was sent. */
    char sent[sizeof(excerpt)];
    quoted.length = quoted.length < sizeof sent ? quoted.length : sizeof sent;
    const char *pluses = field_part(&r->field, quoted).pluses;
    for (size_t i = 0; i < quoted.length; i++)
        sent[i] = (char)(pluses && pluses[i] == '+' ? '+' : quoted.data[i]);
    char where[sizeof "character 18446744073709551615 (U+10FFFF)"] = "the end";
    if (rest.length > 0) {
        uint32_t code = utf8_take(&rest);
        int length = snprintf(where, sizeof where, "character %zu", number);
        if (code < ' ' || code >= 0x7F)
            snprintf(where + length, sizeof where - (size_t)length, " (U+%04X)", code);
    }
    return work_refuse(r->work, INVALID_PARAMETER, r->name,
                       "%s is not a number: %s; reading stopped at %s of \"%s%s\"", r->name, cause,
                       where, quoted.data > value.data ? "..." : "",
                       excerpt_of((span){sent, quoted.length}).text);
}

static outcome refuse_here(reader *r) {
    return refuse_at(r, r->rest.data, advice_on_number(span_of(r->copy.data), r->rest));
}

static bool take(reader *r, const char *token) {
    span_skip_all(&r->rest, " \t");
    return span_skip_any_case(&r->rest, token);
}

static outcome apply(reader *r, mpq_t value, char operation, const mpq_t right) {
    return arithmetic_apply(value, operation, right, r->name, r->field.value, r->work);
}

static outcome count_operator(reader *r) {
    if (++r->operators <= MAX_OPERATORS)
        return DONE;
    return work_refuse(r->work, LIMIT_EXCEEDED, r->name, "%s may have at most %d operators",
                       r->name, MAX_OPERATORS);
}

typedef outcome operand_reader(reader *r, mpq_t value);
static operand_reader read_sum, read_power;

/* Reads the right side of an operator, and applies that. */
static outcome combine(reader *r, mpq_t value, char operation, operand_reader *read_right) {
    mpq_t right;
    mpq_init(right);
    outcome read = count_operator(r);
    if (read == DONE && read_right)
        read = read_right(r, right);
    if (read == DONE)
        read = apply(r, value, operation, read_right ? right : NULL);
    mpq_clear(right);
    return read;
}

static outcome read_brackets(reader *r, mpq_t value) {
    if (++r->brackets > MAX_BRACKETS)
        return work_refuse(r->work, LIMIT_EXCEEDED, r->name,
                           "%s may have at most %d levels of brackets", r->name, MAX_BRACKETS);
    outcome read = read_sum(r, value);
    r->brackets--;
    if (read != DONE || take(r, ")"))
        return read;
    return r->rest.length > 0 ? refuse_here(r) : refuse_at(r, r->rest.data, "close the bracket");
}

static outcome read_atom(reader *r, mpq_t value) {
    bool is_fibonacci = take(r, "fib");
    if (take(r, "(")) {
        outcome read = read_brackets(r, value);
        return read == DONE && is_fibonacci ? combine(r, value, 'f', NULL) : read;
    }
    literal l;
    if (is_fibonacci || !literal_take(&l, &r->rest))
        return refuse_here(r);
    return literal_evaluate(value, &l, &r->work->problem, r->name) ? DONE : FAILED;
}

static outcome read_power(reader *r, mpq_t value) {
    bool negative = !take(r, "+") && take(r, "-");
    outcome read = read_atom(r, value);
    if (read == DONE && take(r, "!"))
        read = take(r, "!") ? refuse_at(r, r->rest.data - 1,
                                        "!! could be a double factorial or ! twice; for the "
                                        "second, write (n!)!")
                            : combine(r, value, '!', NULL);
    if (read == DONE && (take(r, "^") || take(r, "**")))
        read = combine(r, value, '^', read_power);
    if (negative)
        mpq_neg(value, value);
    return read;
}

static outcome read_product(reader *r, mpq_t value) {
    outcome read = read_power(r, value);
    while (read == DONE && (take(r, "*") || take(r, "/")))
        read = combine(r, value, r->rest.data[-1], read_power);
    return read;
}

static outcome read_sum(reader *r, mpq_t value) {
    outcome read = read_product(r, value);
    while (read == DONE && (take(r, "+") || take(r, "-")))
        read = combine(r, value, r->rest.data[-1], read_product);
    return read;
}

static outcome read_copy(reader *r, mpq_t value) {
    pasted_copy(&r->copy, &r->field, SIZE_MAX);
    r->rest = span_of(buffer_text(&r->copy));
    if (r->copy.state != BUFFER_OK)
        return work_after_writing(r->work, r->copy.state);
    const char *at = NULL, *cause = pasted_settle(r->copy.data, r->field.kind, &at);
    if (cause)
        return refuse_at(r, at, cause);
    outcome read = read_sum(r, value);
    return read == DONE && r->rest.length > 0 ? refuse_here(r) : read;
}

outcome expression_read(mpq_t value, const char *name, const field *f, work *w) {
    /* Most numbers are one literal, which needs no copy. */
    span text = span_trim(f->value), rest = text;
    bool negative = span_skip(&rest, "-");
    literal l;
    if (literal_take(&l, &rest) && rest.length == 0 &&
        (f->kind != FIELD_SEMICOLON_CELL || l.decimals.length == 0)) {
        bool fits = literal_evaluate(value, &l, &w->problem, name);
        if (negative)
            mpq_neg(value, value);
        return fits ? DONE : FAILED;
    }

    reader r = {name, field_part(f, text), w, .copy.budget = w->memory};
    outcome read = work_spend(w, text.length / BYTES_PER_MICROSECOND);
    if (read == DONE)
        read = read_copy(&r, value);
    buffer_free(&r.copy);
    return read;
}
