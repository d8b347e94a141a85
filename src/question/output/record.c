#include "question/output/record.h"

#include "text/decimal.h"

#include <assert.h>
#include <stdlib.h>

void record_init(record *r, const char *const *names, budget *memory) {
    for (r->count = 0; names && names[r->count]; r->count++) {
        assert(r->count < MAX_FIELDS);
        r->fields[r->count] = (record_field){.name = names[r->count], .wanted = true};
    }
    r->text = (buffer){.budget = memory};
    r->open = r->fields;
    r->lists = 0;
    r->object = NULL;
}

void record_clear(record *r) {
    buffer_free(&r->text);
}

void record_restart(record *r) {
    assert(r->lists == 0);
    for (size_t i = 0; i < r->count; i++)
        r->fields[i].kind = VALUE_ABSENT;
    buffer_restart(&r->text);
}

/* Routes write their fields in order, so the search starts after the last one. The linker makes
 * equal literals one, which spares most comparisons. */
static record_field *find(record *r, const char *name) {
    record_field *f = r->open;
    for (size_t tried = 0; tried < r->count; tried++) {
        f = f + 1 < r->fields + r->count ? f + 1 : r->fields;
        if (f->name == name || strcmp(f->name, name) == 0)
            return f;
    }
    abort(); /* a route wrote a field that it does not list */
}

bool record_wants(record *r, const char *name) {
    return find(r, name)->wanted;
}

/* Whether to write a value at the end of the text now, and then to call `finish`. */
static bool start(record *r, const char *name, value_kind kind) {
    if (r->lists == 0) {
        r->open = find(r, name);
        r->open->start = r->text.length;
    }
    if (!r->open->wanted || r->text.state != BUFFER_OK)
        return false;
    if (r->lists > 0 && !r->object) {
        if (r->text.data[r->text.length - 1] != '[')
            buffer_add(&r->text, ",");
        if (kind != VALUE_JSON)
            buffer_add(&r->text, "\"");
    }
    r->value = (record_field){.name = name, .kind = kind, .start = r->text.length};
    return true;
}

static void finish(record *r) {
    if (r->object) {
        span text = json_keep(r->object, span_after(buffer_span(&r->text), r->value.start));
        json_borrow(r->object, r->object->root, r->value.name, text, r->value.kind != VALUE_JSON);
        r->text.length = r->value.start;
    } else if (r->lists == 0) {
        r->open->kind = r->value.kind;
        r->open->length = r->text.length - r->open->start;
        buffer_append(&r->text, "", 1);
    } else if (r->value.kind != VALUE_JSON) {
        buffer_add(&r->text, "\"");
    }
}

#define WRITE(kind, writer, ...)                                                                   \
    if (start(r, name, kind)) {                                                                    \
        writer(&r->text, __VA_ARGS__);                                                             \
        finish(r);                                                                                 \
    }

void record_bool(record *r, const char *name, bool value) {
    WRITE(VALUE_JSON, buffer_add, value ? "true" : "false")
}

void record_count(record *r, const char *name, unsigned long value) {
    WRITE(VALUE_JSON, decimal_word, value)
}

static char *put_digits(char *end, uint32_t value) {
    if (value >= 10)
        end = put_digits(end, value / 10);
    *end = (char)('0' + value % 10);
    return end + 1;
}

/* A board has millions, so each goes straight into the buffer. */
static void write_counts(buffer *out, const int32_t *values, size_t count) {
    buffer_add(out, "[");
    for (size_t i = 0; i < count; i++) {
        char *room = buffer_room(out, sizeof ",2147483647"), *end = room;
        if (!room)
            return;
        if (i > 0)
            *end++ = ',';
        end = values[i] < 0 ? mempcpy(end, "null", strlen("null"))
                            : put_digits(end, (uint32_t)values[i]);
        out->length += (size_t)(end - room);
    }
    buffer_add(out, "]");
}

void record_counts(record *r, const char *name, const int32_t *values, size_t count) {
    WRITE(VALUE_JSON, write_counts, values, count)
}

void record_text(record *r, const char *name, span text) {
    WRITE(VALUE_STRING, buffer_append, text.data, text.length)
}

void record_quoted_count(record *r, const char *name, unsigned long value) {
    WRITE(VALUE_STRING, decimal_word, value)
}

void record_integer(record *r, const char *name, const mpz_t value) {
    WRITE(VALUE_STRING, decimal_integer, value)
}

void record_at_most(record *r, const char *name, const mpz_t value) {
    WRITE(VALUE_AT_MOST, decimal_integer, value)
}

void record_fraction(record *r, const char *name, const mpq_t value) {
    WRITE(VALUE_STRING, decimal_fraction, value)
}

void record_exact(record *r, const char *name, const mpq_t value) {
    WRITE(VALUE_STRING, decimal_exact, value)
}

void record_ample(record *r, const char *name, const mpq_t value) {
    WRITE(VALUE_JSON, decimal_ample, value)
}

void record_rounded(record *r, const char *name, const mpq_t value, size_t places) {
    WRITE(VALUE_JSON, decimal_rounded, value, places)
}

void record_significant(record *r, const char *name, const mpq_t value, size_t digits) {
    WRITE(VALUE_JSON, decimal_significant, value, digits)
}

void record_percent(record *r, const char *name, const mpz_t part, const mpz_t whole,
                    size_t places) {
    WRITE(VALUE_JSON, decimal_percent, part, whole, places)
}

void record_list(record *r, const char *name) {
    if (start(r, name, VALUE_JSON))
        buffer_add(&r->text, "[");
    r->lists++;
}

void record_list_end(record *r) {
    r->lists--;
    if (!r->open->wanted)
        return;
    buffer_add(&r->text, "]");
    r->value.kind = VALUE_JSON;
    finish(r);
}

void record_object(record *r, json_writer *object) {
    assert(r->lists > 0);
    if (start(r, NULL, VALUE_JSON))
        json_begin(r->object = object);
}

void record_object_end(record *r) {
    if (r->object)
        json_end(r->object, &r->text);
    r->object = NULL;
}
