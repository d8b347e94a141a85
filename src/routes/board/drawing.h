/* Turns the text of a map that has a legend into a grid of cells. The empty lines around it are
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
#ifndef ROUTES_BOARD_DRAWING_H
#define ROUTES_BOARD_DRAWING_H

#include "routes/board/legend.h"

/* Reads `text` into `m`, and has the legend `l` count each cell and say whether it is blocked. */
outcome drawing_read(map *m, const kept_text *text, legend *l, work *w);

#endif
