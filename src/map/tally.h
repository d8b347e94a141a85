/* The kinds of cell that a map has. Cells are of one kind if they are the same character, apart
 * from variation selectors, or numbers of the same value. */
#ifndef MAP_TALLY_H
#define MAP_TALLY_H

#include "text/buffer.h"

#include <stdint.h>

/* A place in the tally's `texts`, which may move. */
typedef struct {
    uint32_t start, length;
} stored_text;

typedef struct {
    stored_text key;       /* one spelling for all its cells */
    stored_text written;   /* its first cell */
    uint32_t hash;         /* of the key */
    uint32_t count, first; /* of its cells, which go by their place in reading order */
    uint8_t only_in_row;   /* a bit each for the first and the last row, if it has all of them */
    uint8_t naming;        /* a bit for each part of the legend that names it */
    bool is_blocked;
    bool is_piece; /* which blocks like a wall, but on which a path may end */
} cell_kind;

enum { UNNAMED }; /* a `naming` */

/* Kinds are numbered as they are met, and never move. The first is that of cells with no text. */
enum { EMPTY_KIND };

typedef struct {
    bool takes_numbers; /* the cells are separated, so a digit is a number and no character */
    buffer kinds;       /* of cell_kind */
    buffer index;       /* a hash table of their numbers, in which EMPTY_KIND is a gap */
    buffer texts;
    uint64_t secret; /* that keys the hash, so that nobody can choose cells that collide */
    uint32_t byte_kinds[UINT8_MAX + 1]; /* the numbers for cells of one byte, once they are known */
} tally;

/* Makes `t` a tally of EMPTY_KIND alone. It may be used only if tally_state is then BUFFER_OK. */
void tally_init(tally *t, bool takes_numbers, budget *memory);
void tally_clear(tally *t);
buffer_state tally_state(const tally *t);

static inline size_t tally_size(const tally *t) {
    return t->kinds.length / sizeof(cell_kind);
}

static inline cell_kind *tally_at(const tally *t, size_t number) {
    return (cell_kind *)(void *)t->kinds.data + number;
}

static inline span tally_written(const tally *t, const cell_kind *k) {
    return (span){t->texts.data + k->written.start, k->written.length};
}

/* Whether a cell is a number, as programs write them: 7, -.5, 1.0e+00, inf or nan. */
bool tally_is_number(span cell);

/* The number of the kind of `cell`, which is empty, one character or a number. A new kind is added
 * with no cells and that `place` as its first. If memory runs out, the result is EMPTY_KIND. */
uint32_t tally_add(tally *t, span cell, size_t place);

/* Counts each of the ASCII `characters` as a cell, from `place` on, and writes their kinds'
 * numbers. */
void tally_count_each(tally *t, uint32_t *numbers, span characters, size_t place);

/* The kind of a character or number, or NULL if the map has none such. */
cell_kind *tally_find(tally *t, span cell);

#endif
