/* Refuses a map whose outer row or column is no part of the board. Read as cells, such a line would
 * shift every coordinate, or open a path round the walls. Spaces and the question's marks are
 * passed over in both rules:
 *
 * - Labels are three or more numbers or letters that count up or down by one, perhaps after one
 *   other cell in the corner.
 * - A heading is a first or last row of characters, most of which are letters or digits that the
 *   legend does not name and that stand in no other row. They are of three or more kinds, or the
 *   row is short.
 *
 * A border of corner tiles or box characters is neither. */
#ifndef MAP_EDGES_H
#define MAP_EDGES_H

#include "map/map.h"

/* Both need a map to which a legend has been applied. The first looks at all four edges. */
outcome edges_check(const map *m, map_marks marks, work *w);
outcome edges_check_first_row(const map *m, map_marks marks, work *w);

#endif
