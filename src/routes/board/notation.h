/* Reads a map that has no legend as a FEN is read: a number is that many free cells, and a letter
 * is a piece. Many a drawn map can be read that way too, so those get a warning. */
#ifndef ROUTES_BOARD_NOTATION_H
#define ROUTES_BOARD_NOTATION_H

#include "routes/board/map.h"

outcome notation_read(map *m, const kept_text *text, work *w);

#endif
