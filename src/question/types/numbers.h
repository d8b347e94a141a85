/* The steps of reading a number: as it was pasted, as literals, and as an expression of those. */
#ifndef QUESTION_TYPES_NUMBERS_H
#define QUESTION_TYPES_NUMBERS_H

#include "question/types/types.h"
#include "text/numeral.h"

/* Appends at most `most` characters of the entry's value as plain ASCII, without invisible marks
 * or the breaks of a wrapped line. Returns the part of the value that was not copied. */
span pasted_copy(buffer *out, const entry *e, size_t most);

/* Decides what each comma, space and other character with two meanings stands for in `copy`, a C
 * string, and rewrites it in place, so that offsets stay. Returns NULL, or why one cannot be
 * decided, and then points `at` to that character. */
const char *pasted_settle(char *copy, const entry *e, const char **at);

#define BATCH_ADVICE                                                                               \
    "to ask about several numbers, send a batch: a JSON array, a table, or a range like 1..10"

/* Returns NULL, or how the sound number in the unsettled `copy` could also be something else. It
 * `is_whole` if its parameter has to be. */
const char *pasted_doubt(const char *copy, const entry *e, bool is_whole);

static inline bool has_point_or_comma(span text) {
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '.' || text.data[i] == ',')
            return true;
    return false;
}

/* The decimal mark that a table's cell shows if it is a number: a point, a comma, EITHER_MARK for
 * one like 42,234, or NO_MARK. */
enum { NO_MARK = '\0', EITHER_MARK = '?' };
char pasted_decimal_mark(span cell, buffer *scratch);

/* Takes a numeral, in which _ may stand between digits, off `text`. If it starts with none, leaves
 * `text` where reading stopped. */
bool literal_take(numeral *l, span *text);

/* Whether it looks like what a spreadsheet or JavaScript leaves of a long whole number, as
 * 1.23457E+15 does. */
bool literal_looks_rounded(span number);
#define DOUBT_OF_ROUNDING                                                                          \
    "a spreadsheet or JavaScript may have rounded a longer number to it, "                         \
    "so write all its digits, as text; if it is exact, leave out the "                             \
    "point, as 125e10 does for 1.25e12"

/* Sets `value`, unless the literal is too long. `name` is the parameter that a problem names. */
bool literal_evaluate(mpq_t value, const numeral *l, problem *p, const char *name);

/* Sets `value` if all of `text` is a few digits that fit a word, with perhaps a minus sign and, if
 * it `may_have_point`, decimals. Most numbers are that short, and need nothing else of this file.
 */
bool literal_read_short(mpq_t value, span text, bool may_have_point);

/* Writes `digits` after those that `value` has, so that 12 and "34" make 1234. */
void literal_append_digits(mpz_t value, span digits);

bool has_more_digits(const mpz_t value, size_t most);

/* Reads a number or works out an expression, exactly, as a value of the parameter `rule`. */
outcome expression_read(mpq_t value, const parameter *rule, const entry *e, work *w);

/* Takes the name of one of the `rules` off `text`, in any letter case. NULL if there is none. */
const parameter *expression_take_name(span *text, const parameter *rules);

/* Whether the entry is only being checked, so that reading it gives no value. */
static inline bool has_unknown_names(const entry *e) {
    return e->names && !e->names->values;
}

/* Fails if `value` is longer than any value may be. The problem quotes `text`. */
outcome expression_check_size(const mpq_t value, const char *name, span text, work *w);

#endif
