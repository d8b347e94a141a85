/* Turns the text of a drawn map into a grid of cells. The empty lines around it are
 * dropped, and so is a heading that agrees with its size. The first row here that fits says what a
 * cell is. A character is what a reader sees as one.
 *
 *   The map                                            A cell is
 *   -------------------------------------------------  ---------------------------------------
 *   A JSON array of arrays                             One element: a number, or one character
 *   Lines that all split at tabs, or else semicolons,  One of those, less the spaces around it.
 *     or else commas, into two or more cells, each a     An empty one is free, unless they stand
 *     number, one character or empty                     only at the ends of lines
 *   Lines that all split at runs of spaces into two    One of those
 *     or more numbers, or at single spaces into two
 *     or more characters
 *   Any other lines, or a JSON array of strings        One character, a space included */
#ifndef MAP_DRAWING_H
#define MAP_DRAWING_H

#include "map/map.h"
#include "map/texts.h"

/* What becomes of a row that is shorter than the longest. */
typedef enum {
    FILLS_NO_ROW,
    FILLS_CHARACTERS, /* a row of characters gets back the spaces that an editor may have trimmed */
    FILLS_ANY_ROW     /* and nothing is refused that can be split into cells */
} filling;

outcome drawing_read(map *m, const map_text *text, filling fills, work *w);

#endif
