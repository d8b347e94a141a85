#include "question/input/json_syntax.h"

#include "question/limits.h"
#include "text/unicode.h"

#include <stdint.h>

typedef struct {
    const char *start, *at, *end;
    problem *problem;
    json_progress done;
} scanner;

/* The next byte, or zero at the end, which the grammar refuses as it does a real zero. */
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

static void count_position(json_progress *done, span passed) {
    for (const char *end; (end = memchr(passed.data, '\n', passed.length));) {
        passed = span_between(end + 1, passed.data + passed.length);
        done->line_breaks++;
        done->column = 0;
    }
    for (size_t i = 0; i < passed.length; i++)
        done->column += !utf8_continues(passed.data[i]);
}

static bool fail(const scanner *s, const char *cause) {
    json_progress here = s->done;
    count_position(&here, span_between(s->start, s->at));
    return problem_set(s->problem, INVALID_JSON, NULL, "invalid JSON at line %zu, column %zu: %s",
                       here.line_breaks + 1, here.column + 1, cause);
}

#define NOT_UTF8 "the text is not valid UTF-8; " ADVICE_ON_TEXT
#define NOT_SINGLE_QUOTES "JSON needs double quotes, not single quotes"

const char *advice_on_json(span text) {
    if (span_starts(text, "//") || span_starts(text, "/*") || span_starts(text, "#"))
        return "JSON allows no comments, so remove this comment";
    if (span_starts(text, "```"))
        return "remove the Markdown code fence around the JSON";
    if (span_starts(text, "'"))
        return NOT_SINGLE_QUOTES ". In Windows cmd write -d \"{\\\"n\\\":10}\"";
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
    if (text.length > 0 && utf8_length(text) == 0)
        return NOT_UTF8;
    if (text.length > 0 && text.data[0] == '\0')
        return "found a zero byte; save the text as UTF-8, or as UTF-16 with a byte-order mark";
    return NULL;
}

static bool unexpected(const scanner *s, const char *expectation) {
    if (s->at == s->end)
        return fail(s, "the text ends too early; is a closing bracket or quote missing?");
    if (s->done.is_one_value && peek(s) == '\'')
        return fail(s, NOT_SINGLE_QUOTES);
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

/* Skips the bytes of a string that need no check, of which a map can have megabytes. */
static void skip_plain(scanner *s) {
    const char *at = s->at;
    while (at < s->end && (signed char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    s->at = at;
}

static bool scan_string(scanner *s) {
    s->at++;
    for (skip_plain(s); !take(s, '"'); skip_plain(s)) {
        unsigned char c = (unsigned char)peek(s);
        size_t length = c < 0x80 ? 1 : utf8_length(rest_of(s));
        if (c < ' ')
            return unexpected(s, "close the string, or escape the control character in it");
        if (length == 0)
            return fail(s, NOT_UTF8);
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
    return ++s->done.items <= s->done.most_items ||
           problem_set(s->problem, BODY_TOO_LARGE, NULL,
                       "a batch may have at most %zu items; send it in parts", s->done.most_items);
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

static bool skip_to_next_line(scanner *s) {
    span rest = rest_of(s);
    bool is_there = span_skip_to_next_line(&rest);
    s->at = rest.data;
    return is_there;
}

static bool starts_with_value(span text) {
    return (text.data[0] && strchr("{[\"-0123456789", text.data[0])) || span_starts(text, "true") ||
           span_starts(text, "false") || span_starts(text, "null");
}

/* Whether what comes next, after a value, may be one more. A first line has only objects. */
static bool may_follow(const scanner *s) {
    if (s->done.as_lines)
        return peek(s) != ',';
    if (s->done.opener != '{' || !starts_with_value(rest_of(s)))
        return false;
    return peek(s) == '{' || s->done.lines_of_values > 1;
}

static bool refuse_rest(const scanner *s) {
    return unexpected(s, peek(s) == ',' ? "remove this comma, or put the whole list between [ and ]"
                                        : "remove the text after the end of the JSON");
}

static bool scan_line(scanner *s) {
    bool is_first = s->done.lines_of_values++ == 0;
    if (is_first)
        s->done.opener = peek(s);
    else if (!may_follow(s))
        return refuse_rest(s);
    if (peek(s) == '[' && (is_first || !s->done.as_lines)) {
        scanner before = *s;
        if (!scan_container(s, 0))
            return false;
        s->done.is_list = skip_to_next_line(s) && (!s->done.as_lines || s->at == s->end);
        if (s->done.is_list)
            return true;
        *s = before; /* it is only one item among others */
    }
    while (start_item(s) && scan_value(s, peek(s) == '[')) {
        bool is_apart = is_space(peek(s)) || s->at[-1] == '}';
        if (skip_to_next_line(s))
            return true;
        if (!is_apart || !may_follow(s))
            return refuse_rest(s);
    }
    return false;
}

bool json_check(json_progress *done, span *text, bool more_may_come, problem *p) {
    scanner s = {text->data, text->data, text->data + text->length, p, *done};
    bool sound = true;
    for (skip_space(&s); sound; sound = scan_line(&s)) {
        *done = s.done;
        *text = rest_of(&s);
        if (s.at == s.end)
            break;
    }
    if (done->is_stream || text->length > 0)
        count_position(done, span_between(s.start, text->data));
    return sound || (more_may_come && s.at == s.end);
}

bool json_check_array(span text, problem *p) {
    json_progress done = {.is_one_value = true, .most_items = SIZE_MAX};
    return span_starts(text, "[") && json_check(&done, &text, false, p);
}
