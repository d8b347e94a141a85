/* Works out a number that is written as an expression, exactly. The grammar is:
 *
 *     sum     = product { (+ | -) product }
 *     product = power { (* | /) power }
 *     power   = [+ | -] atom [!] [(^ | **) power]       where the sign applies last
 *     atom    = literal | name | [fib] ( sum )
 */

#include "question/types/numbers.h"
#include "text/decimal.h"
#include "text/unicode.h"

#include <stdio.h>

enum {
    /* Each is a little past MAX_VALUE_DIGITS, which is then checked exactly. */
    MOST_BITS = 13300,
    MOST_FACTORIAL = 1500,
    MOST_FIBONACCI = 19200
};

static size_t bits_of(const mpq_t value) {
    size_t top = mpz_sizeinbase(mpq_numref(value), 2),
           bottom = mpz_sizeinbase(mpq_denref(value), 2);
    return top > bottom ? top : bottom;
}

/* Why the operation has no value, or NULL. */
static const char *fault_of(const mpq_t value, char operation, const mpq_t right) {
    if (!right)
        return decimal_is_whole(value) && mpq_sgn(value) >= 0
                   ? NULL
                   : "takes ! or fib of something that is not a whole number from 0";
    if (operation == '^' && !decimal_is_whole(right))
        return "has an exponent that is not a whole number, so it could not be exact";
    if ((operation == '/' && mpq_sgn(right) == 0) ||
        (operation == '^' && mpq_sgn(value) == 0 && mpq_sgn(right) < 0))
        return "divides by zero; give it another denominator";
    return NULL;
}

/* About how many bits the work is on; SIZE_MAX if the result is sure to be too long. */
static size_t foreseen_bits(const mpq_t value, char operation, const mpq_t right) {
    if (!right) {
        unsigned long most = operation == '!' ? MOST_FACTORIAL : MOST_FIBONACCI;
        bool fits = mpz_cmp_ui(mpq_numref(value), most) <= 0;
        return fits ? mpz_get_ui(mpq_numref(value)) * MOST_BITS / most : SIZE_MAX;
    }
    if (operation != '^' || bits_of(value) == 1)
        return bits_of(value) + bits_of(right);
    bool fits = mpz_cmpabs_ui(mpq_numref(right), MOST_BITS / (bits_of(value) - 1)) <= 0;
    return fits ? mpz_get_ui(mpq_numref(right)) * bits_of(value) : SIZE_MAX;
}

/* A power of 0, 1 or -1 may have any exponent, of which only the parity and being 0 matter. */
static void raise_to(mpq_t value, const mpz_t exponent) {
    unsigned long power = mpz_get_ui(exponent);
    if (bits_of(value) == 1 && mpz_sgn(exponent) != 0)
        power = mpz_odd_p(exponent) ? 1 : 2;
    mpz_pow_ui(mpq_numref(value), mpq_numref(value), power);
    mpz_pow_ui(mpq_denref(value), mpq_denref(value), power);
    if (mpz_sgn(exponent) < 0)
        mpq_inv(value, value);
}

static void compute(mpq_t value, char operation, const mpq_t right) {
    mpz_ptr whole = mpq_numref(value);
    if (!right && operation == '!')
        mpz_fac_ui(whole, mpz_get_ui(whole));
    else if (!right)
        mpz_fib_ui(whole, mpz_get_ui(whole));
    else if (operation == '^')
        raise_to(value, mpq_numref(right));
    else if (operation == '+')
        mpq_add(value, value, right);
    else if (operation == '-')
        mpq_sub(value, value, right);
    else if (operation == '*')
        mpq_mul(value, value, right);
    else
        mpq_div(value, value, right);
}

static outcome refuse_size(const char *name, span text, work *w) {
    return work_refuse(
        w, LIMIT_EXCEEDED, name,
        "each value in %s may have at most %d digits in its numerator and denominator; "
        "got %s",
        name, MAX_VALUE_DIGITS, excerpt_of(text).text);
}

outcome expression_check_size(const mpq_t value, const char *name, span text, work *w) {
    bool is_long = has_more_digits(mpq_numref(value), MAX_VALUE_DIGITS) ||
                   has_more_digits(mpq_denref(value), MAX_VALUE_DIGITS);
    return is_long ? refuse_size(name, text, w) : OK;
}

/* Sets `value` to `value` `operation` `right`, where that is one of + - * / ^. With ! or f, for
 * fib, `right` is NULL. It judges the size of the result before the work. */
static outcome operate(mpq_t value, char operation, const mpq_t right, const char *name, span text,
                       work *w) {
    const char *fault = fault_of(value, operation, right);
    if (fault)
        return work_refuse(w, INVALID_PARAMETER, name, "%s %s; got %s", name, fault,
                           excerpt_of(text).text);
    size_t bits = foreseen_bits(value, operation, right);
    if (bits == SIZE_MAX)
        return refuse_size(name, text, w);
    outcome allowed = pace_allow_text(w, bits / 4); /* about its digits */
    if (allowed != OK)
        return allowed;
    compute(value, operation, right);
    return expression_check_size(value, name, text, w);
}

/* How to mend the number `text`, of which `rest` cannot be read. */
static const char *advice_on_number(span text, span rest) {
    if (span_starts(rest, ","))
        return "a comma has two readings, so write decimals with a point and leave out separators";
    if (span_starts(rest, ".") && rest.data > text.data && is_digit(rest.data[-1]))
        return "it can have only one point, so leave out those between thousands";
    if (span_starts_any_case(span_trim(text), span_of("fib")) && !span_find(text, "("))
        return "fib needs brackets, as in fib(10)";
    if (rest.length > 0 && is_digit(rest.data[0]))
        return "put an operator between two numbers; a space may only separate groups of three "
               "digits in a number that stands alone";
    if (span_starts(rest, "(") || span_starts_any_case(rest, span_of("fib")))
        return "write * to multiply";
    if (span_starts_any_case(rest, span_of("nan")) || span_starts_any_case(rest, span_of("inf")))
        return "it must be finite";
    text = span_trim(text);
    span_skip_all(&text, "+-");
    if (span_starts_any_case(text, span_of("0x")))
        return "hexadecimal is not read, so write it in decimal";
    return "write it like 5, -0.25, 1e3, 1/3, 2^64+1, 20! or fib(90)";
}

enum { CHARACTERS_QUOTED_BEFORE = 24 };

typedef struct {
    const char *name;
    bool is_whole; /* the parameter has to be */
    entry entry;
    work *work;
    buffer copy;
    span rest; /* of the copy */
    int operators, brackets;
} parser;

/* Refuses the value for a fault `at` a place in its copy, and says where the user wrote that. */
static outcome refuse_at(parser *p, const char *at, const char *cause) {
    span value = p->entry.value;
    size_t place = (size_t)(at - p->copy.data), number = 1;
    bool may_be_list = *at == ',' ? !p->entry.table : is_digit(*at);
    buffer_restart(&p->copy);
    span rest = pasted_copy(&p->copy, &p->entry, place), quoted = value;
    for (const char *c = rest.data; c > value.data; c--) {
        if (!utf8_continues(c[-1]) && number++ == CHARACTERS_QUOTED_BEFORE)
            quoted = span_between(c - 1, value.data + value.length);
    }
    /* The quotation shows each + of a URL as it was sent. */
    char sent[sizeof(excerpt)];
    quoted.length = quoted.length < sizeof sent ? quoted.length : sizeof sent;
    const char *pluses = entry_part(&p->entry, quoted).pluses;
    for (size_t i = 0; i < quoted.length; i++)
        sent[i] = (char)(pluses && pluses[i] == '+' ? '+' : quoted.data[i]);
    char where[sizeof "character 18446744073709551615 (U+10FFFF)"] = "the end";
    if (rest.length > 0) {
        uint32_t code = utf8_take(&rest);
        int length = snprintf(where, sizeof where, "character %zu", number);
        if (code < ' ' || code >= 0x7F)
            snprintf(where + length, sizeof where - (size_t)length, " (U+%04X)", code);
    }
    work_refuse(p->work, INVALID_PARAMETER, p->name,
                "%s is not a number: %s; reading stopped at %s of \"%s%s\"", p->name, cause, where,
                quoted.data > value.data ? "..." : "",
                excerpt_of((span){sent, quoted.length}).text);
    if (may_be_list)
        problem_add_advice(&p->work->problem, BATCH_ADVICE);
    return FAILED;
}

const parameter *expression_take_name(span *text, const parameter *rules) {
    span rest = *text, word = span_take_letters(&rest);
    if (word.length == 0 || (rest.length > 0 && is_digit(rest.data[0]))) /* as in 0x10 */
        return NULL;
    while (rules->name && !span_is_any_case(word, rules->name))
        rules++;
    if (rules->name)
        *text = rest;
    return rules->name ? rules : NULL;
}

static bool take_named_value(parser *p, mpq_t value) {
    named_values *names = p->entry.names;
    const parameter *rule = names ? expression_take_name(&p->rest, names->rules) : NULL;
    if (!rule)
        return false;
    names->used |= 1U << (rule - names->rules);
    if (names->values)
        mpq_set(value, names->values[rule - names->rules]);
    return true;
}

static outcome refuse_here(parser *p) {
    span rest = p->rest;
    bool is_at_name = p->entry.names && expression_take_name(&rest, p->entry.names->rules);
    return refuse_at(p, p->rest.data,
                     is_at_name ? "put an operator before a name, as in 2*n"
                                : advice_on_number(span_of(p->copy.data), p->rest));
}

static bool take(parser *p, const char *token) {
    span_skip_all(&p->rest, " \t");
    return span_skip_any_case(&p->rest, token);
}

static outcome count_operator(parser *p) {
    if (++p->operators <= MAX_OPERATORS)
        return OK;
    return work_refuse(p->work, LIMIT_EXCEEDED, p->name, "%s may have at most %d operators",
                       p->name, MAX_OPERATORS);
}

typedef outcome operand_parser(parser *p, mpq_t value);
static operand_parser read_sum, read_power;

/* Reads the right side of an operator, and applies that. */
static outcome combine(parser *p, mpq_t value, char operation, operand_parser *read_right) {
    mpq_t right;
    mpq_init(right);
    outcome read = count_operator(p);
    if (read == OK && read_right)
        read = read_right(p, right);
    if (read == OK && !has_unknown_names(&p->entry))
        read =
            operate(value, operation, read_right ? right : NULL, p->name, p->entry.value, p->work);
    mpq_clear(right);
    return read;
}

static outcome read_brackets(parser *p, mpq_t value) {
    if (++p->brackets > MAX_BRACKETS)
        return work_refuse(p->work, LIMIT_EXCEEDED, p->name,
                           "%s may have at most %d levels of brackets", p->name, MAX_BRACKETS);
    outcome read = read_sum(p, value);
    p->brackets--;
    if (read != OK || take(p, ")"))
        return read;
    return p->rest.length > 0 ? refuse_here(p) : refuse_at(p, p->rest.data, "close the bracket");
}

static outcome read_atom(parser *p, mpq_t value) {
    bool is_fibonacci = take(p, "fib");
    if (take(p, "(")) {
        outcome read = read_brackets(p, value);
        return read == OK && is_fibonacci ? combine(p, value, 'f', NULL) : read;
    }
    if (!is_fibonacci && take_named_value(p, value))
        return OK;
    numeral l;
    if (is_fibonacci || !literal_take(&l, &p->rest))
        return refuse_here(p);
    return outcome_of(literal_evaluate(value, &l, &p->work->problem, p->name));
}

static outcome read_power(parser *p, mpq_t value) {
    bool negative = !take(p, "+") && take(p, "-");
    outcome read = read_atom(p, value);
    if (read == OK && take(p, "!"))
        read = take(p, "!") ? refuse_at(p, p->rest.data - 1,
                                        "!! could be a double factorial or ! twice; for the "
                                        "second, write (n!)!")
                            : combine(p, value, '!', NULL);
    if (read == OK && (take(p, "^") || take(p, "**")))
        read = combine(p, value, '^', read_power);
    if (negative)
        mpq_neg(value, value);
    return read;
}

static outcome read_product(parser *p, mpq_t value) {
    outcome read = read_power(p, value);
    while (read == OK && (take(p, "*") || take(p, "/")))
        read = combine(p, value, p->rest.data[-1], read_power);
    return read;
}

static outcome read_sum(parser *p, mpq_t value) {
    outcome read = read_product(p, value);
    while (read == OK && (take(p, "+") || take(p, "-")))
        read = combine(p, value, p->rest.data[-1], read_product);
    return read;
}

static outcome refuse_doubt(parser *p, const char *doubt) {
    return work_refuse(p->work, INVALID_PARAMETER, p->name,
                       "%s is \"%s\", which has two readings: %s", p->name,
                       excerpt_of(p->entry.value).text, doubt);
}

static outcome read_copy(parser *p, mpq_t value) {
    pasted_copy(&p->copy, &p->entry, SIZE_MAX);
    p->rest = span_of(buffer_text(&p->copy));
    if (p->copy.state != BUFFER_OK)
        return work_after_writing(p->work, p->copy.state);
    const char *doubt = pasted_doubt(p->copy.data, &p->entry, p->is_whole);
    if (doubt)
        return refuse_doubt(p, doubt);
    const char *at = NULL, *cause = pasted_settle(p->copy.data, &p->entry, &at);
    if (cause)
        return refuse_at(p, at, cause);
    if (p->is_whole && literal_looks_rounded(p->rest))
        return refuse_doubt(p, DOUBT_OF_ROUNDING);
    outcome read = read_sum(p, value);
    return read == OK && p->rest.length > 0 ? refuse_here(p) : read;
}

static outcome read_any(mpq_t value, const parameter *rule, const entry *e, bool is_point_plain,
                        work *w) {
    /* One literal needs no copy. */
    span text = span_trim(e->value), rest = text;
    bool negative = span_skip(&rest, "-");
    numeral l;
    if (literal_take(&l, &rest) && rest.length == 0 && (is_point_plain || !l.decimals.data)) {
        bool fits = literal_evaluate(value, &l, &w->problem, rule->name);
        if (negative)
            mpq_neg(value, value);
        return outcome_of(fits);
    }

    parser p = {.name = rule->name,
                .is_whole = rule->type->is_whole,
                .entry = entry_part(e, text),
                .work = w,
                .copy.budget = w->memory};
    outcome read = read_copy(&p, value);
    buffer_free(&p.copy);
    return read;
}

outcome expression_read(mpq_t value, const parameter *rule, const entry *e, work *w) {
    /* Whether a point can be taken for a decimal one with no closer look. */
    bool is_point_plain = !rule->type->is_whole && (!e->table || e->table->mark == '.');
    return literal_read_short(value, e->value, is_point_plain)
               ? OK
               : read_any(value, rule, e, is_point_plain, w);
}
