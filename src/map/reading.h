/* Reads a question's map: as it is drawn if it has a legend, and otherwise as a FEN. A reading
 * lasts from row to row of a batch, and repeats only the steps that a row's own values change. */
#ifndef MAP_READING_H
#define MAP_READING_H

#include "map/legend.h"
#include "map/texts.h"

typedef enum { AS_NOTATION, AS_DRAWN, AS_DRAWN_AND_FILLED, READING_STYLES } reading_style;

/* It starts as zeros. A `map_serial` is the serial of a value of `map`, and 0 stands for none. */
typedef struct {
    size_t serial; /* rises whenever other cells may be blocked */
    map map;
    size_t map_serial;
    reading_style style;

    legend legend;
    buffer
        legend_parts[LEGEND_PARTS]; /* copies of the text that `legend` comes from, if it is set */
    bool has_legend;
    bool has_lost_pluses; /* a URL has made a space of every + in the map */

    struct {
        size_t map_serial;
        problem problem;
    } faults[READING_STYLES]; /* the last map that each style has refused */
} reading;

void reading_clear(reading *r);

/* Makes `r` the reading of `text`, whose serial is `map_serial`, by the legend `names`, which may
 * be empty. Refuses what is wrong whatever the rest of the question is. */
outcome reading_set(reading *r, const map_text *text, size_t map_serial, legend_text names,
                    work *w);

/* About how many cells reading_set would find, at no cost to speak of. */
size_t reading_estimate_cells(const reading *r, const map_text *text, size_t map_serial,
                              legend_text names);

#endif
