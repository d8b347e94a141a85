/* The legend of a drawn map: which kinds of cell `walls` and `free` name. The kinds that neither
 * names, and that are not the question's marks, are the others:
 *
 *   Given   The others are   And
 *   -----   --------------   ---------------------------------------------------
 *   walls   free             a warning if they are of several kinds, or are all
 *   free    blocked          the same
 *   both    refused
 *
 * If there are others, edges.h also refuses a heading or labels. */
#ifndef MAP_LEGEND_H
#define MAP_LEGEND_H

#include "map/map.h"

/* The two parameters that make a legend. A kind's `naming` has a bit for each. */
enum { LEGEND_WALLS, LEGEND_FREE, LEGEND_PARTS };

/* The values of those parameters, each empty if it is not given. */
typedef struct {
    span parts[LEGEND_PARTS];
} legend_text;

static inline bool legend_is_given(legend_text text) {
    return text.parts[LEGEND_WALLS].length + text.parts[LEGEND_FREE].length > 0;
}

static inline bool legend_has(legend_text text, const char *character) {
    return span_find(text.parts[LEGEND_WALLS], character) ||
           span_find(text.parts[LEGEND_FREE], character);
}

enum { LISTED_KINDS = 40 };

/* Some kinds of a map, in the order of its ranking. */
typedef struct {
    size_t count;
    const cell_kind *first[LISTED_KINDS];
} kind_list;

/* What a legend makes of one map. */
typedef struct {
    bool has_walls, has_free, names_a_cell;
    kind_list unnamed, named_twice;
    excerpt odd_names[LEGEND_PARTS]; /* of each part: one that is no number and no character */

    /* Rows of a batch with the same marks need not look at the edges again. */
    bool have_edges_passed;
    map_marks passed_marks;
} legend;

/* Sets `l`, and says in each kind of the map `m` what names it and whether it is blocked. */
outcome legend_apply(legend *l, map *m, legend_text text, work *w);

/* Refuses a legend that contradicts itself, or cannot fit the map. */
outcome legend_check(const legend *l, const map *m, work *w);

/* Whether the map has no others. */
bool legend_names_all(const legend *l, map_marks marks);

/* Refuses the map's others, or else sets `warning` to what is doubtful about them, or to "". */
outcome legend_account(char warning[sizeof(problem)], legend *l, const map *m, map_marks marks,
                       work *w);

#endif
