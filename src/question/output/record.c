#include "question/output/record.h"

#include <assert.h>

void record_init(record *r, const char *const *names, budget *memory) {
    for (r->count = 0; names[r->count]; r->count++) {
        assert(r->count < MAX_FIELDS);
        r->fields[r->count] = (record_field){.name = names[r->count]};
    }
    r->wanted = (1U << r->count) - 1;
    r->written = r->lists = 0;
    r->text = (buffer){.budget = memory};
}

void record_restart(record *r) {
    for (; r->lists; r->lists &= r->lists - 1)
        cJSON_Delete(r->fields[__builtin_ctz(r->lists)].list.root);
    r->written = 0;
    buffer_restart(&r->text);
}

void record_clear(record *r) {
    record_restart(r);
    buffer_free(&r->text);
}

buffer *record_open(record *r, size_t field) {
    if (!record_wants(r, field))
        return NULL;
    r->fields[field].start = r->text.length;
    return &r->text;
}

static void close_as(record *r, size_t field, value_kind kind) {
    r->written |= 1U << field;
    r->fields[field].kind = kind;
    r->fields[field].length = r->text.length - r->fields[field].start;
    buffer_append(&r->text, "", 1);
}

void record_close(record *r, size_t field) {
    close_as(r, field, VALUE_RAW);
}

#define WRITE(kind, writer, ...)                                                                   \
    do {                                                                                           \
        if (record_open(r, field)) {                                                               \
            writer(&r->text, __VA_ARGS__);                                                         \
            close_as(r, field, kind);                                                              \
        }                                                                                          \
    } while (0)

void record_bool(record *r, size_t field, bool value) {
    WRITE(VALUE_BOOLEAN, buffer_add, value ? "true" : "false");
}

void record_count(record *r, size_t field, unsigned long value) {
    WRITE(VALUE_RAW, decimal_word, value);
}

void record_text(record *r, size_t field, span text) {
    WRITE(VALUE_STRING, buffer_append, text.data, text.length);
}

void record_quoted_count(record *r, size_t field, unsigned long value) {
    WRITE(VALUE_STRING, decimal_word, value);
}

void record_integer(record *r, size_t field, const mpz_t value) {
    WRITE(VALUE_STRING, decimal_integer, value);
}

void record_at_most(record *r, size_t field, const mpz_t value) {
    WRITE(VALUE_AT_MOST, decimal_integer, value);
}

void record_fraction(record *r, size_t field, const mpq_t value) {
    WRITE(VALUE_STRING, decimal_fraction, value);
}

void record_exact(record *r, size_t field, const mpq_t value) {
    WRITE(VALUE_STRING, decimal_exact, value);
}

void record_ample(record *r, size_t field, const mpq_t value) {
    WRITE(VALUE_RAW, decimal_ample, value);
}

void record_rounded(record *r, size_t field, const mpq_t value, size_t places) {
    WRITE(VALUE_RAW, decimal_rounded, value, places);
}

void record_significant(record *r, size_t field, const mpq_t value, size_t digits) {
    WRITE(VALUE_RAW, decimal_significant, value, digits);
}

void record_percent(record *r, size_t field, const mpz_t part, const mpz_t whole, size_t places) {
    WRITE(VALUE_RAW, decimal_percent, part, whole, places);
}

json_writer *record_list(record *r, size_t field) {
    if (!record_wants(r, field))
        return NULL;
    r->written |= 1U << field;
    r->lists |= 1U << field;
    r->fields[field].kind = VALUE_LIST;
    r->fields[field].list = json_begin(cJSON_CreateArray());
    return &r->fields[field].list;
}

void record_spell_lists(record *r) {
    for (; r->lists; r->lists &= r->lists - 1) {
        size_t field = (size_t)__builtin_ctz(r->lists);
        json_end(&r->fields[field].list, record_open(r, field));
        record_close(r, field);
    }
}
