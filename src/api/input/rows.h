/* Where the questions of a batch come from. */
#ifndef API_INPUT_ROWS_H
#define API_INPUT_ROWS_H

#include "api/input/arguments.h"

/* Enough to find one row again, since a batch answers them out of order. */
typedef struct {
    span text;
    size_t number; /* from 0 */
} row;

typedef struct rows rows;
struct rows {
    /* Takes the next row off `unread`. False at the end. */
    bool (*next)(rows *source, row *out);
    /* Adds a row's fields to `a`. */
    void (*read)(rows *source, row r, arguments *a, work *w);

    span unread;
    size_t taken;
};

#endif
