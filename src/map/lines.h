/* The lines of a drawn map, and the way in which they split into cells. */
#ifndef MAP_LINES_H
#define MAP_LINES_H

#include "question/pace.h"

typedef struct {
    span text;
    bool end_at_slashes;
} lines;

lines lines_without_empty_ends(lines l);
span lines_take(lines *l);

typedef struct {
    char separator; /* as csv_syntax.h has them, or NO_SEPARATOR for one space between characters */
    const char *reading;
} splitting;

/* Takes the next cell off `line`, whose data is NULL after the last. Returns false if that is no
 * cell when the line is split that way. */
bool lines_take_cell(span *cell, span *line, const splitting *how);

typedef struct {
    lines rows;           /* less those of only separators, if they are dropped */
    const splitting *how; /* NULL if each character is a cell */
    bool drops_empty_cells, has_numbers;
    size_t longest_row; /* in cells, if the rows are split */
    span odd_cell;      /* if they are not: a cell that keeps them from it, or "" */
} layout;

/* Finds the first way in which all the lines split into two or more cells. */
outcome lines_find_layout(layout *found, lines l, work *w);

#endif
