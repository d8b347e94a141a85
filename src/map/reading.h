/* Reads a question's map: as it is drawn if it has a legend, and otherwise as a FEN. A reading
 * lasts from row to row of a batch, and repeats only the steps that a row's own values change. */
#ifndef MAP_READING_H
#define MAP_READING_H

#include "map/legend.h"
#include "map/texts.h"

typedef enum { AS_NOTATION, AS_DRAWN, READING_STYLES } reading_style;

/* What a question says about its map. */
typedef struct {
    const map_text *text;
    size_t serial;          /* of that value of `map` */
    legend_text names;      /* which may be empty */
    span marks[MARK_COUNT]; /* each empty unless the start or the target is a mark */
} map_question;

/* It starts as zeros. A `map_serial` of 0 stands for no map. */
typedef struct {
    bool is_new; /* set whenever other cells may be blocked, for the caller to clear */
    map map;
    size_t map_serial;
    reading_style style;
    bool has_lost_pluses; /* a URL has made a space of every + in the map */
    problem unequal_rows; /* of a map that `has_unequal_rows`, for a legend without the space */

    legend legend;
    buffer legend_parts[LEGEND_PARTS]; /* copies of its text, if the reading `has_legend` */
    bool has_legend;

    struct {
        size_t map_serial;
        problem problem;
    } faults[READING_STYLES]; /* the last map that each style has refused */
} reading;

void reading_clear(reading *r);

/* Makes `r` the reading of the question's map. Refuses what no other value could make right. */
outcome reading_set(reading *r, const map_question *asked, work *w);

/* The kinds of the question's marks in the map that `r` has read. */
map_marks reading_marks(reading *r, const map_question *asked);

/* About how many cells reading_set would find, at no cost to speak of. */
size_t reading_estimate_cells(const reading *r, const map_question *asked);

#endif
