/* The legend of a drawn map: which kinds of cell `walls` and `free` name, and how many of each
 * kind the map has. Cells are of one kind if they are the same character, or numbers of the same
 * value. The kinds that neither names are the others:
 *
 *   Given   The others are   And
 *   -----   --------------   ----------------------------------------------
 *   walls   free             a warning, unless they are of exactly one kind
 *   free    blocked          a warning if they are of several kinds
 *   both    refused
 *
 * A heading, a label or a second kind of wall is one kind too many, so none passes in silence. */
#ifndef ROUTES_BOARD_LEGEND_H
#define ROUTES_BOARD_LEGEND_H

#include "routes/board/map.h"

/* The two parameters that make a legend. */
enum { LEGEND_WALLS, LEGEND_FREE, LEGEND_PARTS };

typedef struct {
    kept_text parts[LEGEND_PARTS]; /* copies, each empty if it is not given */

    buffer kinds;  /* those that are named, and the first others that were met */
    buffer places; /* a hash table of uint16_t: a kind's place in `kinds` plus 1, or else 0 */
    buffer texts;  /* what the kinds point into */
    /* The same for cells of one byte, which make most maps: as a character, and as a number. */
    uint16_t byte_places[2][128];
    size_t other_count;
    bool has_empty_cells, has_numbers, has_characters;
    excerpt odd_names[LEGEND_PARTS]; /* of each part: one that is no number and no character */
} legend;

/* Gives `l`, which starts as zeros, a copy of `parts`. Either of them may be NULL. */
outcome legend_set(legend *l, const kept_text *parts[LEGEND_PARTS], work *w);
bool legend_is(const legend *l, const kept_text *parts[LEGEND_PARTS]);
void legend_clear(legend *l);

/* Call before a map is read, or read again. */
outcome legend_open(legend *l, work *w);

/* Whether `walls` or `free`, as `part` says, names that character. Valid until legend_close. */
bool legend_names(legend *l, size_t part, char character);

/* Whether a cell with this text is a number, as programs write them: 7, -.5 or 1.0e+00. */
bool legend_is_number(span cell);

/* Counts a cell, and returns the byte that stands for it in `m`, which the caller adds next. The
 * cell is empty, or one character, or a number if it `may_be_number`. */
char legend_count_cell(legend *l, map *m, span cell, bool may_be_number);

/* Call once the map is read. Refuses a legend that contradicts itself, or cannot fit the map. */
outcome legend_close(legend *l, work *w);

/* Refuses the map's others, or else sets `warning` to what is doubtful about them, or to "". The
 * question's two `marks` do not count as others, and are 0 if it has none. */
outcome legend_account(char warning[sizeof(problem)], const legend *l, const uint32_t marks[2],
                       work *w);

#endif
