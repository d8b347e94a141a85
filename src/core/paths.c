/* A shortest path stops on a cell of each distance in turn. So go back from the goal, which has one
 * path: a cell that takes k - 1 moves has the sum of the paths of the cells one move away that take
 * k. Only cells on shortest paths are touched, and only two layers of numbers are alive.
 *
 * Every cell so touched leads on to the goal, so listing the paths meets no dead end.
 *
 * The cost is one addition for each move that lies on a shortest path. */
#include "gridsolve/paths.h"

#include "core/stepping.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* One cell of a layer, with the number of shortest paths from it to the goal. */
typedef struct {
    gs_cell at;
    size_t last_added; /* the member, from 1, whose paths were last added to these */
    mp_limb_t paths[];
} member;

/* The cells of one distance that lie on a shortest path. Each one's count is `limbs` long. */
typedef struct {
    char *members;
    size_t count, limbs, bytes;
} layer;

struct gs_paths {
    const gs_search *search;
    enum { NEW, COUNTED, LISTING, LISTED, BROKEN } stage;
    /* The number of each cell in its layer, from 1, or 0 if it is on no shortest path. The array
     * covers only the cells from the lowest index that the search reached, `first_place`, to the
     * highest, so that a near goal costs little. */
    int32_t *numbers, first_place, last_place;
    size_t undoings; /* the search's, at the count */
    layer layers[2];
    gs_cell *path;
    int32_t moves;
    size_t bytes, steps;
};

gs_paths *gs_paths_new(const gs_search *search) {
    gs_paths *p = malloc(sizeof *p);
    if (p)
        *p = (gs_paths){search, NEW, .steps = STEPS_PER_POLL};
    return p;
}

void gs_paths_free(gs_paths *paths) {
    if (!paths)
        return;
    free(paths->numbers);
    free(paths->layers[0].members);
    free(paths->layers[1].members);
    free(paths->path);
    free(paths);
}

size_t gs_paths_bytes(const gs_paths *paths) {
    return paths->bytes;
}

static bool may_take(gs_paths *p, size_t bytes, const gs_context *context) {
    p->bytes += bytes;
    return !gs_should_stop(context);
}

static int32_t place_of(const gs_paths *p, gs_cell at) {
    return at.y * p->search->maze->width + at.x;
}

/* Whether `numbers` covers the cell. Another search of the maze may have left distances outside. */
static bool is_covered(const gs_paths *p, gs_cell at) {
    return place_of(p, at) >= p->first_place && place_of(p, at) <= p->last_place;
}

static int32_t *number_of(const gs_paths *p, gs_cell at) {
    return &p->numbers[place_of(p, at) - p->first_place];
}

static size_t member_bytes(const layer *l) {
    return sizeof(member) + l->limbs * sizeof(mp_limb_t);
}

static member *member_of(const layer *l, size_t number) {
    return (member *)(void *)(l->members + (number - 1) * member_bytes(l));
}

/* Adds the cell `at` to a layer, with a count of 0 paths. */
static gs_status join(gs_paths *p, layer *l, gs_cell at, const gs_context *context) {
    size_t needed = (l->count + 1) * member_bytes(l), bytes = needed + needed / 2;
    if (needed > l->bytes) {
        if (!may_take(p, bytes - l->bytes, context))
            return GS_STOPPED;
        char *members = realloc(l->members, bytes);
        if (!members)
            return GS_NO_MEMORY;
        l->members = members;
        l->bytes = bytes;
    }
    member *m = member_of(l, ++l->count);
    *m = (member){.at = at};
    mpn_zero(m->paths, (mp_size_t)l->limbs);
    *number_of(p, at) = (int32_t)l->count;
    return GS_OK;
}

/* An iterator over the cells one move from `from` that take `wanted` moves, which is one more or
 * one fewer than its `own`. A ride between two such cells passes only cells that take as many as
 * one of its ends. */
typedef struct {
    gs_cell from, at;
    int32_t own, wanted;
    size_t direction;
} neighbours;

static neighbours neighbours_of(const gs_paths *p, gs_cell from, int32_t rise) {
    int32_t own = *gs_maze_at(p->search->maze, from);
    return (neighbours){.from = from, .at = from, .own = own, .wanted = own + rise};
}

/* Sets `neighbour` to the iterator's next cell, or returns false at the end. A cell that two moves
 * reach comes twice. */
static bool take_neighbour(gs_cell *neighbour, neighbours *n, gs_paths *p) {
    const gs_search *s = p->search;
    while (n->direction < s->count) {
        int32_t found = step(s->maze, &n->at, s->directions[n->direction]);
        *neighbour = n->at;
        p->steps++;
        if (n->direction < s->first_rider || (found != n->own && found != n->wanted)) {
            n->direction++;
            n->at = n->from;
        }
        if (found == n->wanted && is_covered(p, *neighbour))
            return true;
    }
    return false;
}

/* Gives the paths of one member of `later` to each of its neighbours in `earlier`. */
static gs_status pass_back(gs_paths *p, layer *earlier, const layer *later, size_t number,
                           const gs_context *context) {
    const member *giver = member_of(later, number);
    neighbours n = neighbours_of(p, giver->at, -1);
    for (gs_cell at; take_neighbour(&at, &n, p);) {
        gs_status status = *number_of(p, at) ? GS_OK : join(p, earlier, at, context);
        if (status != GS_OK)
            return status;
        member *taker = member_of(earlier, (size_t)*number_of(p, at));
        if (taker->last_added == number)
            continue;
        taker->last_added = number;
        mp_size_t limbs = (mp_size_t)earlier->limbs - 1;
        taker->paths[limbs] += mpn_add_n(taker->paths, taker->paths, giver->paths, limbs);
        p->steps += earlier->limbs;
    }
    return must_stop(&p->steps, context) ? GS_STOPPED : GS_OK;
}

/* The limbs that the largest number of a layer needs. */
static size_t limbs_in_use(const layer *l) {
    for (size_t number = 1; number <= l->count; number++)
        if (member_of(l, number)->paths[l->limbs - 1] != 0)
            return l->limbs;
    assert(l->limbs > 1); /* no layer is empty, and each member has a path */
    return l->limbs - 1;
}

/* Counts paths layer by layer from the goal back to the starts, which it leaves in layers[0]. */
static gs_status go_back(gs_paths *p, gs_cell goal, const gs_context *context) {
    layer *l = &p->layers[p->moves % 2];
    l->limbs = 1;
    gs_status status = join(p, l, goal, context);
    if (status == GS_OK)
        member_of(l, 1)->paths[0] = 1;
    for (int32_t moves = p->moves; moves > 0 && status == GS_OK; moves--) {
        layer *later = &p->layers[moves % 2], *earlier = &p->layers[1 - moves % 2];
        earlier->count = 0;
        earlier->limbs = limbs_in_use(later) + 1; /* since a layer has fewer than 2^64 cells */
        for (size_t number = 1; number <= later->count && status == GS_OK; number++)
            status = pass_back(p, earlier, later, number, context);
        if (status == GS_OK && earlier->count == 0)
            status = GS_INVALID; /* the distances are those of another search */
    }
    return status;
}

gs_status gs_paths_count(mpz_t count, gs_paths *p, gs_cell goal, const gs_context *context) {
    const gs_maze *maze = p->search->maze;
    if (p->stage != NEW || !fits_its_maze(p->search) || !gs_maze_holds(maze, goal))
        return GS_INVALID;
    mpz_set_ui(count, 0);
    p->undoings = p->search->undoings;
    p->moves = *gs_maze_at(maze, goal);
    p->stage = p->moves < 0 ? LISTED : BROKEN;
    if (p->moves < 0)
        return GS_OK;

    const gs_search *s = p->search;
    p->last_place = p->first_place = place_of(p, goal);
    for (const int32_t *place = s->queue; place < s->queue + s->reached; place++) {
        p->first_place = *place < p->first_place ? *place : p->first_place;
        p->last_place = *place > p->last_place ? *place : p->last_place;
    }
    size_t cells = (size_t)(p->last_place - p->first_place) + 1, stops = (size_t)p->moves + 1;
    if (!may_take(p, cells * sizeof *p->numbers + stops * sizeof *p->path, context))
        return GS_STOPPED;
    p->numbers = calloc(cells, sizeof *p->numbers);
    p->path = malloc(stops * sizeof *p->path);
    gs_status status = p->numbers && p->path ? go_back(p, goal, context) : GS_NO_MEMORY;
    if (status != GS_OK)
        return status;
    for (size_t number = 1; number <= p->layers[0].count; number++) {
        mpz_t own;
        mpz_add(count, count,
                mpz_roinit_n(own, member_of(&p->layers[0], number)->paths,
                             (mp_size_t)p->layers[0].limbs));
    }
    p->stage = COUNTED;
    return GS_OK;
}

static bool is_before(gs_cell a, gs_cell b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* Moves stop number `k` of the path on to the next cell that it can be. False if there is none. */
static bool advance_stop(gs_paths *p, int32_t k) {
    const gs_cell none = {INT32_MAX, 0};
    gs_cell best = none, at;
    if (k == 0) {
        for (size_t number = 1; number <= p->layers[0].count; number++, p->steps++) {
            at = member_of(&p->layers[0], number)->at;
            best = is_before(p->path[k], at) && is_before(at, best) ? at : best;
        }
    } else {
        for (neighbours n = neighbours_of(p, p->path[k - 1], 1); take_neighbour(&at, &n, p);)
            best =
                *number_of(p, at) && is_before(p->path[k], at) && is_before(at, best) ? at : best;
    }
    p->path[k] = best;
    return is_before(best, none);
}

/* The path advances like an odometer, whose last stop turns fastest. */
gs_status gs_paths_next(const gs_cell **path, gs_paths *p, const gs_context *context) {
    const gs_cell before_all = {-1, 0};
    if (p->stage == NEW || p->stage == BROKEN || p->undoings != p->search->undoings ||
        !fits_its_maze(p->search))
        return GS_INVALID;
    int32_t k = p->stage == LISTED ? -1 : p->stage == LISTING ? p->moves : 0;
    if (p->stage == COUNTED)
        p->path[0] = before_all;
    p->stage = BROKEN;
    while (k >= 0 && k <= p->moves) {
        if (must_stop(&p->steps, context))
            return GS_STOPPED;
        if (!advance_stop(p, k))
            k--;
        else if (++k <= p->moves)
            p->path[k] = before_all;
    }
    p->stage = k < 0 ? LISTED : LISTING;
    *path = k < 0 ? NULL : p->path;
    return GS_OK;
}
