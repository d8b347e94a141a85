#include "question/input/json_syntax.h"

#include "question/limits.h"
#include "text/unicode.h"

typedef struct {
    const char *start, *at, *end;
    problem *problem;
    json_rules rules;
    size_t items;
} scanner;

/* NUL at the end, which is no more welcome there than a real one. */
static char peek(const scanner *s) {
    return (char)(s->at < s->end ? *s->at : '\0');
}

static span rest_of(const scanner *s) {
    return span_between(s->at, s->end);
}

static bool take(scanner *s, char c) {
    bool found = peek(s) == c;
    s->at += found;
    return found;
}

static void skip_space(scanner *s) {
    while (is_space(peek(s)))
        s->at++;
}

static bool fail(const scanner *s, const char *cause) {
    size_t line = s->rules.first_line, column = 1;
    for (const char *c = s->start; c < s->at; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + ((*c & 0xC0) != 0x80);
    }
    return problem_set(s->problem, INVALID_JSON, NULL, "invalid JSON at line %zu, column %zu: %s",
                       line, column, cause);
}

const char *advice_on_json(span text) {
    if (span_starts(text, "//") || span_starts(text, "/*") || span_starts(text, "#"))
        return "JSON allows no comments, so remove this comment";
    if (span_starts(text, "```"))
        return "remove the Markdown code fence around the JSON";
    if (span_starts(text, "'"))
        return "JSON needs double quotes, not single quotes. In Windows cmd write "
               "-d \"{\\\"n\\\":10}\"";
    if (span_starts(text, "\u201C") || span_starts(text, "\u201D") || span_starts(text, "\u2018"))
        return "replace the curly quotes with straight double quotes";
    if (span_starts(text, "\u00A0"))
        return "replace the no-break space with a plain one";
    if (span_starts(text, "NaN"))
        return "JSON has no NaN, so write null for a missing value";
    if (span_starts(text, "Infinity"))
        return "JSON has no Infinity, so give a finite number";
    if (span_starts(text, "\x1F\x8B"))
        return "compressed bodies are not read, so send it as plain text";
    if (text.length > 0 && text.data[0] == '\0')
        return "found a zero byte; save the text as UTF-8, or as UTF-16 with a byte-order mark";
    return NULL;
}

static bool unexpected(const scanner *s, const char *expectation) {
    if (s->at == s->end)
        return fail(s, "the text ends too early; is a closing bracket or quote missing?");
    const char *advice = advice_on_json(rest_of(s));
    return fail(s, advice ? advice : expectation);
}

static bool scan_escape(scanner *s) {
    s->at++;
    if (take(s, 'u')) {
        for (int i = 0; i < 4; i++, s->at++)
            if (hex_value(peek(s)) < 0)
                return fail(s, "\\u needs four hexadecimal digits");
        return true;
    }
    if (!peek(s) || !strchr("\"\\/bfnrt", peek(s)))
        return fail(s, "unknown escape; write a backslash as \\\\");
    s->at++;
    return true;
}

static bool scan_string(scanner *s) {
    s->at++;
    while (!take(s, '"')) {
        unsigned char c = (unsigned char)peek(s);
        size_t length = c < 0x80 ? 1 : utf8_length(rest_of(s));
        if (c < ' ')
            return unexpected(s, "close the string, or escape the control character in it");
        if (length == 0)
            return fail(s, "the text is not valid UTF-8; save it as UTF-8");
        if (c != '\\')
            s->at += length;
        else if (!scan_escape(s))
            return false;
    }
    return true;
}

static bool take_digits(scanner *s) {
    span rest = rest_of(s), digits = span_take_digits(&rest);
    s->at = rest.data;
    return digits.length > 0;
}

static bool scan_number(scanner *s) {
    take(s, '-');
    bool sound = take(s, '0') ? !is_digit(peek(s)) : take_digits(s);
    if (sound && take(s, '.'))
        sound = take_digits(s);
    if (sound && (take(s, 'e') || take(s, 'E'))) {
        if (!take(s, '+'))
            take(s, '-');
        sound = take_digits(s);
    }
    if (sound && (!peek(s) || !strchr("/x^*!._+", peek(s)) || advice_on_json(rest_of(s))))
        return true;
    return fail(s, "JSON has no such number; write it like -0.5 or 1e3, or put a fraction, an "
                   "expression or a range in quotes");
}

static bool scan_word(scanner *s) {
    span rest = rest_of(s);
    if (!span_skip(&rest, "true") && !span_skip(&rest, "false") && !span_skip(&rest, "null"))
        return unexpected(s, "expected a value: a number, or text in double quotes");
    s->at = rest.data;
    return true;
}

static bool scan_name(scanner *s) {
    if (is_digit(peek(s)) && s->at[-1] == ',')
        return fail(s, "a number takes no comma; write decimals with a point, and no separators");
    if (peek(s) != '"')
        return unexpected(s, "expected a name in double quotes; a shell may have removed them");
    if (!scan_string(s))
        return false;
    skip_space(s);
    if (!take(s, ':'))
        return unexpected(s, "expected a colon after the name");
    skip_space(s);
    return true;
}

static bool start_item(scanner *s) {
    return ++s->items <= s->rules.most_items ||
           problem_set(s->problem, BODY_TOO_LARGE, NULL,
                       "a batch may have at most %zu items; send it in parts", s->rules.most_items);
}

static bool scan_value(scanner *s, int depth);

/* An object or an array. An array at the top is a batch, whose elements are the items. */
static bool scan_container(scanner *s, int depth) {
    if (depth == MAX_NESTING)
        return problem_set(s->problem, BODY_TOO_LARGE, NULL,
                           "JSON may nest at most %d levels; send flat objects like {\"n\":10}",
                           MAX_NESTING);
    bool is_object = *s->at++ == '{';
    char closer = is_object ? '}' : ']';
    skip_space(s);
    while (!take(s, closer)) {
        bool ready = is_object ? scan_name(s) : depth > 0 || start_item(s);
        if (!ready || !scan_value(s, depth + 1))
            return false;
        skip_space(s);
        const char *comma = s->at;
        if (peek(s) != closer && !take(s, ','))
            return unexpected(s, is_object ? "expected a comma or }" : "expected a comma or ]");
        skip_space(s);
        if (*comma == ',' && peek(s) == closer) {
            s->at = comma;
            return fail(s, "remove the trailing comma");
        }
    }
    return true;
}

static bool scan_value(scanner *s, int depth) {
    char c = peek(s);
    if (c == '{' || c == '[')
        return scan_container(s, depth);
    if (c == '"')
        return scan_string(s);
    return c == '-' || c == '+' || c == '.' || is_digit(c) ? scan_number(s) : scan_word(s);
}

/* One value, and then as many more as follow, if they are objects or lines. */
static bool scan_row(scanner *s, bool as_lines) {
    bool objects = peek(s) == '{';
    do {
        if (!start_item(s) || !scan_value(s, peek(s) == '['))
            return false;
        if (s->at < s->end && !is_space(peek(s)) && s->at[-1] != '}')
            break;
        skip_space(s);
    } while (s->at < s->end && (as_lines ? peek(s) != ',' : objects && peek(s) == '{'));
    return true;
}

bool json_check(json_outline *outline, problem *p, span body, json_rules rules) {
    bool as_lines = rules.as_lines;
    scanner s = {body.data, body.data, body.data + body.length, p, rules, 0};
    *outline = (json_outline){as_lines, span_trim(body)};
    if (outline->items.length == 0)
        return as_lines || problem_set(p, INVALID_JSON, NULL,
                                       "the body is empty; send an object like {\"n\":10}");
    skip_space(&s);
    bool is_array = peek(&s) == '[';
    if (!(is_array ? scan_container(&s, 0) : scan_row(&s, as_lines)))
        return false;
    skip_space(&s);
    if (is_array && as_lines && s.at < s.end) {
        /* It was only the first line. */
        s = (scanner){body.data, outline->items.data, s.end, p, rules, 0};
        is_array = false;
        if (!scan_row(&s, as_lines))
            return false;
    }
    if (s.at < s.end)
        return unexpected(&s, peek(&s) == ','
                                  ? "remove this comma, or put the whole list between [ and ]"
                                  : "remove the text after the end of the JSON");
    if (is_array)
        outline->items = (span){outline->items.data + 1, outline->items.length - 2};
    outline->is_batch = as_lines || is_array || s.items > 1;
    return true;
}
