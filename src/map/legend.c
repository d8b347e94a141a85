#include "map/legend.h"

#include "map/edges.h"
#include "text/unicode.h"

#include <stdio.h>
#include <unictype.h>

enum {
    MOST_LONE_LETTERS = 2,
    SHOWN_CHARACTERS = 32, /* of one cell in a message: enough for any that NumPy writes */
    LIST_BYTES = 300       /* of all the kinds in a message */
};

/* The bits of a kind's `naming`. */
enum { WALL = 1 << LEGEND_WALLS, GROUND = 1 << LEGEND_FREE };

/* Naming */

static void name_cell(map *m, size_t part, span cell) {
    cell_kind *k = tally_find(&m->tally, cell);
    if (k)
        k->naming |= (uint8_t)(1 << part);
}

static void name_characters(map *m, size_t part, span text) {
    while (text.length > 0)
        name_cell(m, part, take_grapheme(&text));
}

/* The text names each of its characters. But if the map's cells are separated, a number between its
 * commas names that number instead. */
static void add_names(legend *l, map *m, size_t part, span text) {
    excerpt *odd = &l->odd_names[part];
    const char *unnamed = text.data, *end = text.data + text.length;
    while (m->tally.takes_numbers && text.length > 0) {
        span name = span_trim(span_cut(&text, ','));
        if (tally_is_number(name)) {
            name_characters(m, part, span_between(unnamed, name.data));
            name_cell(m, part, name);
            unnamed = name.data + name.length;
        } else if (name.length > 0 && !is_one_grapheme(name) && !strpbrk(odd->text, "0123456789")) {
            *odd = excerpt_of(name);
        }
    }
    name_characters(m, part, span_between(unnamed, end));
}

static void add_to_list(kind_list *list, const cell_kind *k) {
    if (list->count < LISTED_KINDS)
        list->first[list->count] = k;
    list->count++;
}

static void sort_kind(legend *l, cell_kind *k) {
    k->is_blocked = k->naming == UNNAMED ? l->has_free : k->naming == WALL;
    l->names_a_cell = l->names_a_cell || k->naming != UNNAMED;
    if (k->naming == (WALL | GROUND))
        add_to_list(&l->named_twice, k);
    if (k->naming == UNNAMED)
        add_to_list(&l->unnamed, k);
}

outcome legend_apply(legend *l, map *m, legend_text text, work *w) {
    size_t walls = text.parts[LEGEND_WALLS].length, frees = text.parts[LEGEND_FREE].length;
    outcome allowed = pace_allow_text(w, walls + frees + map_kind_count(m));
    if (allowed != OK)
        return allowed;
    *l = (legend){.has_walls = walls > 0, .has_free = frees > 0};
    for (size_t kind = 0; kind < tally_size(&m->tally); kind++)
        tally_at(&m->tally, kind)->naming = UNNAMED;
    for (size_t part = 0; part < LEGEND_PARTS; part++)
        while (text.parts[part].length > 0)
            add_names(l, m, part, span_cut(&text.parts[part], '\0'));
    for (size_t rank = 0; rank < map_kind_count(m); rank++)
        sort_kind(l, map_ranked(m, rank));
    return work_after_writing(w, tally_state(&m->tally));
}

/* Messages */

static const map_marks NO_MARKS;

/* The list less the marks. Only its start is searched, since a longer one is long either way. */
static kind_list without_marks(const kind_list *list, map_marks marks) {
    kind_list rest;
    rest.count = 0;
    for (size_t i = 0; i < list->count && i < LISTED_KINDS; i++)
        if (!map_is_mark(list->first[i], marks))
            rest.first[rest.count++] = list->first[i];
    return rest;
}

typedef struct {
    char text[LIST_BYTES + sizeof ", ..."];
} listing;

/* Spells the kinds that are no marks, like "." (312), "T" (40). */
static listing spell_list(const map *m, const kind_list *list, map_marks marks) {
    kind_list kinds = without_marks(list, marks);
    listing spelt = {""};
    for (size_t i = 0, length = 0; i < kinds.count; i++) {
        char shown[4 * SHOWN_CHARACTERS + 4];
        utf8_excerpt(shown, tally_written(&m->tally, kinds.first[i]), SHOWN_CHARACTERS);
        size_t start = length;
        length += (size_t)snprintf(spelt.text + start, LIST_BYTES - start, "%s\"%s\" (%u)",
                                   i > 0 ? ", " : "", shown, kinds.first[i]->count);
        if (length >= LIST_BYTES) {
            memcpy(spelt.text + start, ", ...", sizeof ", ...");
            break;
        }
    }
    return spelt;
}

static bool has_characters(const map *m) {
    for (size_t rank = 0; rank < map_kind_count(m); rank++)
        if (!tally_is_number(tally_written(&m->tally, map_ranked(m, rank))))
            return true;
    return false;
}

outcome legend_check(const legend *l, const map *m, work *w) {
    static const char *const NAMES[] = {[LEGEND_WALLS] = "walls", [LEGEND_FREE] = "free"};
    for (size_t part = 0; m->has_numbers && part < LEGEND_PARTS; part++) {
        const char *odd = l->odd_names[part].text;
        if (odd[0] && (strpbrk(odd, "0123456789") || !has_characters(m)))
            return work_refuse(w, INVALID_PARAMETER, NAMES[part],
                               "map holds numbers, so %s must list each one that it means, with "
                               "commas, like 1,2; got \"%s\"",
                               NAMES[part], odd);
    }
    if (l->named_twice.count == 0)
        return OK;
    return work_refuse(w, INVALID_PARAMETER, "free",
                       "walls and free both name these cells of map: %s; name each in only one",
                       spell_list(m, &l->named_twice, NO_MARKS).text);
}

bool legend_names_all(const legend *l, map_marks marks) {
    return without_marks(&l->unnamed, marks).count == 0;
}

static outcome check_edges(legend *l, const map *m, map_marks marks, work *w) {
    bool has_same_marks = map_is_mark(l->passed_marks.kinds[0], marks) &&
                          map_is_mark(l->passed_marks.kinds[1], marks) &&
                          map_is_mark(marks.kinds[0], l->passed_marks) &&
                          map_is_mark(marks.kinds[1], l->passed_marks);
    if (l->have_edges_passed && has_same_marks)
        return OK;
    outcome checked = edges_check(m, marks, w);
    l->have_edges_passed = checked == OK;
    l->passed_marks = marks;
    return checked;
}

/* A maze has letters like S and E, which a question need not use. */
static size_t count_grounds(const map *m, const kind_list *others) {
    size_t lone_letters = 0;
    for (size_t i = 0; i < others->count; i++) {
        span cell = tally_written(&m->tally, others->first[i]);
        lone_letters +=
            others->first[i]->count == 1 && is_one_grapheme(cell) && uc_is_alpha(utf8_take(&cell));
    }
    return others->count - (lone_letters <= MOST_LONE_LETTERS ? lone_letters : 0);
}

outcome legend_account(char warning[sizeof(problem)], legend *l, const map *m, map_marks marks,
                       work *w) {
    warning[0] = '\0';
    kind_list others = without_marks(&l->unnamed, marks);
    outcome checked = others.count > 0 ? check_edges(l, m, marks, w) : OK;
    if (checked != OK)
        return checked;
    bool has_ground = l->names_a_cell || tally_at(&m->tally, EMPTY_KIND)->count > 0;
    if (l->has_walls && l->has_free && others.count > 0)
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "map has cells that neither walls nor free names: %s; add each to one "
                           "of them, or remove it if it is no part of the board",
                           spell_list(m, &others, marks).text);
    if (l->has_free && others.count > (has_ground ? 1 : 0))
        snprintf(warning, sizeof(problem),
                 "free does not name these cells of map, so they were blocked: %s; add any that "
                 "are not blocked to free, and name the rest in walls",
                 spell_list(m, &others, marks).text);
    else if (!l->has_free && !l->names_a_cell)
        snprintf(warning, sizeof(problem),
                 "walls blocks no cell of map; name in walls what is blocked of its cells %s",
                 spell_list(m, &l->unnamed, NO_MARKS).text);
    else if (!l->has_free && others.count > 1 && count_grounds(m, &others) > 1)
        snprintf(warning, sizeof(problem),
                 "walls does not name these cells of map, so they were free: %s; add any that "
                 "are blocked to walls, and name the rest in free",
                 spell_list(m, &others, marks).text);
    return OK;
}
