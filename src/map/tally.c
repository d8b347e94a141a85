#include "map/tally.h"

#include "text/numeral.h"
#include "text/unicode.h"

#include <sys/random.h>

enum { FIRST_INDEX_SIZE = 64, HASH_PRIME = 2147483647 };

/* Keys */

typedef struct {
    bool is_negative;
    numeral digits;
    const char *word; /* "inf" or "nan" in place of the digits, or NULL */
} number;

static bool read_number(number *n, span text) {
    n->is_negative = numeral_take_sign(&text, PLAIN_SPELLING) < 0;
    n->word = NULL;
    if (numeral_take(&n->digits, &text, PLAIN_SPELLING))
        return text.length == 0;
    n->word = span_is_any_case(text, "inf") ? "inf" : span_is_any_case(text, "nan") ? "nan" : NULL;
    return n->word != NULL;
}

bool tally_is_number(span cell) {
    number n;
    return cell.length == 1 ? is_digit(cell.data[0]) : read_number(&n, cell);
}

/* Appends a zero byte, which no character has, and then one spelling for all numbers of that value:
 * its significant digits, a sign, and a power of ten. Zero has none of those. */
static void spell_number(buffer *out, number n) {
    buffer_append(out, "", 1);
    if (n.word) {
        buffer_add(out, n.is_negative && strcmp(n.word, "inf") == 0 ? "-inf" : n.word);
        return;
    }
    size_t start = out->length;
    long exponent = numeral_last_place(&n.digits);
    numeral_drop_leading_zeros(&n.digits);
    buffer_append(out, n.digits.whole.data, n.digits.whole.length);
    if (n.digits.decimals.data)
        buffer_append(out, n.digits.decimals.data, n.digits.decimals.length);
    for (; out->length > start && out->data[out->length - 1] == '0'; out->length--)
        exponent++;
    if (out->length > start) {
        buffer_add(out, n.is_negative ? "-" : "+");
        if (exponent != 0)
            buffer_append(out, &exponent, sizeof exponent);
    }
}

static void spell_character(buffer *out, span character) {
    while (character.length > 0) {
        const char *start = character.data;
        uint32_t code = utf8_take(&character);
        bool is_variation_selector =
            (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
        if (!is_variation_selector)
            buffer_append(out, start, (size_t)(character.data - start));
    }
}

static span text_at(const tally *t, stored_text stored) {
    return (span){buffer_span(&t->texts).data + stored.start, stored.length};
}

/* The key is the coefficients of a polynomial, and the hash its value at the secret, modulo a
 * prime. Two keys of k bytes then collide for at most k of the two billion secrets. */
static uint32_t hash_of(const tally *t, span key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < key.length; i++)
        hash = (hash + (uint8_t)key.data[i] + 1) * t->secret % HASH_PRIME;
    return (uint32_t)(hash ^ hash >> 15); /* since the index uses only the low bits */
}

/* A kind with only its key, which is appended to the texts, and the hash of that. */
static cell_kind kind_of(tally *t, span cell) {
    size_t start = t->texts.length;
    number n;
    if (t->takes_numbers && read_number(&n, cell))
        spell_number(&t->texts, n);
    else
        spell_character(&t->texts, cell);
    stored_text key = {(uint32_t)start, (uint32_t)(t->texts.length - start)};
    return (cell_kind){.key = key, .hash = hash_of(t, text_at(t, key))};
}

/* The index */

/* The entry for the kind with the key of `wanted`, or else the gap where it belongs. */
static uint32_t *entry_for(const tally *t, const cell_kind *wanted) {
    uint32_t *entries = (void *)t->index.data;
    for (size_t last = t->index.length / sizeof *entries - 1, i = wanted->hash;; i++) {
        uint32_t *entry = &entries[i & last];
        const cell_kind *k = tally_at(t, *entry);
        if (*entry == EMPTY_KIND ||
            (k->hash == wanted->hash && span_equals(text_at(t, k->key), text_at(t, wanted->key))))
            return entry;
    }
}

/* Makes the index anew with `size` entries, which is a power of two. */
static void resize_index(tally *t, size_t size) {
    size_t bytes = size * sizeof(uint32_t);
    if (!buffer_room(&t->index, bytes - t->index.length))
        return;
    t->index.length = bytes;
    memset(t->index.data, 0, bytes);
    for (uint32_t i = EMPTY_KIND + 1; i < tally_size(t); i++)
        *entry_for(t, tally_at(t, i)) = i;
}

/* Kinds */

void tally_init(tally *t, bool takes_numbers, budget *memory) {
    *t = (tally){.takes_numbers = takes_numbers,
                 .kinds.budget = memory,
                 .index.budget = memory,
                 .texts.budget = memory};
    /* Without the kernel's random bytes, the tally's address is still hard to guess. */
    if (getrandom(&t->secret, sizeof t->secret, GRND_NONBLOCK) < 0)
        t->secret = (uintptr_t)t;
    t->secret %= HASH_PRIME;
    buffer_room(&t->texts, 0);
    buffer_append(&t->kinds, &(cell_kind){.count = 0}, sizeof(cell_kind));
    resize_index(t, FIRST_INDEX_SIZE);
}

void tally_clear(tally *t) {
    buffer_free(&t->kinds);
    buffer_free(&t->index);
    buffer_free(&t->texts);
}

buffer_state tally_state(const tally *t) {
    return t->kinds.state != BUFFER_OK   ? t->kinds.state
           : t->index.state != BUFFER_OK ? t->index.state
                                         : t->texts.state;
}

static uint32_t add_any(tally *t, span cell, size_t place) {
    cell_kind k = kind_of(t, cell);
    uint32_t *entry = entry_for(t, &k), added = (uint32_t)tally_size(t);
    if (*entry != EMPTY_KIND) {
        t->texts.length = k.key.start;
        return *entry;
    }
    k.written = (stored_text){(uint32_t)t->texts.length, (uint32_t)cell.length};
    k.first = (uint32_t)place;
    buffer_append(&t->texts, cell.data, cell.length);
    buffer_append(&t->kinds, &k, sizeof k);
    if (tally_state(t) != BUFFER_OK)
        return EMPTY_KIND;
    *entry = added;
    size_t size = t->index.length / sizeof *entry;
    if (2 * tally_size(t) > size)
        resize_index(t, 2 * size);
    return added;
}

inline uint32_t tally_add(tally *t, span cell, size_t place) {
    if (cell.length != 1)
        return cell.length == 0 ? EMPTY_KIND : add_any(t, cell, place);
    uint32_t *known = &t->byte_kinds[(uint8_t)cell.data[0]];
    if (*known == EMPTY_KIND)
        *known = add_any(t, cell, place);
    return *known;
}

void tally_count_each(tally *t, uint32_t *numbers, span characters, size_t place) {
    cell_kind *kinds = tally_at(t, 0);
    for (size_t i = 0; i < characters.length; i++) {
        uint32_t known = t->byte_kinds[(uint8_t)characters.data[i]];
        if (known == EMPTY_KIND) {
            known = tally_add(t, (span){characters.data + i, 1}, place + i);
            kinds = tally_at(t, 0);
        }
        numbers[i] = known;
        kinds[known].count++;
    }
}

cell_kind *tally_find(tally *t, span cell) {
    cell_kind wanted = kind_of(t, cell);
    uint32_t found = *entry_for(t, &wanted);
    t->texts.length = wanted.key.start;
    return found == EMPTY_KIND ? NULL : tally_at(t, found);
}
