#include "core/plain.h"
#include "gridsolve/paths.h"
#include "http/exchange.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 12 };

/* A board before any search, and its fewest moves. */
typedef struct {
    const compound *piece;
    gs_diagonals diagonals;
    int32_t width, height;
    int32_t given[MOST_SIDE * MOST_SIDE], fewest[MOST_SIDE * MOST_SIDE];
    char drawn[MOST_SIDE * MOST_SIDE + 1];
} puzzle;

#define expect_on(p, condition)                                                                    \
    expect(condition, "%s on %s, %d wide, bottom row first, rule %d", (p)->piece->name,            \
           (p)->drawn, (p)->width, (p)->diagonals)

/* Lists the places that are one move from a place, following every ray to its end. */
static int list_attacked(int *places, const puzzle *p, int from) {
    const move_list *m = &p->piece->list;
    int count = 0;
    for (size_t i = 0; i < m->count; i++) {
        for (long k = 1; k == 1 || p->piece->rides[i]; k++) {
            long x = from % p->width + k * m->x[i], y = from / p->width + k * m->y[i];
            if (x < 0 || x >= p->width || y < 0 || y >= p->height ||
                p->given[y * p->width + x] == GS_BLOCKED)
                break;
            int free_sides = 2;
            if (labs(m->x[i]) == 1 && labs(m->y[i]) == 1)
                free_sides = (p->given[y * p->width + x - m->x[i]] != GS_BLOCKED) +
                             (p->given[(y - m->y[i]) * p->width + x] != GS_BLOCKED);
            if (free_sides < (int)p->diagonals)
                break;
            places[count++] = (int)(y * p->width + x);
        }
    }
    return count;
}

static bool attacks(const puzzle *p, gs_cell from, gs_cell to) {
    int places[MAX_PLAIN_MOVES * MOST_SIDE];
    for (int i = list_attacked(places, p, from.y * p->width + from.x); i-- > 0;)
        if (places[i] == to.y * p->width + to.x)
            return true;
    return false;
}

/* `piece` is NULL for a random one. */
static puzzle puzzle_for(const compound *piece, gs_diagonals rule, long most_starts) {
    puzzle p = {.diagonals = rule,
                .piece = piece ? piece : random_compound(3, random_between(1, 4), true),
                .width = (int32_t)random_between(1, MOST_SIDE),
                .height = (int32_t)random_between(1, MOST_SIDE)};
    int count = p.width * p.height, places[MAX_PLAIN_MOVES * MOST_SIDE];
    long percent_blocked = random_between(0, 4) * 12;
    for (int i = 0; i < count; i++)
        p.given[i] = random_between(1, 100) <= percent_blocked ? GS_BLOCKED : GS_UNREACHED;
    for (long starts = random_between(1, most_starts); starts > 0; starts--)
        p.given[random_between(0, count - 1)] = 0;
    for (int i = 0; i < count; i++)
        p.drawn[i] = "#.S"[p.given[i] - GS_BLOCKED];

    memcpy(p.fewest, p.given, sizeof p.given);
    for (int moves = 0; moves < count; moves++)
        for (int from = 0; from < count; from++)
            for (int i = p.fewest[from] == moves ? list_attacked(places, &p, from) : 0; i-- > 0;)
                if (p.fewest[places[i]] == GS_UNREACHED)
                    p.fewest[places[i]] = moves + 1;
    return p;
}

/* Sets the maze to the puzzle's walls, and returns a plan with its starts. */
static gs_search_plan lay_out(gs_maze *maze, gs_cell *starts, const puzzle *p) {
    gs_search_plan plan = {.piece = &p->piece->leaps, .diagonals = p->diagonals, .starts = starts};
    expect_on(p, gs_maze_set(maze, p->width, p->height) == GS_OK);
    for (int i = 0; i < p->width * p->height; i++) {
        maze->cells[i] = p->given[i] == GS_BLOCKED ? GS_BLOCKED : GS_UNREACHED;
        if (p->given[i] == 0)
            starts[plan.start_count++] = (gs_cell){i % p->width, i / p->width};
    }
    return plan;
}

static gs_status search_once(gs_maze *maze, const gs_search_plan *plan, const gs_context *context) {
    gs_search *s = gs_search_new(maze);
    gs_status status = gs_search_run(s, plan, context);
    gs_search_free(s);
    return status;
}

TEST(distances_match_a_plain_search) {
    gs_maze maze;
    gs_maze_init(&maze);
    for (int round = 0; round < 3000; round++) {
        puzzle p = puzzle_for(NULL, GS_ANY_DIAGONAL, 3);
        gs_cell starts[3];
        gs_search_plan plan = lay_out(&maze, starts, &p);
        plan.most_moves = round % 3 ? random_between(0, 4) : 0;
        plan.is_limited = round % 2;
        long most_moves =
            plan.most_moves == 0 && !plan.is_limited ? LONG_MAX : (long)plan.most_moves;
        expect_on(&p, search_once(&maze, &plan, NULL) == GS_OK);
        int32_t farthest = 0, reached = 0;
        for (int i = 0; i < p.width * p.height; i++) {
            int32_t moves = p.fewest[i] > most_moves ? GS_UNREACHED : p.fewest[i];
            expect_on(&p, maze.cells[i] == moves);
            farthest = moves > farthest ? moves : farthest;
            reached += moves >= 0;
        }
        expect_on(&p, maze.farthest == farthest && maze.reached == reached);
    }
    gs_maze_clear(&maze);
}

TEST(searches_with_a_rule_for_diagonals_match_a_plain_one_and_can_be_undone) {
    gs_maze maze;
    gs_maze_init(&maze);
    for (int round = 0; round < 3000; round++) {
        puzzle p = puzzle_for(NULL, (gs_diagonals)(round % 3), 3);
        gs_cell starts[3], path[MOST_SIDE * MOST_SIDE];
        gs_search_plan plan = lay_out(&maze, starts, &p);
        gs_search *s = gs_search_new(&maze);
        for (int run = 0; run < 3; run++) {
            int place = (int)random_between(0, p.width * p.height - 1), moves = p.fewest[place];
            gs_cell goal = {place % p.width, place / p.width};
            plan.goal = run < 2 ? &goal : NULL;
            expect_on(&p, gs_search_run(s, &plan, NULL) == GS_OK && maze.cells[place] == moves);
            expect_on(&p, plan.goal ||
                              !memcmp(maze.cells, p.fewest, sizeof *p.fewest * p.width * p.height));
            expect_on(&p, (gs_search_path(path, s, goal, NULL) == GS_OK) == (moves >= 0));
            expect_on(&p, moves < 0 || (p.given[path[0].y * p.width + path[0].x] == 0 &&
                                        path[moves].x == goal.x && path[moves].y == goal.y));
            for (int i = 0; i < moves; i++)
                expect_on(&p, attacks(&p, path[i], path[i + 1]));
            gs_search_undo(s);
        }
        gs_search_free(s);
    }
    gs_maze_clear(&maze);
}

/* Tries every cell for every stop, in dictionary order, and expects each whole path to come next.
 */
static long expect_paths(gs_paths *paths, const puzzle *p, gs_cell *path, int stop, gs_cell goal) {
    int moves = p->fewest[goal.y * p->width + goal.x];
    long count = 0;
    for (int i = 0; i < p->width * p->height; i++) {
        gs_cell at = path[stop] = (gs_cell){i / p->height, i % p->height};
        if (p->fewest[at.y * p->width + at.x] != stop ||
            (stop > 0 && !attacks(p, path[stop - 1], at)))
            continue;
        if (stop < moves) {
            count += expect_paths(paths, p, path, stop + 1, goal);
        } else if (at.x == goal.x && at.y == goal.y) {
            const gs_cell *next = NULL;
            expect_on(p, gs_paths_next(&next, paths, NULL) == GS_OK && next &&
                             !memcmp(next, path, (moves + 1) * sizeof *path));
            count++;
        }
    }
    return count;
}

TEST(paths_are_counted_and_listed_as_plain_enumeration_finds_them) {
    static const char *const OVERLAPPING[] = {"0,1r 0,2", "0,1r 0,2r 0,3", "1,1r 2,2 1,2r 2,4"};
    gs_maze maze;
    gs_maze_init(&maze);
    mpz_ptr count = integer(0);
    for (int round = 0; round < 2000; round++) {
        puzzle p = puzzle_for(round % 4 ? NULL : compound_of(OVERLAPPING[round / 4 % 3]),
                              (gs_diagonals)(round % 3), 1 + round % 2);
        gs_cell starts[2], path[MOST_SIDE * MOST_SIDE],
            goal = {(int32_t)random_between(0, p.width - 1),
                    (int32_t)random_between(0, p.height - 1)};
        int moves = p.fewest[goal.y * p.width + goal.x];
        if (moves > 7)
            continue;
        gs_search_plan plan = lay_out(&maze, starts, &p);
        plan.goal = round % 5 ? &goal : NULL;
        gs_search *s = gs_search_new(&maze);
        expect_on(&p, gs_search_run(s, &plan, NULL) == GS_OK);
        gs_paths *paths = gs_paths_new(s);
        const gs_cell *next = path;
        expect_on(&p, gs_paths_next(&next, paths, NULL) == GS_INVALID &&
                          gs_paths_count(count, paths, goal, NULL) == GS_OK);
        expect_on(&p,
                  mpz_cmp_si(count, moves < 0 ? 0 : expect_paths(paths, &p, path, 0, goal)) == 0);
        expect_on(&p, gs_paths_next(&next, paths, NULL) == GS_OK && !next &&
                          gs_paths_count(count, paths, goal, NULL) == GS_INVALID);
        gs_paths_free(paths);
        gs_search_free(s);
    }
    gs_maze_clear(&maze);
}

TEST(a_wazir_has_a_binomial_coefficient_of_paths) {
    gs_maze maze;
    gs_maze_init(&maze);
    mpz_ptr count = integer(0), wanted = integer(0);
    for (int round = 0; round < 20; round++) {
        gs_cell start = {0, 0},
                goal = {(int32_t)random_between(1, 400), (int32_t)random_between(1, 400)};
        ck_assert_int_eq(gs_maze_set(&maze, goal.x + 1, goal.y + 1), GS_OK);
        gs_search *s = gs_search_new(&maze);
        ck_assert_int_eq(gs_search_run(s,
                                       &(gs_search_plan){&compound_of("0,1")->leaps,
                                                         .starts = &start, 1, .goal = &goal},
                                       NULL),
                         GS_OK);
        gs_paths *paths = gs_paths_new(s), *stopped = gs_paths_new(s);
        mpz_bin_uiui(wanted, goal.x + goal.y, goal.x);
        expect(gs_paths_count(count, paths, goal, NULL) == GS_OK && mpz_cmp(count, wanted) == 0,
               "to %d,%d", goal.x, goal.y);
        ck_assert_int_eq(gs_paths_count(count, stopped, goal, &STOP_AT_ONCE), GS_STOPPED);
        gs_paths_free(stopped);
        gs_paths_free(paths);
        gs_search_free(s);
    }
    gs_maze_clear(&maze);
}

TEST(a_wide_board_has_the_distances_of_the_infinite_one) {
    enum { RADIUS = 20, LONGEST = 6, MIDDLE = RADIUS + 4 * LONGEST };
    gs_maze maze;
    gs_maze_init(&maze);
    for (int round = 0; round < 100; round++) {
        const compound *c = random_compound(3, LONGEST, false);
        distances d = search_moves(&c->list, RADIUS);
        ck_assert_int_eq(gs_maze_set(&maze, 2 * MIDDLE + 1, 2 * MIDDLE + 1), GS_OK);
        gs_search_plan plan = {
            .piece = &c->leaps, .starts = &(gs_cell){MIDDLE, MIDDLE}, .start_count = 1};
        ck_assert_int_eq(search_once(&maze, &plan, NULL), GS_OK);
        for (int32_t x = -RADIUS; x <= RADIUS; x++)
            for (int32_t y = -RADIUS; y <= RADIUS; y++)
                expect(*gs_maze_at(&maze, (gs_cell){MIDDLE + x, MIDDLE + y}) ==
                           distance_to(&d, x, y),
                       "%s to %d %d", c->name, x, y);
        free(d.moves);
    }
    gs_maze_clear(&maze);
}

TEST(bad_boards_are_refused_and_a_search_can_be_stopped) {
    const gs_leaps *king = &compound_of("0,1 1,1")->leaps;
    gs_maze maze;
    gs_maze_init(&maze);
    ck_assert_int_eq(gs_maze_set(&maze, 0, 1), GS_INVALID);
    ck_assert_int_eq(gs_maze_set(&maze, 2001, 2000), GS_INVALID);
    ck_assert_int_eq(gs_maze_set(&maze, 1UL << 32, 1UL << 32), GS_INVALID);
    ck_assert_int_eq(gs_maze_set(&maze, 200, 200), GS_OK);
    gs_search *s = gs_search_new(&maze);
    ck_assert_int_eq(
        gs_search_run(s, &(gs_search_plan){king, .starts = &(gs_cell){0, 0}, 1}, &STOP_AT_ONCE),
        GS_STOPPED);
    ck_assert_int_eq(gs_search_run(s, &(gs_search_plan){0}, NULL), GS_INVALID);
    ck_assert_int_eq(gs_search_run(s, &(gs_search_plan){king, .start_count = 1}, NULL), GS_INVALID);
    maze.cells[0] = GS_BLOCKED;
    for (gs_cell start = {-1, 0}; start.x <= 0; start.x++)
        ck_assert_int_eq(gs_search_run(s, &(gs_search_plan){king, .starts = &start, 1}, NULL),
                         GS_INVALID);
    gs_cell off = {200, 0}, start = {1, 1};
    ck_assert_int_eq(gs_search_run(s, &(gs_search_plan){king, .goal = &off}, NULL), GS_INVALID);
    ck_assert_int_eq(gs_search_run(s, &(gs_search_plan){king, .diagonals = 3}, NULL), GS_INVALID);
    ck_assert(gs_search_run(s, &(gs_search_plan){.piece = king}, NULL) == GS_OK &&
              maze.reached == 0);
    ck_assert_int_eq(gs_search_path(&start, s, off, NULL), GS_INVALID);
    gs_search_free(s);
    ck_assert_int_eq(gs_maze_set(&maze, 1, 0), GS_INVALID);
    gs_maze_clear(&maze);
    ck_assert_ptr_null(gs_search_new(&maze));
}

static bool is_out_of_polls(void *polls) {
    return --*(int *)polls < 0;
}

TEST(a_long_path_can_be_stopped_while_it_is_traced_counted_or_listed) {
    enum { LENGTH = 100000 };
    gs_maze maze;
    gs_maze_init(&maze);
    ck_assert_int_eq(gs_maze_set(&maze, LENGTH, 1), GS_OK);
    gs_search *s = gs_search_new(&maze);
    gs_cell start = {0, 0}, goal = {LENGTH - 1, 0};
    ck_assert_int_eq(
        gs_search_run(s, &(gs_search_plan){&compound_of("0,1")->leaps, .starts = &start, 1}, NULL),
        GS_OK);
    ck_assert_int_eq(gs_search_path(kept(LENGTH * sizeof start), s, goal, &STOP_AT_ONCE),
                     GS_STOPPED);
    gs_status status = GS_STOPPED;
    for (int allowed = 0; status == GS_STOPPED; allowed++) {
        int polls = allowed;
        const gs_cell *path = NULL;
        gs_paths *paths = gs_paths_new(s);
        ck_assert_int_eq(gs_paths_count(integer(0), paths, (gs_cell){0, 1}, NULL), GS_INVALID);
        status =
            gs_paths_count(integer(0), paths, goal, &(gs_context){is_out_of_polls, NULL, &polls});
        ck_assert(status == GS_STOPPED || (status == GS_OK && allowed > 5));
        ck_assert_int_eq(gs_paths_next(&path, paths, &STOP_AT_ONCE),
                         status == GS_OK ? GS_STOPPED : GS_INVALID);
        gs_paths_free(paths);
    }
    gs_search_free(s);
    gs_maze_clear(&maze);
}

TEST(each_status_has_words_of_its_own) {
    for (gs_status a = GS_OK; a <= GS_NO_MEMORY; a++)
        for (gs_status b = a + 1; b <= GS_NO_MEMORY + 1; b++)
            ck_assert_str_ne(gs_status_string(a), gs_status_string(b));
}

static bool is_answered_at_once(const char *target) {
    service s = {.cors_origin = "*", .uploads.limit = 1 << 20, .replies.limit = 8 << 20};
    exchange *e = exchange_new(&s, target);
    exchange_begin(e, &(request_head){.method = "GET"});
    bool is_done = exchange_advance(e, NULL) == DONE;
    expect(!is_done || exchange_reply(e)->status == 200, "%s", target);
    exchange_free(e);
    return is_done;
}

TEST(a_chessboard_is_answered_on_the_network_thread) {
    ck_assert(is_answered_at_once("/board/route?piece=knight&from=a1&to=h8"));
    ck_assert(is_answered_at_once("/board/distances?piece=amazon&from=d4,a1&blocked=c3"));
    ck_assert(is_answered_at_once(
        "/board/route?piece=amazon&from=d1&to=e8&map=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"));
    ck_assert(is_answered_at_once("/board/paths?piece=amazon&from=a1&to=h7"));
    ck_assert(is_answered_at_once("/board/paths?piece=wazir&from=a1&to=h8"));
    ck_assert(!is_answered_at_once("/board/paths?piece=wazir&from=a1&to=h8&limit=3000"));
    ck_assert(!is_answered_at_once("/board/distances?piece=knight&from=a1&width=300&height=300"));
}

/* It would be refused for its last row, if the others were read here. */
TEST(a_short_map_of_many_cells_is_left_to_a_worker) {
    ck_assert(!is_answered_at_once(
        text_of("/board/distances?piece=knight&from=a1&map=%s1", repeated("999/", 1000))));
}
