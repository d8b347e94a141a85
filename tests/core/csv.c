#include "question/input/csv_syntax.h"
#include "support/harness.h"

TEST(simple_text_is_taken_as_any_cell_would_be) {
    static const char CHARACTERS[] = "1a,;\t \"\r\n";
    static const char SEPARATORS[] = {',', ';', '\t', '"', RUNS_OF_SPACES, NO_SEPARATOR};
    enum {
        LENGTH = 5,
        KINDS = sizeof CHARACTERS - 1,
        TEXTS = KINDS * KINDS * KINDS * KINDS * KINDS
    };
    size_t simple_count = 0;
    for (size_t code = 0; code < TEXTS * sizeof SEPARATORS * LENGTH; code++) {
        char text[LENGTH + 1] = "", separator = SEPARATORS[code / TEXTS / LENGTH];
        for (size_t i = 0, digits = code; i <= code / TEXTS % LENGTH; i++, digits /= KINDS)
            text[i] = CHARACTERS[digits % KINDS];
        span simple, rest = span_of(text), plain_rest = rest;
        if (!csv_take_simple(&simple, &rest, separator))
            continue;
        simple_count++;
        csv_cell cell = csv_take_cell(&plain_rest, separator);
        expect(span_equals(simple, cell.text) && rest.data == plain_rest.data &&
                   (rest.data[-1] == '\n') == (cell.end == AT_LINE_END),
               "[%s] with separator %d", text, separator);
    }
    ck_assert_uint_gt(simple_count, 1000);
}
