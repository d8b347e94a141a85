/* Where on the board a question's cells are, and how a reply spells them. */
#include "routes/board/board.h"

#include <stdio.h>

enum { LISTED_CELLS_PER_MICROSECOND = 100 };

static const char *const NUMBERINGS[] = {[BOTTOM_LEFT] = "x,y from the lower left",
                                         [TOP_LEFT] = "x,y from the upper left",
                                         [ROW_COLUMN] = "row,column from the upper left"};

static gs_cell place_of(const board *b, written_cell c) {
    if (c.is_name || b->numbering == BOTTOM_LEFT)
        return (gs_cell){c.first, c.second};
    return b->numbering == TOP_LEFT ? (gs_cell){c.first, b->height - 1 - c.second}
                                    : (gs_cell){c.second, b->height - 1 - c.first};
}

/* Like 7,7 (h8), or whichever of the two the cell has. */
static excerpt spell_cell(const board *b, gs_cell cell) {
    cell_numbers n = cell_numbers_of(cell.x, cell.y, b->height, b->numbering);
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

static outcome refuse_off_board(const board *b, gs_cell cell, const char *name, work *w) {
    bool from_top = b->numbering != BOTTOM_LEFT;
    return work_refuse(w, INVALID_PARAMETER, name,
                       "%s in %s is off the board, which runs from %s at the %s left to %s",
                       spell_cell(b, cell).text, name,
                       spell_cell(b, (gs_cell){0, from_top ? b->height - 1 : 0}).text,
                       from_top ? "upper" : "lower",
                       spell_cell(b, (gs_cell){b->width - 1, from_top ? 0 : b->height - 1}).text);
}

static outcome find_mark(buffer *out, const board *b, const argument *slot, work *w) {
    const written_cells *cells = slot->value;
    const char *name = slot->rule->name;
    if (!b->has_map)
        return work_refuse(
            w, INVALID_PARAMETER, name,
            "%s is the mark \"%s\", but there is no map to find it on; give map, or a cell like c4",
            name, cells->spelt_mark);
    map_find(out, &b->map, cells->mark);
    size_t count = out->length / sizeof(gs_cell);
    if (out->state != BUFFER_OK || count == 1 || (count > 1 && slot->rule->type != &ONE_CELL))
        return work_after_writing(w, out->state);
    if (count == 0)
        return work_refuse(w, INVALID_PARAMETER, name,
                           "%s is the mark \"%s\", but no cell of map has it in that letter case",
                           name, cells->spelt_mark);
    return work_refuse(w, INVALID_PARAMETER, name,
                       "%s must be one cell, but %zu cells of map have the mark \"%s\"", name,
                       count, cells->spelt_mark);
}

outcome board_place_cells(buffer *out, const board *b, size_t index, question *q) {
    const argument *slot = &q->arguments.slots[index];
    const written_cells *cells = slot->value;
    work *w = &q->work;
    buffer_restart(out);
    if (!cells || cells->mark)
        return cells ? find_mark(out, b, slot, w) : DONE;
    const written_cell *written = (const void *)cells->list.data;
    size_t count = cells->list.length / sizeof *written;
    outcome allowed = work_spend_if_any(w, count / LISTED_CELLS_PER_MICROSECOND);
    for (size_t i = 0; allowed == DONE && i < count; i++) {
        gs_cell cell = place_of(b, written[i]);
        if (!gs_maze_holds(&(gs_maze){b->width, b->height, .cells = NULL}, cell))
            return refuse_off_board(b, cell, slot->rule->name, w);
        if (index != BLOCKED && q->warned > ABOUT_A_CELL && !written[i].is_name && b->has_map &&
            map_has_wall(&b->map, cell))
            question_warn(q, ABOUT_A_CELL,
                          "%s in %s is a wall of the map when it is read as %s; if that is not the "
                          "cell meant, give other coordinates",
                          spell_cell(b, cell).text, slot->rule->name, NUMBERINGS[b->numbering]);
        buffer_append(out, &cell, sizeof cell);
    }
    return allowed == DONE ? work_after_writing(w, out->state) : allowed;
}

outcome board_read_numbering(board *b, const arguments *a, size_t target, work *w) {
    const size_t *choice = argument_value(a, COORDINATES), lists[] = {FROM, BLOCKED, target};
    b->numbering = choice ? (coordinates)*choice : BOTTOM_LEFT;
    for (size_t i = 0;
         !choice && argument_is_given(a, THE_WALLS) && i < sizeof lists / sizeof *lists; i++) {
        const written_cells *cells = argument_value(a, lists[i]);
        if (cells && cells->has_numbers)
            return work_refuse(w, MISSING_PARAMETER, "coordinates",
                               "with walls, the numbers in %s need coordinates: bottom-left is %s, "
                               "top-left is %s, and row-column is %s",
                               a->slots[lists[i]].rule->name, NUMBERINGS[BOTTOM_LEFT],
                               NUMBERINGS[TOP_LEFT], NUMBERINGS[ROW_COLUMN]);
    }
    return DONE;
}

void board_write_path(buffer *out, const board *b, cell_list path, bool as_names) {
    for (const gs_cell *cell = path.start; cell < path.end; cell++) {
        char *room = buffer_room(out, sizeof ",[4000000,4000000]"), *end = room;
        if (!room)
            return;
        *end++ = cell == path.start ? '[' : ',';
        *end++ = as_names ? '"' : '[';
        if (as_names) {
            end = stpcpy(end, square_name_of(cell->x, cell->y).text);
        } else {
            cell_numbers n = cell_numbers_of(cell->x, cell->y, b->height, b->numbering);
            end = decimal_put_word(end, (unsigned long)n.first);
            *end++ = ',';
            end = decimal_put_word(end, (unsigned long)n.second);
        }
        *end++ = as_names ? '"' : ']';
        out->length += (size_t)(end - room);
    }
    buffer_add(out, "]");
}
