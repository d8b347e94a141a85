#include "api/input/arguments.h"

#include "api/input/advice.h"
#include "api/input/form.h"
#include "api/input/json_reader.h"
#include "api/input/number.h"
#include "text/unicode.h"

void arguments_init(arguments *a, const parameter *parameters) {
    a->parameters = parameters;
    a->id_length = 0;
    a->id_named = false;
    for (a->count = 0; parameters[a->count].name; a->count++) {
        mpq_init(a->values[a->count]);
        a->named[a->count] = a->given[a->count] = false;
    }
}

void arguments_clear(arguments *a) {
    while (a->count > 0)
        mpq_clear(a->values[--a->count]);
}

void arguments_copy(arguments *a, const arguments *from) {
    for (size_t i = 0; i < a->count; i++) {
        a->named[i] = from->named[i];
        a->given[i] = from->given[i];
        if (a->given[i])
            mpq_set(a->values[i], from->values[i]);
    }
    a->id_named = from->id_named;
    a->id_length = from->id_length;
    memcpy(a->id, from->id, from->id_length);
}

static bool has_too_many_digits(const mpz_t value) {
    if (mpz_sizeinbase(value, 10) <= MAX_DIGITS)
        return false;
    /* That count may be one too high. */
    mpz_t limit;
    mpz_init(limit);
    mpz_ui_pow_ui(limit, 10, MAX_DIGITS);
    bool too_many = mpz_cmpabs(value, limit) >= 0;
    mpz_clear(limit);
    return too_many;
}

static bool check_integer(const mpq_t value, problem *p, const parameter *rule, span text) {
    const char *name = rule->name;
    mpz_srcptr integer = mpq_numref(value);
    if (mpz_cmp_ui(mpq_denref(value), 1) != 0)
        return problem_set(p, INVALID_PARAMETER, name, "%s must be a whole number; got %s", name,
                           excerpt_of(text).text);
    bool below = rule->type != ANY_INTEGER && mpz_cmp_ui(integer, rule->min) < 0;
    bool above = rule->max > 0 && mpz_cmp_ui(integer, rule->max) > 0;
    if (below && rule->max == 0)
        return problem_set(p, INVALID_PARAMETER, name, "%s must be at least %lu; got %s", name,
                           rule->min, excerpt_of(text).text);
    if (below || above)
        return problem_set(
            p, above && rule->type == INTEGER_CAPPED ? LIMIT_EXCEEDED : INVALID_PARAMETER, name,
            "%s must be between %lu and %lu; got %s", name, rule->min, rule->max,
            excerpt_of(text).text);
    if (has_too_many_digits(integer))
        return problem_set(p, LIMIT_EXCEEDED, name,
                           "%s may have at most %d digits when written out; got %s", name,
                           MAX_DIGITS, excerpt_of(text).text);
    return true;
}

static bool read_square(mpq_t value, problem *p, const char *name, span text) {
    int file = (text.data[0] | 0x20) - 'a';
    span rest = span_after(text, 1);
    field rank = {.value = span_take_digits(&rest)};
    bool sound = file >= 0 && file < FILE_LETTERS && rank.value.length > 0 && rest.length == 0;
    if (sound && !number_read(value, p, name, &rank))
        return false;
    if (!sound || mpq_sgn(value) == 0)
        return problem_set(p, INVALID_PARAMETER, name,
                           "%s must be a letter and a rank from 1, like d4; got \"%s\"", name,
                           excerpt_of(text).text);
    mpz_ptr number = mpq_numref(value);
    mpz_sub_ui(number, number, 1);
    mpz_mul_ui(number, number, FILE_LETTERS);
    mpz_add_ui(number, number, (unsigned long)file);
    return true;
}

static bool read_value(mpq_t value, problem *p, const parameter *rule, const field *f) {
    span text = span_trim(f->value);
    if (rule->type == SQUARE_NAME)
        return read_square(value, p, rule->name, text);
    if (f->kind == FIELD_OTHER)
        return problem_set(p, INVALID_PARAMETER, rule->name, "%s must be a number, not %s; got %s",
                           rule->name,
                           text.data[0] == '['   ? "an array (a batch is an array of objects)"
                           : text.data[0] == '{' ? "an object"
                                                 : "a boolean",
                           excerpt_of(text).text);
    return number_read(value, p, rule->name, f) &&
           (rule->type == ANY_RATIONAL || check_integer(value, p, rule, text));
}

static bool given_twice(problem *p, const char *name) {
    return problem_set(p, INVALID_PARAMETER, name,
                       "%s is given twice; give it once, in the query or in the body", name);
}

static bool read_id(arguments *a, problem *p, const field *f) {
    if (a->id_named)
        return given_twice(p, "id");
    a->id_named = true;
    if (f->kind == FIELD_NULL)
        return true;
    if (f->kind == FIELD_OTHER || f->value.length > MAX_ID_BYTES || !utf8_is_valid(f->value))
        return problem_set(p, INVALID_PARAMETER, "id",
                           "id must be a number, or UTF-8 text of at most %d bytes; got %s",
                           MAX_ID_BYTES, excerpt_of(f->value).text);
    a->id_length = f->value.length;
    memcpy(a->id, f->value.data, a->id_length);
    return true;
}

static bool refuse_name(const arguments *a, problem *p, const field *f) {
    char known[MAX_PARAMETERS * 16], *end = known;
    for (size_t i = 0; i < a->count; i++)
        end = stpcpy(stpcpy(end, a->parameters[i].name), ", ");
    stpcpy(end, "id");
    const char *advice = f->kind == FIELD_URL_TEXT ? advice_on_form(f->name) : NULL;
    excerpt name = excerpt_of(f->name);
    return problem_set(p, UNKNOWN_PARAMETER, name.text,
                       "unknown parameter \"%s\"; the known ones are %s%s%s", name.text, known,
                       advice ? "; " : "", advice ? advice : "");
}

static bool add_field(arguments *a, problem *p, const field *f) {
    size_t i = 0;
    while (i < a->count && !span_is_any_case(f->name, a->parameters[i].name))
        i++;
    if (i == a->count) {
        if (span_is_any_case(f->name, "id"))
            return read_id(a, p, f);
        return span_is_any_case(f->name, "_") || refuse_name(a, p, f);
    }
    if (a->named[i])
        return given_twice(p, a->parameters[i].name);
    a->named[i] = true;
    if (f->kind == FIELD_NULL || span_trim(f->value).length == 0)
        return true;
    a->given[i] = true;
    return read_value(a->values[i], p, &a->parameters[i], f);
}

bool arguments_read_form(arguments *a, problem *p, span form, buffer *scratch) {
    for (field f; form_next(&f, &form, scratch);)
        if (!add_field(a, p, &f))
            return false;
    return scratch->state == BUFFER_OK || problem_of_memory(p, scratch->state);
}

static span members_of(span item) {
    return item.data[0] == '{' ? (span){item.data + 1, item.length - 2} : span_of("");
}

static void find_id(arguments *a, span members, buffer *scratch) {
    problem ignored;
    for (field f; json_next_member(&f, &members, scratch);)
        if (span_is_any_case(f.name, "id"))
            read_id(a, &ignored, &f);
}

bool arguments_read_json(arguments *a, problem *p, span item, buffer *scratch) {
    if (item.data[0] != '{')
        return problem_set(p, INVALID_PARAMETER, NULL,
                           "a question must be a JSON object, like {\"%s\":5}; got %s",
                           a->parameters[0].name, excerpt_of(item).text);
    bool sound = true;
    span members = members_of(item);
    for (field f; sound && json_next_member(&f, &members, scratch);)
        sound = add_field(a, p, &f);
    find_id(a, members, scratch);
    return scratch->state == BUFFER_OK ? sound : problem_of_memory(p, scratch->state);
}

void arguments_read_json_id(arguments *a, span item, buffer *scratch) {
    find_id(a, members_of(item), scratch);
}

bool arguments_complete(arguments *a, problem *p) {
    for (size_t i = 0; i < a->count; i++) {
        const parameter *rule = &a->parameters[i];
        if (a->given[i])
            continue;
        if (rule->required)
            return problem_set(p, MISSING_PARAMETER, rule->name,
                               "%s is required; give it a value, like %s=5", rule->name,
                               rule->name);
        mpq_set_ui(a->values[i], rule->fallback, 1);
    }
    return true;
}
