/* Breadth-first search, one number of moves after another.
 *
 * A rider's ray passes over the cells that the same round has already reached, but stops at one of
 * an earlier round: that cell has sent its own ray the same way, or is about to. So each cell is
 * passed at most once in each direction, and the cost is the cells times the piece's directions,
 * for riders as for leapers. */
#include "gridsolve/maze.h"

#include "core/small_piece.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_POLL = 1 << 16 };

/* The moves that fit on the board, those of the leapers first. */
typedef struct {
    small_piece piece;
    size_t first_rider;
} directions;

void gs_maze_init(gs_maze *maze) {
    *maze = (gs_maze){.cells = NULL};
}

void gs_maze_clear(gs_maze *maze) {
    free(maze->cells);
    gs_maze_init(maze);
}

gs_status gs_maze_set(gs_maze *maze, size_t width, size_t height) {
    if (width == 0 || height == 0 || width > GS_MAX_MAZE_CELLS / height)
        return GS_INVALID;
    gs_maze_clear(maze);
    int32_t *cells = malloc(width * height * sizeof *cells);
    if (!cells)
        return GS_NO_MEMORY;
    _Static_assert(GS_UNREACHED == -1, "every byte is 0xFF");
    memset(cells, 0xFF, width * height * sizeof *cells);
    *maze = (gs_maze){(int32_t)width, (int32_t)height, .cells = cells};
    return GS_OK;
}

static void list_directions(directions *d, const gs_maze *maze, const gs_leaps *piece) {
    long longest = (maze->width > maze->height ? maze->width : maze->height) - 1;
    d->piece.move_count = 0;
    for (int riders = 0; riders < 2; riders++) {
        d->first_rider = d->piece.move_count;
        for (size_t i = 0; i < piece->count; i++)
            if (piece->leaps[i].rider == riders)
                gs_small_piece_add(&d->piece, &piece->leaps[i], longest);
    }
}

/* Moves `at`, and returns what it finds there. Off the board is as good as blocked. */
static int32_t step(const gs_maze *maze, gs_cell *at, cell move) {
    *at = (gs_cell){at->x + (int32_t)move.x, at->y + (int32_t)move.y};
    return gs_maze_holds(maze, *at) ? *gs_maze_at(maze, *at) : GS_BLOCKED;
}

/* These two mark the new cells that are one move from `from`, and return the new end of the queue.
 * This one writes a cell whether it is new or not, since no processor can predict which. */
static gs_cell *leap_from(const gs_maze board, const directions *d, gs_cell from, gs_cell *end) {
    int32_t moves = *gs_maze_at(&board, from) + 1;
    for (size_t i = 0; i < d->first_rider; i++) {
        gs_cell to = from;
        int32_t found = step(&board, &to, d->piece.moves[i]);
        if (!gs_maze_holds(&board, to))
            continue;
        int32_t is_new = found == GS_UNREACHED;
        *gs_maze_at(&board, to) += is_new * (moves - GS_UNREACHED);
        *end = to;
        end += is_new;
    }
    return end;
}

static gs_cell *ride_from(const gs_maze board, const directions *d, gs_cell from, gs_cell *end,
                          size_t *steps) {
    int32_t moves = *gs_maze_at(&board, from) + 1;
    for (size_t i = d->first_rider; i < d->piece.move_count; i++) {
        gs_cell to = from;
        for (int32_t found = moves; found == GS_UNREACHED || found == moves; ++*steps) {
            found = step(&board, &to, d->piece.moves[i]);
            if (found == GS_UNREACHED) {
                *gs_maze_at(&board, to) = moves;
                *end++ = to;
            }
        }
    }
    return end;
}

/* Counts the free cells too. */
static gs_cell *queue_starts(gs_maze *maze, gs_cell *end) {
    int32_t total = 0;
    for (gs_cell at = {0, 0}; at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++) {
            total += *gs_maze_at(maze, at) != GS_BLOCKED;
            if (*gs_maze_at(maze, at) == 0)
                *end++ = at;
        }
    }
    maze->total = total;
    return end;
}

gs_status gs_maze_search(gs_maze *maze, const gs_leaps *piece, unsigned long most_moves,
                         const gs_cell *goal, const gs_context *context) {
    if (!maze->cells || (goal && !gs_maze_holds(maze, *goal)))
        return GS_INVALID;
    /* One more than the cells, for leap_from to write in. */
    gs_cell *queue = malloc(((size_t)maze->width * (size_t)maze->height + 1) * sizeof *queue);
    if (!queue)
        return GS_NO_MEMORY;
    directions d;
    list_directions(&d, maze, piece);

    gs_status status = GS_OK;
    size_t steps = STEPS_PER_POLL;
    gs_cell *end = queue_starts(maze, queue);
    for (const gs_cell *from = queue; from < end && status == GS_OK; from++) {
        int32_t moves = *gs_maze_at(maze, *from), at_goal = goal ? *gs_maze_at(maze, *goal) : -1;
        if ((unsigned long)moves == most_moves || moves == at_goal)
            break;
        end = ride_from(*maze, &d, *from, leap_from(*maze, &d, *from, end), &steps);
        steps += d.first_rider + 1;
        if (steps >= STEPS_PER_POLL) {
            steps = 0;
            status = gs_should_stop(context) ? GS_STOPPED : GS_OK;
        }
    }
    maze->reached = (int32_t)(end - queue);
    maze->farthest = end > queue ? *gs_maze_at(maze, end[-1]) : 0;
    free(queue);
    return status;
}

/* Every cell that a rider passed on its way here takes at most as many moves as this one. */
static gs_cell cell_before(const gs_maze *maze, const directions *d, gs_cell at) {
    int32_t moves = *gs_maze_at(maze, at);
    for (size_t i = 0; i < d->piece.move_count; i++) {
        gs_cell from = at;
        int32_t found = 0;
        do {
            found = step(maze, &from, d->piece.moves[i]);
        } while (i >= d->first_rider && found == moves);
        if (found == moves - 1)
            return from;
    }
    abort(); /* the maze was searched with another piece */
}

void gs_maze_path(gs_cell *path, const gs_maze *maze, const gs_leaps *piece, gs_cell goal) {
    directions d;
    list_directions(&d, maze, piece);
    int32_t moves = *gs_maze_at(maze, goal);
    for (path[moves] = goal; moves > 0; moves--)
        path[moves - 1] = cell_before(maze, &d, path[moves]);
}
