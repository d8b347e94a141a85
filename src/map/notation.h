/* Reads a map that has no legend as a FEN is read: a number is that many free cells, and a letter
 * is a piece. Many a drawn map can be read that way too, so one that looks drawn is refused. */
#ifndef MAP_NOTATION_H
#define MAP_NOTATION_H

#include "map/map.h"
#include "map/texts.h"

outcome notation_read(map *m, const map_text *text, work *w);

/* About how many cells the text stands for, from a look at its start. */
size_t notation_estimate_cells(span text);

#endif
