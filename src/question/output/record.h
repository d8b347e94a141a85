/* One answer as named values, before it has a format. A failure sticks in `text`. */
#ifndef QUESTION_OUTPUT_RECORD_H
#define QUESTION_OUTPUT_RECORD_H

#include "question/problem.h"

#include <stdint.h>

enum { MAX_FIELDS = 16 };

typedef enum {
    VALUE_ABSENT,
    VALUE_JSON,   /* a number, a boolean or a list, as JSON has it */
    VALUE_STRING, /* which needs no escapes in JSON */
    VALUE_AT_MOST /* a string with a number that the true value may be below */
} value_kind;

typedef struct {
    const char *name; /* dotted if nested */
    bool wanted;
    value_kind kind;
    size_t start, length; /* in the record's text, where a terminator follows */
} record_field;

typedef struct {
    record_field fields[MAX_FIELDS];
    size_t count;
    buffer text;

    /* The value that is being written, and what it is inside. */
    record_field *open;
    record_field value;
    size_t lists;
    json_writer *object;
} record;

/* `names` ends with NULL. */
void record_init(record *r, const char *const *names, budget *memory);
void record_clear(record *r);

/* Makes every field absent. */
void record_restart(record *r);

/* Whether the field would be shown. A route need ask only before costly work. */
bool record_wants(record *r, const char *name);

/* Each sets one of the record's fields. Within a list, each adds to that, and `name` is that of an
 * object's member, or else NULL. */
void record_bool(record *r, const char *name, bool value);
void record_count(record *r, const char *name, unsigned long value);

/* A whole list of counts, with null for a negative one. */
void record_counts(record *r, const char *name, const int32_t *values, size_t count);

/* Text of our own, which needs no escapes in JSON. */
void record_text(record *r, const char *name, span text);

/* Strings, so that no client rounds them. decimal.h has the spellings. */
void record_integer(record *r, const char *name, const mpz_t value);
void record_quoted_count(record *r, const char *name, unsigned long value);
void record_at_most(record *r, const char *name, const mpz_t value);
void record_fraction(record *r, const char *name, const mpq_t value);
void record_exact(record *r, const char *name, const mpq_t value);

/* JSON numbers, spelt as in decimal.h too. */
void record_ample(record *r, const char *name, const mpq_t value);
void record_rounded(record *r, const char *name, const mpq_t value, size_t places);
void record_significant(record *r, const char *name, const mpq_t value, size_t digits);
void record_percent(record *r, const char *name, const mpz_t part, const mpz_t whole,
                    size_t places);

/* A list holds values, lists or objects. */
void record_list(record *r, const char *name);
void record_list_end(record *r);

/* An object holds only values. It is built in the caller's `object`. */
void record_object(record *r, json_writer *object);
void record_object_end(record *r);

static inline span record_text_of(const record *r, const record_field *f) {
    return (span){r->text.data + f->start, f->length};
}

#endif
