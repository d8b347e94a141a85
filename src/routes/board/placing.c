/* Where on the board a question's cells are, and how a reply spells them. */
#include "routes/board/board.h"

#include <stdio.h>

static const char *const NUMBERINGS[] = {[BOTTOM_LEFT] = "x,y from the lower left",
                                         [TOP_LEFT] = "x,y from the upper left",
                                         [ROW_COLUMN] = "row,column from the upper left"};

static gs_cell place_of(const board *b, coordinates numbering, written_cell c) {
    if (c.is_name || numbering == BOTTOM_LEFT)
        return (gs_cell){c.first, c.second};
    return numbering == TOP_LEFT ? (gs_cell){c.first, b->height - 1 - c.second}
                                 : (gs_cell){c.second, b->height - 1 - c.first};
}

/* Spells a cell for a message, like 7,7 (h8), or in whichever of the two ways it can be. */
static excerpt spell_cell(const board *b, coordinates numbering, gs_cell cell) {
    cell_numbers n = cell_numbers_of(cell.x, cell.y, b->height, numbering);
    bool has_numbers = n.first >= 0 && n.second >= 0 && n.first < GS_MAX_MAZE_CELLS &&
                       n.second < GS_MAX_MAZE_CELLS;
    bool has_name = cell.x < FILE_LETTERS && cell.y >= 0 && cell.y < GS_MAX_MAZE_CELLS;
    excerpt spelt = {"a cell"};
    if (has_numbers && has_name)
        snprintf(spelt.text, sizeof spelt.text, "%ld,%ld (%s)", n.first, n.second,
                 square_name_of(cell.x, cell.y).text);
    else if (has_numbers)
        snprintf(spelt.text, sizeof spelt.text, "%ld,%ld", n.first, n.second);
    else if (has_name)
        snprintf(spelt.text, sizeof spelt.text, "%s", square_name_of(cell.x, cell.y).text);
    return spelt;
}

static outcome refuse_off_board(const board *b, coordinates numbering, gs_cell cell,
                                const char *name, work *w) {
    bool from_top = numbering != BOTTOM_LEFT;
    return work_refuse(
        w, INVALID_PARAMETER, name,
        "%s in %s is off the board, which runs from %s at the %s left to %s",
        spell_cell(b, numbering, cell).text, name,
        spell_cell(b, numbering, (gs_cell){0, from_top ? b->height - 1 : 0}).text,
        from_top ? "upper" : "lower",
        spell_cell(b, numbering, (gs_cell){b->width - 1, from_top ? 0 : b->height - 1}).text);
}

static outcome find_mark(buffer *out, const board *b, const argument *slot, work *w) {
    span mark = buffer_span(&((const written_cells *)slot->value)->mark);
    const char *name = slot->rule->name;
    if (!b->map)
        return work_refuse(
            w, INVALID_PARAMETER, name,
            "%s is the mark \"%s\", but there is no map to find it on; give map, or a cell like c4",
            name, excerpt_of(mark).text);
    const cell_kind *kind = tally_find(&b->map->tally, mark);
    if (!kind)
        return work_refuse(w, INVALID_PARAMETER, name,
                           "%s is the mark \"%s\", but no cell of map has it in that letter case",
                           name, excerpt_of(mark).text);
    if (kind->count > 1 && slot->rule->type == &ONE_CELL)
        return work_refuse(w, INVALID_PARAMETER, name,
                           "%s must be one cell, but %u cells of map have the mark \"%s\"", name,
                           kind->count, excerpt_of(mark).text);
    return map_find(out, b->map, kind, w);
}

static outcome place_list(buffer *out, const board *b, coordinates numbering, const argument *slot,
                          work *w) {
    const written_cells *cells = slot->value;
    const written_cell *written = (const void *)cells->list.data;
    for (size_t i = 0; i < cells->list.length / sizeof *written; i++) {
        gs_cell cell = place_of(b, numbering, written[i]);
        if (!gs_maze_holds(&(gs_maze){b->width, b->height, .cells = NULL}, cell))
            return refuse_off_board(b, numbering, cell, slot->rule->name, w);
        buffer_append(out, &cell, sizeof cell);
    }
    return work_after_writing(w, out->state);
}

static bool is_mark(const argument *slot) {
    const written_cells *cells = slot->value;
    return cells && cells->mark.length > 0;
}

/* Finds the cells of one parameter, unless `placed` has them from an earlier row. */
static outcome place(placed_cells *placed, const board *b, coordinates numbering,
                     const argument *slot, work *w) {
    placing_key key = {
        .board_serial = b->serial, .value_serial = slot->serial, .numbering = numbering};
    if (same_placing_key(placed->key, key))
        return OK;
    placed->cells.budget = w->memory;
    buffer_restart(&placed->cells);
    outcome found = OK;
    if (slot->value)
        found = is_mark(slot) ? find_mark(&placed->cells, b, slot, w)
                              : place_list(&placed->cells, b, numbering, slot, w);
    placed->key = found == OK ? key : (placing_key){.board_serial = 0};
    return found;
}

/* Finds the starts or the target, and warns if one is on a wall. Without a legend, a cell given
 * by name gets no warning, since a FEN's piece usually stands on its start. */
static outcome place_end(placed_cells *placed, const board *b, coordinates numbering,
                         const argument *slot, question *q) {
    outcome found = place(placed, b, numbering, slot, &q->work);
    const written_cells *cells = slot->value;
    if (found != OK || !cells || is_mark(slot) || !b->map)
        return found;
    const written_cell *written = (const void *)cells->list.data;
    cell_list list = cells_in(&placed->cells);
    for (const gs_cell *cell = list.start; cell < list.end; cell++) {
        bool is_name = written[cell - list.start].is_name;
        const cell_kind *kind = map_at(b->map, *cell);
        if (kind->is_blocked && !kind->is_piece && (!is_name || b->reading.style != AS_NOTATION)) {
            question_warn(q,
                          "%s in %s is a wall of the map when it is read as %s; if that is not the "
                          "cell meant, give other coordinates, or name it by a mark such as S",
                          spell_cell(b, numbering, *cell).text, slot->rule->name,
                          is_name ? "a name, with a1 at the lower left" : NUMBERINGS[numbering]);
            break;
        }
    }
    return OK;
}

/* Tools number the cells of a map in three ways, so there numbers need `coordinates`. */
static outcome check_numbering(const arguments *a, size_t target, work *w) {
    const size_t lists[] = {FROM, BLOCKED, target};
    for (size_t i = 0; i < sizeof lists / sizeof *lists && lists[i] != NO_TARGET; i++) {
        const written_cells *cells = argument_value(a, lists[i]);
        if (cells && cells->has_numbers)
            return work_refuse(w, MISSING_PARAMETER, "coordinates",
                               "with a map, the numbers in %s need coordinates: bottom-left is %s, "
                               "top-left is %s, and row-column is %s",
                               a->slots[lists[i]].rule->name, NUMBERINGS[BOTTOM_LEFT],
                               NUMBERINGS[TOP_LEFT], NUMBERINGS[ROW_COLUMN]);
    }
    return OK;
}

outcome placing_read(placing *p, const board *b, size_t target, question *q) {
    const arguments *a = &q->arguments;
    const size_t *choice = argument_value(a, COORDINATES);
    p->numbering = choice ? (coordinates)*choice : BOTTOM_LEFT;
    p->target_is_free = false;
    outcome found = b->map && !choice ? check_numbering(a, target, &q->work) : OK;
    if (found == OK)
        found = place_end(&p->starts, b, p->numbering, &a->slots[FROM], q);
    if (found == OK)
        found = place(&p->blocked, b, p->numbering, &a->slots[BLOCKED], &q->work);
    if (found == OK && target != NO_TARGET)
        found = place_end(&p->target, b, p->numbering, &a->slots[target], q);
    if (found == OK && p->target.cells.length > 0 && b->map)
        p->target_is_free = is_mark(&a->slots[target]) ||
                            map_at(b->map, *cells_in(&p->target.cells).start)->is_piece;
    return found;
}

void board_write_path(buffer *out, const board_state *s, cell_list path, bool as_names) {
    for (const gs_cell *cell = path.start; cell < path.end; cell++) {
        char *room = buffer_room(out, sizeof ",[4000000,4000000]"), *end = room;
        if (!room)
            return;
        *end++ = cell == path.start ? '[' : ',';
        *end++ = as_names ? '"' : '[';
        if (as_names) {
            end = stpcpy(end, square_name_of(cell->x, cell->y).text);
        } else {
            cell_numbers n =
                cell_numbers_of(cell->x, cell->y, s->board.height, s->placing.numbering);
            end = decimal_put_word(end, (unsigned long)n.first);
            *end++ = ',';
            end = decimal_put_word(end, (unsigned long)n.second);
        }
        *end++ = as_names ? '"' : ']';
        out->length += (size_t)(end - room);
    }
    buffer_add(out, "]");
}
