/* Finds the numbers in what a program has printed. The text may hold only these pieces:
 *
 *     number     [sign] decimal, or [sign] whole (/ | // | r) whole
 *     imaginary  [sign [spaces]] [number [*]] (i | I | j | im)
 *     name       a word before (, [ or =
 *     separator  white space, one of SEPARATORS, an arrow, or the word "or"
 *
 * A separator has to follow each number, unless its imaginary part does. The scan ends at anything
 * else, since passing over it could make a right answer of a wrong one. */
#include "question/types/case.h"

#include "question/types/numbers.h"
#include "text/unicode.h"

#include <unictype.h>

#define SEPARATORS " \t\r\n,;:=|()[]{}<>\"'%"

/* Separators and names */

static bool take_character(span *text, bool (*is_wanted)(ucs4_t)) {
    span rest = *text;
    bool found = rest.length > 0 && is_wanted(utf8_take(&rest));
    if (found)
        *text = rest;
    return found;
}

static void skip_white_space(span *text) {
    while (take_character(text, uc_is_property_white_space))
        continue;
}

/* `text` follows a number if it `is_after_number`, and then a decimal comma separates nothing. */
static bool take_separator(span *text, bool is_after_number, unsigned spelling) {
    char first = text->data[0];
    if (is_digit(first) || (is_after_number && spelling & WITH_COMMA && is_digit(text->data[-1]) &&
                            numeral_goes_on_after(*text, ',')))
        return false;
    if (first != '\0' && strchr(SEPARATORS, first)) {
        *text = span_after(*text, 1);
        return true;
    }
    return span_skip(text, "->") || span_skip(text, "-->") || span_skip(text, "\u2192") ||
           take_character(text, uc_is_property_white_space);
}

static bool continues_word(ucs4_t character) {
    return uc_is_alnum(character) || character == '.' || character == '_';
}

static bool take_name_or_the_word_or(span *text) {
    span rest = *text;
    if (!take_character(&rest, uc_is_property_alphabetic))
        return false;
    while (take_character(&rest, continues_word))
        continue;
    span after_spaces = rest;
    skip_white_space(&after_spaces);
    bool found = span_starts(rest, "(") || span_starts(rest, "[") ||
                 span_starts(after_spaces, "=") ||
                 span_equals(span_between(text->data, rest.data), span_of("or"));
    if (found)
        *text = rest;
    return found;
}

/* Numbers */

/* A number as it is written. A numeral that it lacks has no text. */
typedef struct {
    span text;
    int sign, bottom_sign;
    numeral top, bottom;
    bool is_imaginary;
} shape;

static bool is_whole(const numeral *n) {
    return n->text.length == n->whole.length;
}

static bool take_fraction_bar(span *text) {
    if (span_skip(text, "//") || span_skip(text, "r"))
        return true;
    span_skip_all(text, " ");
    bool found = span_skip(text, "/");
    span_skip_all(text, " ");
    return found;
}

static void take_any_denominator(shape *s, span *text, unsigned spelling) {
    span rest = *text;
    numeral bottom;
    if (!is_whole(&s->top) || !take_fraction_bar(&rest))
        return;
    int sign = numeral_take_sign(&rest, spelling);
    if (numeral_take(&bottom, &rest, spelling) && is_whole(&bottom)) {
        s->bottom = bottom;
        s->bottom_sign = sign;
        *text = rest;
    }
}

static bool take_imaginary_unit(span *text, bool has_factor) {
    span rest = *text;
    if (has_factor)
        span_skip(&rest, "*");
    bool found = span_skip(&rest, "im") || span_skip(&rest, "i") || span_skip(&rest, "I") ||
                 span_skip(&rest, "j");
    if (found)
        *text = rest;
    return found;
}

static bool take_shape(shape *s, span *text, unsigned spelling) {
    span rest = *text;
    s->sign = numeral_take_sign(&rest, spelling);
    s->bottom.text.length = 0;
    s->bottom_sign = 0;
    const char *after_sign = rest.data;
    span_skip_all(&rest, " ");
    bool is_sign_apart = rest.data > after_sign,
         has_digits = numeral_take(&s->top, &rest, spelling);
    if (has_digits)
        take_any_denominator(s, &rest, spelling);
    s->is_imaginary = take_imaginary_unit(&rest, has_digits);
    if (!s->is_imaginary && (!has_digits || is_sign_apart))
        return false;
    s->text = span_between(text->data, rest.data);
    *text = rest;
    return true;
}

static bool evaluate(mpq_t value, const numeral *n, const parameter *rule, work *w) {
    return literal_read_short(value, n->text, true) ||
           literal_evaluate(value, n, &w->problem, rule->name);
}

static bool divide(case_number *n, const shape *s, const parameter *rule, work *w) {
    mpq_t bottom;
    mpq_init(bottom);
    bool fits = evaluate(bottom, &s->bottom, rule, w);
    n->is_undefined = mpq_sgn(bottom) == 0;
    if (!n->is_undefined) {
        mpq_div(n->value, n->value, bottom);
        n->is_unreduced =
            s->bottom_sign < 0 || mpz_cmp(mpq_denref(n->value), mpq_numref(bottom)) != 0;
    }
    if (s->bottom_sign < 0)
        mpq_neg(n->value, n->value);
    mpq_clear(bottom);
    return fits;
}

static long count_significant_digits(numeral n) {
    numeral_drop_leading_zeros(&n);
    return (long)(n.whole.length + n.decimals.length);
}

static outcome add_number(case_text *c, const shape *s, bool follows_real_part,
                          const parameter *rule, work *w) {
    if (c->count == MAX_CASE_NUMBERS)
        return work_refuse(w, LIMIT_EXCEEDED, rule->name,
                           "%s may have at most %d numbers; put each case on a line of its own",
                           rule->name, MAX_CASE_NUMBERS);
    case_number *n = &c->numbers[c->count];
    if (c->count++ == c->initialised)
        mpq_init(c->numbers[c->initialised++].value);
    n->text = s->text;
    n->significant_digits = count_significant_digits(s->top);
    n->last_place = numeral_last_place(&s->top);
    n->has_point = s->top.decimals.data != NULL;
    n->is_fraction = s->bottom.text.length > 0;
    n->is_unreduced = n->is_undefined = false;
    n->is_imaginary = s->is_imaginary;
    n->follows_real_part = follows_real_part;
    if (s->top.text.length == 0)
        mpq_set_ui(n->value, 1, 1);
    else if (!evaluate(n->value, &s->top, rule, w) || (n->is_fraction && !divide(n, s, rule, w)))
        return FAILED;
    if (s->sign < 0)
        mpq_neg(n->value, n->value);
    /* An exponent makes a long number of a short text. */
    return pace_allow_text(
        w, sizeof(mp_limb_t) * (mpz_size(mpq_numref(n->value)) + mpz_size(mpq_denref(n->value))));
}

/* The text */

static bool is_imaginary_part_of(const case_number *last, const shape *s) {
    return s->is_imaginary && s->sign != 0 && last && !last->is_imaginary &&
           span_trim(span_between(case_number_end(last), s->text.data)).length == 0;
}

static outcome scan(case_text *c, unsigned spelling, const parameter *rule, work *w) {
    outcome going = OK;
    c->count = 0;
    for (c->unread = buffer_span(&c->text); going == OK && c->unread.length > 0;) {
        const case_number *last = c->count > 0 ? &c->numbers[c->count - 1] : NULL;
        bool touches_last = last && case_number_end(last) == c->unread.data;
        if (take_separator(&c->unread, touches_last, spelling) ||
            (!touches_last && !is_digit(c->unread.data[0]) && take_name_or_the_word_or(&c->unread)))
            continue;
        shape s;
        span rest = c->unread;
        bool is_number = take_shape(&s, &rest, spelling),
             is_part = is_number && is_imaginary_part_of(last, &s);
        if (touches_last && !is_part) {
            /* What looked like a number, as in 1.#INF, was only the start of something else. */
            c->unread = span_between(last->text.data, rest.data + rest.length);
            c->count--;
            break;
        }
        if (!is_number)
            break;
        c->unread = rest;
        going = add_number(c, &s, is_part, rule, w);
    }
    return going;
}

static outcome read_text(case_text *c, const parameter *rule, const entry *e, work *w) {
    c->text.budget = w->memory;
    buffer_restart(&c->text);
    span written = span_trim(e->value);
    buffer_append(&c->text, written.data, written.length);
    if (c->text.state != BUFFER_OK)
        return work_after_writing(w, c->text.state);
    /* In a URL, the plus of 1e+5 has become a space. */
    const char *pluses = entry_part(e, written).pluses;
    for (size_t i = 2; pluses && i < written.length; i++)
        if (pluses[i] == '+' && (written.data[i - 1] | 0x20) == 'e' &&
            (is_digit(written.data[i - 2]) || written.data[i - 2] == '.'))
            c->text.data[i] = '+';
    bool has_decimal_comma = e->table && e->table->mark == ',';
    return scan(c, WITH_ANY_MINUS | (has_decimal_comma ? WITH_COMMA : 0), rule, w);
}

static outcome read_case(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->kind == ENTRY_OTHER)
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "case must be a line of text, like \"10 1/2\"; got %s",
                           excerpt_of(e->value).text);
    return read_text(value, rule, e, w);
}

/* A JSON array is read as it is written, since its brackets and commas are separators. */
static outcome read_answer(void *value, const parameter *rule, const entry *e, work *w) {
    if (e->kind == ENTRY_OTHER && !span_starts(e->value, "["))
        return work_refuse(w, INVALID_PARAMETER, rule->name,
                           "answer must be text, a number or an array of numbers; got %s",
                           excerpt_of(e->value).text);
    return read_text(value, rule, e, w);
}

static bool has_comma_between_digits(span cell) {
    for (size_t i = 1; i < cell.length; i++)
        if (is_digit(cell.data[i - 1]) && numeral_goes_on_after(span_after(cell, i), ','))
            return true;
    return false;
}

static void clear(void *value) {
    case_text *c = value;
    buffer_free(&c->text);
    for (size_t i = 0; i < c->initialised; i++)
        mpq_clear(c->numbers[i].value);
}

const parameter_type CASE = {.meaning = "the question and then the answer, on one line",
                             .example = "10 1/2",
                             .is_case = true,
                             .size = sizeof(case_text),
                             .read = read_case,
                             .clear = clear};

const parameter_type ANSWER_TEXT = {.meaning = "what your program printed",
                                    .rests_on_mark = has_comma_between_digits,
                                    .size = sizeof(case_text),
                                    .read = read_answer,
                                    .clear = clear};
