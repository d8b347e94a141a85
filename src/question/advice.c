#include "question/advice.h"

const char *advice_on_number(span text, span rest) {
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

const char *advice_on_form(span form) {
    if (span_find(form, "Content-Disposition"))
        return "a multipart form needs its own Content-Type, so let the client set that";
    const char *advice = advice_on_json(form);
    if (advice || (span_find(form, "=") && !span_starts_any_case(form, span_of("sep="))))
        return advice;
    static const char *const ENDINGS[] = {".json", ".ndjson", ".csv", ".tsv", ".txt"};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (span_find(form, ENDINGS[i]))
            return "to send a file with curl, put @ before its name, and use --data-binary";
    return "a table needs its line breaks, which curl -d removes, so use --data-binary @file";
}
