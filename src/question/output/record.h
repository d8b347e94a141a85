/* One answer as named values, before it has a format. A field goes by its place in the route's list
 * of them, which an enum names. A failed write is kept in `text.state`, so a route need not check.
 */
#ifndef QUESTION_OUTPUT_RECORD_H
#define QUESTION_OUTPUT_RECORD_H

#include "question/problem.h"

enum { MAX_FIELDS = 16 };

typedef enum {
    VALUE_RAW, /* an exact number or a long list, as JSON has it */
    VALUE_BOOLEAN,
    VALUE_STRING,
    VALUE_AT_MOST, /* a string with a number that the true value may be below */
    VALUE_LIST     /* an array of cJSON's, which has no text yet */
} value_kind;

typedef struct {
    const char *name; /* dotted if nested */
    value_kind kind;
    bool is_users;        /* it holds some of the user's text */
    size_t start, length; /* in the record's text, where a terminator follows */
    json_writer list;
} record_field;

typedef struct {
    record_field fields[MAX_FIELDS];
    size_t count;
    /* A bit for each field: those that the reply shows, those that have a value, and those whose
     * value is a VALUE_LIST. */
    unsigned wanted, written, lists;
    buffer text;
} record;

/* `names` ends with NULL. */
void record_init(record *r, const char *const *names, budget *memory);

/* Makes every field absent, and keeps the memory for the next answer, which record_clear frees. */
void record_restart(record *r);
void record_clear(record *r);

/* Whether the field would be shown. A route need ask only before costly work. */
static inline bool record_wants(const record *r, size_t field) {
    return r->wanted >> field & 1;
}

static inline bool record_has(const record *r, size_t field) {
    return r->written >> field & 1;
}

void record_bool(record *r, size_t field, bool value);
void record_count(record *r, size_t field, unsigned long value);
void record_text(record *r, size_t field, span text);

/* These write a number as a string, so that no client rounds it. decimal.h has the spellings. */
void record_integer(record *r, size_t field, const mpz_t value);
void record_quoted_count(record *r, size_t field, unsigned long value);
void record_at_most(record *r, size_t field, const mpz_t value);
void record_fraction(record *r, size_t field, const mpq_t value);
void record_exact(record *r, size_t field, const mpq_t value);

/* These write a JSON number, as the function of the same name in decimal.h spells it. */
void record_ample(record *r, size_t field, const mpq_t value);
void record_rounded(record *r, size_t field, const mpq_t value, size_t places);
void record_significant(record *r, size_t field, const mpq_t value, size_t digits);
void record_percent(record *r, size_t field, const mpz_t part, const mpz_t whole, size_t places);

/* Says that the field holds some of the user's text, which a format then has to keep harmless. */
static inline void record_note_users_text(record *r, size_t field) {
    r->fields[field].is_users = true;
}

/* Makes the field an array for the caller to fill, or returns NULL if it is not wanted. */
json_writer *record_list(record *r, size_t field);

/* Returns where to write a field as raw text until record_close, or NULL if it is not wanted. This
 * is for a picture, or a list that can have over 10,000 values. */
buffer *record_open(record *r, size_t field);
void record_close(record *r, size_t field);

/* Prints each list into the text, for a format that is not JSON. */
void record_spell_lists(record *r);

static inline span record_text_of(const record *r, const record_field *f) {
    return (span){r->text.data + f->start, f->length};
}

#endif
