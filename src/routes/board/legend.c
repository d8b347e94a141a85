#include "routes/board/legend.h"

#include "text/json_values.h"
#include "text/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <unictype.h>

enum {
    MOST_OTHERS = 100, /* unnamed kinds of cell that are counted, to bound the memory */
    MOST_LONE_LETTERS = 2,
    SHOWN_CHARACTERS = 32, /* of one cell in a message: enough for any that NumPy writes */
    LIST_BYTES = 300,      /* of all the kinds in a message */
    NO_CHARACTER = 0x110000
};

/* Bits that say which parts of the legend name a kind. */
enum { UNNAMED = 0, WALL = 1 << LEGEND_WALLS, GROUND = 1 << LEGEND_FREE };

static const char *const PART_NAMES[] = {"walls", "free"};

/* `value` and `shown` are offsets into the legend's texts. */
typedef struct {
    uint32_t character; /* its first code point, or NO_CHARACTER for a number */
    unsigned naming;
    size_t value, value_length; /* a number, as spell_value has it */
    size_t shown;               /* the first of its cells, as a C string for messages */
    size_t count;
    char byte; /* that stands for its cells in the map */
} kind;

/* Numbers */

typedef struct {
    bool is_negative;
    span whole, decimals;
    long exponent;
} number;

static bool is_number(number *n, span text) {
    *n = (number){!span_skip(&text, "+") && span_skip(&text, "-"), .decimals = span_of("")};
    n->whole = span_take_digits(&text);
    if (span_skip(&text, "."))
        n->decimals = span_take_digits(&text);
    if (n->whole.length + n->decimals.length == 0 || !span_skip_any_case(&text, "e"))
        return n->whole.length + n->decimals.length > 0 && text.length == 0;
    long sign = !span_skip(&text, "+") && span_skip(&text, "-") ? -1 : 1;
    span digits = span_take_digits(&text);
    n->exponent = sign * (long)span_count(digits, SIZE_MAX / 16);
    return digits.length > 0 && text.length == 0;
}

bool legend_is_number(span cell) {
    number n;
    return is_number(&n, cell);
}

/* Appends one spelling for all numbers of that value: its significant digits, a sign, and a power
 * of ten. Zero is spelt as nothing. */
static void spell_value(buffer *out, number n) {
    size_t start = out->length;
    long exponent = n.exponent - (long)n.decimals.length;
    span_skip_all(&n.whole, "0");
    if (n.whole.length == 0)
        span_skip_all(&n.decimals, "0");
    buffer_append(out, n.whole.data, n.whole.length);
    buffer_append(out, n.decimals.data, n.decimals.length);
    for (; out->length > start && out->data[out->length - 1] == '0'; out->length--)
        exponent++;
    if (out->length > start) {
        buffer_add(out, n.is_negative ? "-" : "+");
        buffer_append(out, &exponent, sizeof exponent);
    }
}

/* Kinds */

static kind *first_kind(const legend *l) {
    return (void *)l->kinds.data;
}

static kind *end_of_kinds(const legend *l) {
    return first_kind(l) + l->kinds.length / sizeof(kind);
}

static span value_of(const legend *l, const kind *k) {
    return (span){l->texts.data + k->value, k->value_length};
}

/* The hash table's entry for the kind `wanted`, or else the empty one where it belongs. */
static uint16_t *place_of(legend *l, const kind *wanted) {
    uint16_t *places = (void *)l->places.data;
    span value = value_of(l, wanted);
    uint64_t hash = wanted->character;
    for (size_t i = 0; i < value.length; i++)
        hash = 257 * hash + (uint8_t)value.data[i];
    for (size_t i = hash * 0x9E3779B97F4A7C15 >> 48;; i++) {
        uint16_t *place = &places[i & (l->places.length / sizeof *places - 1)];
        const kind *k = *place ? first_kind(l) + *place - 1 : NULL;
        if (!k || (k->character == wanted->character && span_equals(value_of(l, k), value)))
            return place;
    }
}

/* The kind of a character, or of `n` unless that is NULL, which gains `naming`. A new kind is
 * added, but NULL is returned for an other that is one too many, or if memory runs out. */
static kind *kind_of(legend *l, uint32_t character, const number *n, unsigned naming) {
    kind wanted = {character, .value = l->texts.length};
    if (n)
        spell_value(&l->texts, *n);
    wanted.value_length = l->texts.length - wanted.value;
    uint16_t *place = place_of(l, &wanted);
    if (*place || (naming == UNNAMED && l->other_count == MOST_OTHERS)) {
        l->texts.length = wanted.value;
    } else {
        buffer_append(&l->kinds, &wanted, sizeof wanted);
        *place = l->kinds.state == BUFFER_OK ? (uint16_t)(end_of_kinds(l) - first_kind(l)) : 0;
        l->other_count += naming == UNNAMED;
    }
    kind *found = *place ? first_kind(l) + *place - 1 : NULL;
    if (found)
        found->naming |= naming;
    return found;
}

/* Reading `walls` and `free` */

static bool is_given(const legend *l, size_t part) {
    return l->parts[part].text.length > 0;
}

outcome legend_set(legend *l, const kept_text *parts[LEGEND_PARTS], work *w) {
    legend_clear(l);
    l->kinds.budget = l->places.budget = l->texts.budget = w->memory;
    outcome copied = OK;
    for (size_t i = 0; copied == OK && i < LEGEND_PARTS; i++) {
        if (!parts[i])
            continue;
        l->parts[i] = (kept_text){{.budget = w->memory}, .kind = parts[i]->kind};
        buffer_append(&l->parts[i].text, parts[i]->text.data, parts[i]->text.length);
        copied = work_after_writing(w, l->parts[i].text.state);
    }
    return copied;
}

bool legend_is(const legend *l, const kept_text *parts[LEGEND_PARTS]) {
    bool is_same = true;
    for (size_t i = 0; i < LEGEND_PARTS; i++)
        is_same &=
            parts[i] ? parts[i]->kind == l->parts[i].kind &&
                           span_equals(buffer_span(&parts[i]->text), buffer_span(&l->parts[i].text))
                     : !is_given(l, i);
    return is_same;
}

void legend_clear(legend *l) {
    for (size_t i = 0; i < LEGEND_PARTS; i++)
        buffer_free(&l->parts[i].text);
    buffer_free(&l->kinds);
    buffer_free(&l->places);
    buffer_free(&l->texts);
}

/* The text names each of its characters, and each number that stands between its commas. */
static void add_names(legend *l, size_t part, span text) {
    for (span rest = text; rest.length > 0;)
        kind_of(l, utf8_take(&rest), NULL, 1U << part);
    excerpt *odd = &l->odd_names[part];
    while (text.length > 0) {
        span name = span_trim(span_cut(&text, ','));
        number n;
        if (is_number(&n, name))
            kind_of(l, NO_CHARACTER, &n, 1U << part);
        else if (name.length > 0 && !is_one_grapheme(name) && !strpbrk(odd->text, "0123456789"))
            *odd = excerpt_of(name);
    }
}

static outcome read_part(legend *l, size_t part, work *w) {
    span text = buffer_span(&l->parts[part].text);
    if (l->parts[part].kind != ENTRY_OTHER) {
        add_names(l, part, text);
        return OK;
    }
    buffer scratch = {.budget = w->memory};
    span list = span_starts(text, "[") ? json_inside(text) : text, value;
    while ((value = json_next_value(&list)).length > 0 && json_take_text(&value, &scratch))
        add_names(l, part, value);
    outcome read = work_after_writing(w, scratch.state);
    buffer_free(&scratch);
    if (read != OK || value.length == 0)
        return read;
    return work_refuse(w, INVALID_PARAMETER, PART_NAMES[part],
                       "%s must be text like \"#\", a number, or an array of those; got %s",
                       PART_NAMES[part], excerpt_of(text).text);
}

static outcome check_memory(legend *l, work *w) {
    buffer_inherit(&l->kinds, l->places.state);
    buffer_inherit(&l->kinds, l->texts.state);
    return work_after_writing(w, l->kinds.state);
}

outcome legend_open(legend *l, work *w) {
    *l = (legend){{l->parts[0], l->parts[1]}, l->kinds, l->places, l->texts, .other_count = 0};
    l->kinds.length = l->texts.length = l->places.length = 0;
    /* Outside ASCII a name takes two bytes or more, so the hash table stays under half full. */
    size_t bytes = l->parts[0].text.length + l->parts[1].text.length, size = 512;
    while (size < bytes + (size_t)2 * (MOST_OTHERS + MAP_BLOCKED))
        size *= 2;
    buffer_room(&l->kinds, 0);
    buffer_room(&l->texts, 0);
    char *places = buffer_room(&l->places, size * sizeof(uint16_t));
    outcome read = check_memory(l, w);
    if (read != OK || !places)
        return read;
    l->places.length = size * sizeof(uint16_t);
    memset(places, 0, l->places.length);
    read = pace_allow_text(w, bytes);
    for (size_t part = 0; read == OK && part < LEGEND_PARTS; part++)
        read = read_part(l, part, w);
    return read;
}

bool legend_names(legend *l, size_t part, char character) {
    uint16_t place = *place_of(l, &(kind){.character = (uint8_t)character});
    return place && (first_kind(l)[place - 1].naming & 1U << part);
}

/* Reading the map's cells */

static bool is_one_byte(span cell) {
    return cell.length == 1 && (uint8_t)cell.data[0] < MAP_OTHER_CHARACTER;
}

static char map_byte(const legend *l, uint32_t character, unsigned naming) {
    bool is_blocked = naming == UNNAMED ? is_given(l, LEGEND_FREE) : naming == WALL;
    uint32_t shown = character == NO_CHARACTER         ? MAP_NUMBER
                     : character < MAP_OTHER_CHARACTER ? character
                                                       : MAP_OTHER_CHARACTER;
    return (char)(shown + is_blocked * MAP_BLOCKED);
}

static char count_any_cell(legend *l, map *m, span cell, bool may_be_number) {
    if (cell.length == 0) {
        l->has_empty_cells = true;
        return MAP_NUMBER;
    }
    number n;
    bool is_numeric = may_be_number && is_number(&n, cell);
    uint32_t character = is_numeric ? NO_CHARACTER : utf8_take(&(span){cell.data, cell.length});
    l->has_numbers |= is_numeric;
    l->has_characters |= !is_numeric;
    if (!is_numeric && character >= MAP_OTHER_CHARACTER)
        buffer_append(&m->others, &character, sizeof character);
    kind *k = kind_of(l, character, is_numeric ? &n : NULL, UNNAMED);
    if (!k)
        return map_byte(l, character, UNNAMED);
    if (k->count++ == 0) {
        char shown[4 * SHOWN_CHARACTERS + 4];
        utf8_excerpt(shown, cell, SHOWN_CHARACTERS);
        k->shown = l->texts.length;
        buffer_append(&l->texts, shown, strlen(shown) + 1);
        k->byte = map_byte(l, character, k->naming);
    }
    if (is_one_byte(cell))
        l->byte_places[may_be_number][(uint8_t)cell.data[0]] = (uint16_t)(k - first_kind(l) + 1);
    return k->byte;
}

char legend_count_cell(legend *l, map *m, span cell, bool may_be_number) {
    size_t place = is_one_byte(cell) ? l->byte_places[may_be_number][(uint8_t)cell.data[0]] : 0;
    if (place == 0)
        return count_any_cell(l, m, cell, may_be_number);
    first_kind(l)[place - 1].count++;
    return first_kind(l)[place - 1].byte;
}

/* The others come first. Kinds that are named alike go by count, and then as they were met. */
static int by_naming_and_count(const void *first, const void *second) {
    const kind *a = first, *b = second;
    if (a->naming != b->naming)
        return a->naming < b->naming ? -1 : 1;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->shown > b->shown) - (a->shown < b->shown);
}

/* Lists the map's kinds that have this naming and are no marks, like "." (312), "T" (40). */
typedef struct {
    char text[LIST_BYTES + sizeof ", ..."];
} listing;

static bool is_mark(const kind *k, const uint32_t marks[2]) {
    return k->character != 0 && (k->character == marks[0] || k->character == marks[1]);
}

static listing list_kinds(const legend *l, unsigned naming, const uint32_t marks[2]) {
    listing list = {""};
    size_t length = 0;
    for (const kind *k = first_kind(l); k < end_of_kinds(l) && k->naming <= naming; k++) {
        if (k->naming != naming || is_mark(k, marks))
            continue;
        size_t start = length;
        length += (size_t)snprintf(list.text + start, LIST_BYTES - start, "%s\"%s\" (%zu)",
                                   start > 0 ? ", " : "", l->texts.data + k->shown, k->count);
        if (length >= LIST_BYTES) {
            memcpy(list.text + start, ", ...", sizeof ", ...");
            break;
        }
    }
    return list;
}

static const uint32_t NO_MARKS[2];

outcome legend_close(legend *l, work *w) {
    if (check_memory(l, w) != OK)
        return FAILED;
    for (size_t part = 0; l->has_numbers && part < LEGEND_PARTS; part++) {
        const char *odd = l->odd_names[part].text;
        if (odd[0] && (!l->has_characters || strpbrk(odd, "0123456789")))
            return work_refuse(w, INVALID_PARAMETER, PART_NAMES[part],
                               "map holds numbers, so %s must list each one that it means, with "
                               "commas, like 1,2; got \"%s\"",
                               PART_NAMES[part], odd);
    }
    kind *end = first_kind(l);
    for (const kind *k = first_kind(l); k < end_of_kinds(l); k++)
        if (k->count > 0)
            *end++ = *k;
    l->kinds.length = (size_t)(end - first_kind(l)) * sizeof *end;
    qsort(first_kind(l), (size_t)(end - first_kind(l)), sizeof *end, by_naming_and_count);
    if (end == first_kind(l) || end[-1].naming != (WALL | GROUND))
        return OK;
    return work_refuse(w, INVALID_PARAMETER, "free",
                       "walls and free both name these cells of map: %s; name each in only one",
                       list_kinds(l, WALL | GROUND, NO_MARKS).text);
}

outcome legend_account(char warning[sizeof(problem)], const legend *l, const uint32_t marks[2],
                       work *w) {
    size_t kinds = 0, lone_letters = 0;
    const kind *k = first_kind(l);
    for (; k < end_of_kinds(l) && k->naming == UNNAMED; k++) {
        kinds += !is_mark(k, marks);
        lone_letters += !is_mark(k, marks) && k->count == 1 && uc_is_alpha(k->character);
    }
    /* A maze has letters like S and E, which a question need not use. */
    size_t grounds = kinds - (lone_letters <= MOST_LONE_LETTERS ? lone_letters : 0);
    bool has_walls = is_given(l, LEGEND_WALLS), has_free = is_given(l, LEGEND_FREE);
    bool names_no_cell = k == end_of_kinds(l);
    warning[0] = '\0';
    if (has_walls && has_free && kinds > 0)
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "map has cells that neither walls nor free names: %s; add each to one "
                           "of them, or remove it if it is no part of the board",
                           list_kinds(l, UNNAMED, marks).text);
    if (has_free && (kinds > 1 || (kinds == 1 && names_no_cell && !l->has_empty_cells)))
        snprintf(warning, sizeof(problem),
                 "free does not name these cells of map, so they were blocked: %s; add any that "
                 "are not blocked to free, and name the rest in walls",
                 list_kinds(l, UNNAMED, marks).text);
    else if (!has_free && names_no_cell)
        snprintf(warning, sizeof(problem),
                 "walls blocks no cell of map; name in walls what is blocked of its cells %s",
                 list_kinds(l, UNNAMED, NO_MARKS).text);
    else if (!has_free && grounds > 1)
        snprintf(warning, sizeof(problem),
                 "walls does not name these cells of map, so they were free: %s; add any that "
                 "are blocked to walls, and name the rest in free",
                 list_kinds(l, UNNAMED, marks).text);
    else if (!has_free && grounds == 0 && !l->has_empty_cells)
        snprintf(warning, sizeof(problem),
                 "map has no open ground, since walls blocks these cells: %s; take any that are "
                 "free out of walls",
                 list_kinds(l, WALL, NO_MARKS).text);
    return OK;
}
