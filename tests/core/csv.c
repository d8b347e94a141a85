#include "question/input/csv_syntax.h"
#include "support/harness.h"

/* The scanner has a short way for simple text, which a space in front of the text rules out. */
TEST(simple_text_is_taken_as_any_would_be) {
    static const char CHARACTERS[] = "1a,;\t \"\r\n";
    static const char SEPARATORS[] = {',', ';', '\t', RUNS_OF_SPACES, NO_SEPARATOR};
    enum {
        LENGTH = 5,
        KINDS = sizeof CHARACTERS - 1,
        TEXTS = KINDS * KINDS * KINDS * KINDS * KINDS
    };
    size_t simple_rows = 0;
    for (size_t code = 0; code < TEXTS * sizeof SEPARATORS * LENGTH; code++) {
        char padded[LENGTH + 2] = " ", *text = padded + 1,
                             separator = SEPARATORS[code / TEXTS / LENGTH];
        for (size_t i = 0, digits = code; i <= code / TEXTS % LENGTH; i++, digits /= KINDS)
            text[i] = CHARACTERS[digits % KINDS];
        span rest = span_of(text), plain_rest = span_of(padded);
        csv_cell cell = csv_take_cell(&rest, separator),
                 plain = csv_take_cell(&plain_rest, separator);
        expect(span_equals(cell.text, plain.text) && cell.end == plain.end &&
                   rest.data == plain_rest.data,
               "the cell of [%s] with separator %d", text, separator);

        rest = span_of(text), plain_rest = span_of(padded);
        csv_row row = csv_take_row(&rest, separator),
                plain_row = csv_take_row(&plain_rest, separator);
        expect(row.is_empty == plain_row.is_empty && row.has_ended == plain_row.has_ended &&
                   rest.data == plain_rest.data,
               "the row of [%s] with separator %d", text, separator);
        simple_rows += row.is_ascii;
    }
    ck_assert_uint_gt(simple_rows, 1000);
}
