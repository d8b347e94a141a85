#include "map/edges.h"

#include "text/numeral.h"
#include "text/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <unictype.h>

enum { FEWEST_LABELS = 3, FEWEST_KINDS_IN_A_HEADING = 3, LONGEST_LABEL_BYTES = 40 };

#define WAY_OUT                                                                                    \
    "remove it, or if it is part of the board, name every kind of cell in walls and free"

/* The cells of one edge that have not been taken, from the top or from the left. */
typedef struct {
    const map *map;
    map_marks marks;
    const char *name;
    size_t place, step, count;
} edge;

static edge edge_of(const map *m, map_marks marks, int which) {
    size_t last_row = (m->height - 1) * m->width;
    const edge all[] = {
        [TOP_EDGE] = {m, marks, "first row", 0, 1, m->width},
        [BOTTOM_EDGE] = {m, marks, "last row", last_row, 1, m->width},
        [LEFT_EDGE] = {m, marks, "first column", 0, m->width, m->height},
        [RIGHT_EDGE] = {m, marks, "last column", m->width - 1, m->width, m->height}};
    return all[which];
}

/* Takes the next cell that is no space, not empty and no mark. NULL at the end. */
static const cell_kind *take_cell(edge *e) {
    while (e->count > 0) {
        const cell_kind *k = tally_at(&e->map->tally, map_row(e->map, 0)[e->place]);
        e->place += e->step;
        e->count--;
        if (span_trim(tally_written(&e->map->tally, k)).length > 0 && !map_is_mark(k, e->marks))
            return k;
    }
    return NULL;
}

static excerpt excerpt_of_cell(const edge *e, const cell_kind *k) {
    return excerpt_of(tally_written(&e->map->tally, k));
}

/* Labels */

typedef struct {
    enum { NO_LABEL, NUMBER, LETTER } sort;
    double value; /* a letter's is its code point */
} label;

static label label_of(const edge *e, const cell_kind *k) {
    span text = tally_written(&e->map->tally, k);
    if (is_numeral(text) && text.length < LONGEST_LABEL_BYTES) {
        char digits[LONGEST_LABEL_BYTES];
        snprintf(digits, sizeof digits, "%.*s", (int)text.length, text.data);
        return (label){NUMBER, strtod(digits, NULL)};
    }
    uint32_t code = utf8_take(&text);
    return (label){text.length == 0 && uc_is_alpha(code) ? LETTER : NO_LABEL, code};
}

/* Counts the labels if all that is left of the edge runs by `step`, and otherwise gives 0. */
static size_t count_labels(edge e, int step) {
    size_t count = 0;
    bool may_wrap = true; /* as long as all are single digits */
    label last = {NO_LABEL, 0};
    for (const cell_kind *k; (k = take_cell(&e)); count++) {
        label next = label_of(&e, k);
        may_wrap = may_wrap && next.sort == NUMBER && next.value >= 0 && next.value <= 9;
        double rise = (next.value - last.value) * step;
        bool follows = next.sort == last.sort && (rise == 1 || (may_wrap && rise == -9));
        if (next.sort == NO_LABEL || (count > 0 && !follows))
            return 0;
        last = next;
    }
    return count;
}

static outcome check_labels(edge e, work *w) {
    for (int skipped = 0; skipped <= 1; skipped++, take_cell(&e)) {
        if (count_labels(e, 1) < FEWEST_LABELS && count_labels(e, -1) < FEWEST_LABELS)
            continue;
        excerpt first = excerpt_of_cell(&e, take_cell(&e)),
                second = excerpt_of_cell(&e, take_cell(&e));
        return work_refuse(w, INVALID_PARAMETER, "map",
                           "the %s of map looks like labels, since it counts \"%s\", \"%s\" and "
                           "so on; " WAY_OUT,
                           e.name, first.text, second.text);
    }
    return OK;
}

/* Headings */

static bool could_be_of_heading(const map *m, const cell_kind *k, int which) {
    span text = tally_written(&m->tally, k);
    return k->naming == UNNAMED && k->only_in_row & 1 << which && uc_is_alnum(utf8_take(&text));
}

static outcome check_heading(edge e, int which, work *w) {
    const cell_kind *kinds[FEWEST_KINDS_IN_A_HEADING];
    size_t all = 0, suspect = 0, kind_count = 0;
    for (const cell_kind *k; !e.map->has_numbers && (k = take_cell(&e)); all++) {
        if (!could_be_of_heading(e.map, k, which))
            continue;
        suspect++;
        size_t known = 0;
        while (known < kind_count && kinds[known] != k)
            known++;
        if (known == kind_count && kind_count < FEWEST_KINDS_IN_A_HEADING)
            kinds[kind_count++] = k;
    }
    if (suspect <= all / 2 ||
        (kind_count < FEWEST_KINDS_IN_A_HEADING && !e.map->is_row_short[which]))
        return OK;
    return work_refuse(w, INVALID_PARAMETER, "map",
                       "the %s of map looks like a heading, since most of it is letters or digits "
                       "that no other row has, such as \"%s\"; " WAY_OUT,
                       e.name, excerpt_of_cell(&e, kinds[0]).text);
}

outcome edges_check_first_row(const map *m, map_marks marks, work *w) {
    edge top = edge_of(m, marks, TOP_EDGE);
    outcome checked = pace_allow_text(w, m->width);
    if (checked == OK)
        checked = check_labels(top, w);
    return checked == OK ? check_heading(top, TOP_EDGE, w) : checked;
}

outcome edges_check(const map *m, map_marks marks, work *w) {
    outcome checked = pace_allow_text(w, 2 * (m->width + m->height));
    for (int which = 0; checked == OK && which < EDGE_COUNT; which++)
        checked = check_labels(edge_of(m, marks, which), w);
    for (int which = TOP_EDGE; checked == OK && which <= BOTTOM_EDGE; which++)
        checked = check_heading(edge_of(m, marks, which), which, w);
    return checked;
}
