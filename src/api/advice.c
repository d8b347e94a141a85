#include "api/advice.h"

static bool contains(span text, const char *part) {
    return memmem(text.data, text.length, part, strlen(part)) != NULL;
}

const char *advice_on_number(span text) {
    if (contains(text, "^") || contains(text, "*"))
        return "expressions are not worked out, so write the digits";
    if (contains(text, ","))
        return "a comma has two readings, so write decimals with a point and leave out separators";
    if (contains(text, "\u00A0") || contains(text, "\u202F"))
        return "remove the no-break space";
    if (contains(text, " "))
        return "it must have no space inside";
    if (!span_skip(&text, "-"))
        span_skip(&text, "+");
    if (span_skip_any_case(&text, "0x"))
        return "hexadecimal is not read, so write it in decimal";
    if (span_skip_any_case(&text, "nan") || span_skip_any_case(&text, "inf"))
        return "it must be finite";
    return "write it like 5, -0.25, 1e3 or 1/3";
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
    if (span_starts(text, "NaN") || span_starts(text, "Infinity"))
        return "JSON has no NaN or Infinity, so give a finite number";
    if (span_starts(text, "\x1F\x8B"))
        return "compressed bodies are not read, so send it as plain text";
    if (text.length > 0 && text.data[0] == '\0')
        return "found a zero byte; save the text as UTF-8, or as UTF-16 with a byte-order mark";
    return NULL;
}

const char *advice_on_form(span name) {
    if (contains(name, "Content-Disposition"))
        return "multipart forms are not read, so with curl use -d or --data-binary instead of -F";
    if (contains(name, ".json") || contains(name, ".ndjson"))
        return "to send a file with curl, put @ before its name";
    const char *advice = advice_on_json(name);
    if (advice)
        return advice;
    if ((name.length > 0 && is_digit(name.data[0])) || contains(name, "\n"))
        return "to ask many questions, send a JSON array like [{\"n\":10},{\"n\":5}]";
    return NULL;
}
