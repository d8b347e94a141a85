/* Breadth-first search, one number of moves after another.
 *
 * A rider's ray passes over the cells that the same round has already reached, but stops at one of
 * an earlier round: that cell has sent its own ray the same way, or is about to. So each cell is
 * passed at most once in each direction, and the cost is the cells times the piece's directions,
 * for riders as for leapers. The rule for diagonals looks only at one step, and is the same both
 * ways, so it changes none of that. */
#include "core/stepping.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

/* A search's front touches every row of a large board in each round, which is more small pages than
 * a processor keeps track of. So this asks for huge ones. One that is partly used takes all its
 * memory, so the last is asked for only if that wastes at most an eighth of the whole. */
static int32_t *allocate_cells(size_t count) {
    size_t bytes = count * sizeof(int32_t);
#ifdef MADV_HUGEPAGE
    size_t huge_bytes = (bytes + bytes / 8) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    if (huge_bytes > 0) {
        void *cells = NULL;
        if (posix_memalign(&cells, HUGE_PAGE_BYTES, bytes > huge_bytes ? bytes : huge_bytes) != 0)
            return NULL;
        madvise(cells, huge_bytes, MADV_HUGEPAGE);
        return cells;
    }
#endif
    return malloc(bytes);
}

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
    int32_t *cells = allocate_cells(width * height);
    if (!cells)
        return GS_NO_MEMORY;
    _Static_assert(GS_UNREACHED == -1, "every byte is 0xFF");
    memset(cells, 0xFF, width * height * sizeof *cells);
    *maze = (gs_maze){.width = (int32_t)width, .height = (int32_t)height, .cells = cells};
    return GS_OK;
}

gs_search *gs_search_new(gs_maze *maze) {
    gs_search *s = maze->cells ? malloc(sizeof *s) : NULL;
    int32_t *queue = s ? allocate_cells((size_t)maze->width * (size_t)maze->height + 1) : NULL;
    if (!queue) {
        free(s);
        return NULL;
    }
    s->maze = maze;
    s->queue = queue;
    s->width = maze->width;
    s->height = maze->height;
    s->count = s->first_rider = s->reached = s->undoings = 0;
    return s;
}

void gs_search_free(gs_search *search) {
    if (search)
        free(search->queue);
    free(search);
}

static void list_directions(gs_search *s, const gs_leaps *piece, gs_diagonals rule) {
    long longest = (s->width > s->height ? s->width : s->height) - 1;
    small_piece small;
    small.move_count = 0;
    for (int riders = 0; riders < 2; riders++) {
        s->first_rider = small.move_count;
        for (size_t i = 0; i < piece->count; i++)
            if (piece->leaps[i].rider == riders)
                gs_small_piece_add(&small, &piece->leaps[i], longest);
    }
    s->count = small.move_count;
    for (size_t i = 0; i < s->count; i++) {
        cell move = small.moves[i];
        bool is_diagonal = labs(move.x) == 1 && labs(move.y) == 1;
        s->directions[i] =
            (direction){(int32_t)move.x, (int32_t)move.y, is_diagonal ? (int32_t)rule : 0};
    }
}

/* The leapers' moves as offsets to a cell's index. From a cell at least `margin` from every edge,
 * they need no check. */
typedef struct {
    int32_t margin;
    int32_t offsets[MAX_SMALL_MOVES];
    size_t count;
} plain_leaps;

static void list_plain_leaps(plain_leaps *p, const gs_search *s) {
    p->margin = 0;
    p->count = s->first_rider;
    for (size_t i = 0; i < p->count; i++) {
        direction d = s->directions[i];
        bool is_plain = d.free_sides == 0 && abs(d.y) < s->maze->height;
        int32_t margin = is_plain ? abs(d.x) : GS_MAX_MAZE_CELLS;
        p->margin = margin > p->margin ? margin : p->margin;
        p->offsets[i] = is_plain ? d.y * s->maze->width + d.x : 0;
    }
}

/* Marks and queues the new cells one plain leap from `place`, and returns the new end of the queue.
 * It writes each cell whether it is new or not, since no processor can predict which. */
static int32_t *leap_from(int32_t *cells, const plain_leaps *p, int32_t place, int32_t *end) {
    int32_t rise = cells[place] + 1 - GS_UNREACHED;
    for (size_t i = 0, count = p->count; i < count; i++) {
        int32_t to = place + p->offsets[i], is_new = cells[to] == GS_UNREACHED;
        cells[to] += is_new * rise;
        *end = to;
        end += is_new;
    }
    return end;
}

/* Marks and queues the new cells one move from `from`, using the directions from number `first` on
 * and checking every step. Returns the new end of the queue. */
static int32_t *step_from(const gs_search *s, size_t first, gs_cell from, int32_t *end,
                          size_t *steps) {
    const gs_maze board = *s->maze; /* a copy, which writing a cell cannot alias */
    int32_t moves = *gs_maze_at(&board, from) + 1;
    size_t taken = 0;
    for (size_t i = first; i < s->count; i++) {
        const direction d = s->directions[i];
        gs_cell to = from;
        int32_t found = 0;
        do {
            found = step(&board, &to, d);
            taken++;
            if (found == GS_UNREACHED) {
                *gs_maze_at(&board, to) = moves;
                *end++ = to.y * board.width + to.x;
            }
        } while (i >= s->first_rider && (found == GS_UNREACHED || found == moves));
    }
    *steps += taken;
    return end;
}

/* Runs the search outwards from the starts, which have to be in the queue already. */
static gs_status spread(gs_search *s, const gs_search_plan *plan, const gs_context *context) {
    const gs_maze board = *s->maze;
    plain_leaps plain;
    list_directions(s, plan->piece, plan->diagonals);
    list_plain_leaps(&plain, s);
    const int32_t none = GS_UNREACHED, *goal = plan->goal ? gs_maze_at(&board, *plan->goal) : &none;
    const unsigned long most_moves =
        plan->most_moves > 0 || plan->is_limited ? plan->most_moves : ULONG_MAX;

    gs_status status = GS_OK;
    size_t steps = STEPS_PER_POLL;
    int32_t *end = s->queue + s->reached, margin = plain.margin;
    for (const int32_t *place = s->queue; place < end && status == GS_OK; place++) {
        if ((unsigned long)board.cells[*place] == most_moves || board.cells[*place] == *goal)
            break;
        gs_cell from = {*place % board.width, *place / board.width};
        bool is_inside = from.x >= margin && from.y >= margin && from.x < board.width - margin &&
                         from.y < board.height - margin;
        size_t first = is_inside ? plain.count : 0;
        if (is_inside)
            end = leap_from(board.cells, &plain, *place, end);
        if (first < s->count)
            end = step_from(s, first, from, end, &steps);
        steps += first + 1;
        status = must_stop(&steps, context) ? GS_STOPPED : GS_OK;
    }
    s->reached = (size_t)(end - s->queue);
    s->maze->reached = (int32_t)s->reached;
    s->maze->farthest = s->reached > 0 ? board.cells[end[-1]] : 0;
    return status;
}

gs_status gs_search_run(gs_search *search, const gs_search_plan *plan, const gs_context *context) {
    const gs_maze *maze = search->maze;
    gs_search_undo(search);
    if (!plan->piece || plan->diagonals > GS_BOTH_FREE ||
        (plan->start_count > 0 && !plan->starts) || !fits_its_maze(search) ||
        (plan->goal && !gs_maze_holds(maze, *plan->goal)))
        return GS_INVALID;
    for (size_t i = 0; i < plan->start_count; i++) {
        gs_cell start = plan->starts[i];
        if (!gs_maze_holds(maze, start) || *gs_maze_at(maze, start) == GS_BLOCKED)
            return GS_INVALID;
        if (*gs_maze_at(maze, start) == GS_UNREACHED)
            search->queue[search->reached++] = start.y * maze->width + start.x;
        *gs_maze_at(maze, start) = 0;
    }
    return spread(search, plan, context);
}

void gs_search_undo(gs_search *search) {
    for (size_t i = 0, count = fits_its_maze(search) ? search->reached : 0; i < count; i++) {
        int32_t *value = &search->maze->cells[search->queue[i]];
        *value = *value == GS_BLOCKED ? GS_BLOCKED : GS_UNREACHED;
    }
    search->reached = 0;
    search->undoings++;
}

/* Finds a cell from which a shortest path moves to `at`, and fails if the caller has changed the
 * maze since the search. Every cell that a rider passed on its way takes at most as many moves as
 * `at`. */
static bool find_cell_before(gs_cell *before, const gs_search *s, gs_cell at, size_t *steps) {
    const gs_maze *maze = s->maze;
    int32_t moves = *gs_maze_at(maze, at), found = moves;
    for (size_t i = 0; i < s->count && found != moves - 1; i++) {
        *before = at;
        do {
            found = step(maze, before, s->directions[i]);
            ++*steps;
        } while (i >= s->first_rider && found == moves);
    }
    return found == moves - 1;
}

gs_status gs_search_path(gs_cell *path, const gs_search *search, gs_cell goal,
                         const gs_context *context) {
    const gs_maze *maze = search->maze;
    if (!gs_maze_holds(maze, goal) || *gs_maze_at(maze, goal) < 0)
        return GS_INVALID;
    size_t steps = 0;
    int32_t moves = *gs_maze_at(maze, goal);
    for (path[moves] = goal; moves > 0; moves--) {
        if (must_stop(&steps, context))
            return GS_STOPPED;
        if (!find_cell_before(&path[moves - 1], search, path[moves], &steps))
            return GS_INVALID;
    }
    return GS_OK;
}
