/* The library's calls in orders that a user may try: each gives a right answer or a status. */
#include "gridsolve/coverage.h"
#include "gridsolve/moves.h"
#include "gridsolve/paths.h"
#include "gridsolve/reach.h"
#include "gridsolve/route.h"

#include "support/harness.h"

#include <limits.h>

enum { SIDE = 8, CELLS = SIDE * SIDE };

static void set_leap(gs_leaps *piece, unsigned long a, unsigned long b, bool rider) {
    mpz_t first, second;
    mpz_init_set_ui(first, a);
    mpz_init_set_ui(second, b);
    gs_leaps_init(piece);
    ck_assert_int_eq(gs_leaps_add(piece, first, second, rider), GS_OK);
    mpz_clears(first, second, NULL);
}

/* Returns the number of shortest paths to `goal`, or -1 if the count is refused. */
static long count_paths(gs_paths *paths, gs_cell goal) {
    mpz_t count;
    mpz_init(count);
    long result = gs_paths_count(count, paths, goal, NULL) == GS_OK ? mpz_get_si(count) : -1;
    mpz_clear(count);
    return result;
}

TEST(a_second_run_undoes_the_first_and_keeps_new_walls) {
    gs_leaps knight;
    gs_maze maze;
    set_leap(&knight, 1, 2, false);
    gs_maze_init(&maze);
    ck_assert_int_eq(gs_maze_set(&maze, SIDE, SIDE), GS_OK);
    gs_search *s = gs_search_new(&maze);
    gs_cell start = {0, 0}, goal = {7, 7};
    gs_search_plan plan = {.piece = &knight, .starts = &start, .start_count = 1};
    for (int run = 0; run < 3; run++) {
        if (run == 2)
            *gs_maze_at(&maze, (gs_cell){1, 2}) = GS_BLOCKED;
        ck_assert_int_eq(gs_search_run(s, &plan, NULL), GS_OK);
        gs_paths *paths = gs_paths_new(s);
        ck_assert_int_eq(count_paths(paths, goal), run == 2 ? 54 : 108);
        const gs_cell *path = NULL;
        ck_assert(gs_paths_next(&path, paths, NULL) == GS_OK && path);
        ck_assert_int_eq(gs_search_run(s, &plan, NULL), GS_OK);
        ck_assert_int_eq(gs_paths_next(&path, paths, NULL), GS_INVALID);
        gs_paths_free(paths);
    }
    plan.most_moves = 1;
    ck_assert(gs_search_run(s, &plan, NULL) == GS_OK && maze.reached == 2);
    ck_assert_int_eq(*gs_maze_at(&maze, goal), GS_UNREACHED);
    gs_search_free(s);
    gs_maze_clear(&maze);
    gs_leaps_clear(&knight);
}

typedef struct {
    gs_leaps pieces[2];
    gs_maze maze;
    gs_search *searches[2];
    gs_paths *paths;
} objects;

static void make_any_call(objects *o, long call) {
    gs_search *s = o->searches[random_between(0, 1)];
    const gs_leaps *piece = &o->pieces[random_between(0, 1)];
    gs_cell cell = {(int32_t)random_between(0, SIDE), (int32_t)random_between(0, SIDE - 1)};
    unsigned long moves = (unsigned long)random_between(0, 5);
    gs_cell path[2 * CELLS];
    const gs_cell *listed = NULL;
    if (call < 3) {
        gs_search_run(s, &(gs_search_plan){piece, .starts = &cell, 1, moves}, NULL);
    } else if (call == 3) {
        gs_search_undo(s);
    } else if (call == 4) {
        gs_search_run(s, &(gs_search_plan){0}, NULL);
    } else if (call == 5) {
        gs_search_path(path, s, cell, NULL);
    } else if (call < 9) {
        gs_paths_free(o->paths);
        o->paths = gs_paths_new(s);
        count_paths(o->paths, cell);
    } else if (call < 12 && o->paths) {
        gs_paths_next(&listed, o->paths, NULL);
    } else if (call == 12 && gs_maze_holds(&o->maze, cell)) {
        *gs_maze_at(&o->maze, cell) = moves > 2 ? GS_BLOCKED : 0;
    } else if (call == 13 && moves > 0) {
        static const size_t SIZES[][2] = {{SIDE, SIDE}, {SIDE, SIDE}, {16, SIDE}, {4, 16}};
        gs_maze_set(&o->maze, SIZES[moves % 4][0], SIZES[moves % 4][1]);
    } else if (call == 13) {
        gs_maze_clear(&o->maze);
    }
}

/* The sanitizers make this test sharp. */
TEST(no_order_of_calls_on_a_maze_spoils_the_next_search) {
    for (int round = 0; round < 3000; round++) {
        objects o = {.paths = NULL};
        set_leap(&o.pieces[0], 1, 2, false);
        set_leap(&o.pieces[1], 0, 1, true);
        gs_maze_init(&o.maze);
        gs_maze_set(&o.maze, SIDE, SIDE);
        for (int i = 0; i < 2; i++)
            o.searches[i] = gs_search_new(&o.maze);
        for (int i = 0; i < 30; i++)
            make_any_call(&o, random_between(0, 13));
        gs_paths_free(o.paths);

        gs_maze_set(&o.maze, SIDE, SIDE);
        gs_search_run(o.searches[0],
                      &(gs_search_plan){&o.pieces[0], .starts = &(gs_cell){0, 0}, 1, ULONG_MAX},
                      NULL);
        o.paths = gs_paths_new(o.searches[0]);
        expect(count_paths(o.paths, (gs_cell){7, 7}) == 108, "round %d", round);
        gs_paths_free(o.paths);
        for (int i = 0; i < 2; i++) {
            gs_search_free(o.searches[i]);
            gs_leaps_clear(&o.pieces[i]);
        }
        gs_maze_clear(&o.maze);
    }
}

TEST(a_piece_that_was_never_set_has_no_move) {
    gs_piece piece;
    gs_leaps leaps;
    gs_moves moves;
    gs_route route;
    mpz_t one;
    gs_piece_init(&piece);
    gs_leaps_init(&leaps);
    gs_moves_init(&moves);
    gs_route_init(&route);
    mpz_init_set_ui(one, 1);
    ck_assert(gs_moves_list(&moves, &piece, 9, NULL) == GS_OK && moves.count == 0);
    ck_assert(!gs_piece_reaches(&piece, one, one));
    gs_router *routers[] = {gs_router_new(&piece), gs_router_of_leaps(&leaps)};
    ck_assert(gs_route_find(&route, routers[0], one, one, NULL) == GS_OK && !route.reachable);
    ck_assert_int_eq(gs_route_find(&route, routers[1], one, one, NULL), GS_INVALID);
    gs_reach *reach = gs_reach_new(&leaps);
    unsigned long exactly = 9, within = 9;
    ck_assert(gs_reach_count(&exactly, &within, reach, 2, NULL) == GS_OK && exactly == 0 &&
              within == 1);
    gs_reach_free(reach);
    gs_router_free(routers[0]);
    gs_router_free(routers[1]);
    mpz_clear(one);
    gs_route_clear(&route);
    gs_moves_clear(&moves);
    gs_piece_clear(&piece);
}

/* These are the structs that a caller fills in. */
TEST(a_struct_of_zeros_is_refused_or_means_nothing_special) {
    mpz_t covered, total;
    mpz_inits(covered, total, NULL);
    gs_board board;
    gs_board_init(&board);
    ck_assert_int_eq(gs_coverage(covered, total, &board), GS_INVALID);
    gs_board_clear(&board);
    ck_assert_int_eq(gs_coverage(covered, total, &(gs_board){0}), GS_INVALID);
    ck_assert_ptr_null(gs_search_new(&(gs_maze){0}));

    gs_piece piece;
    gs_piece_init(&piece);
    mpz_set_str(total, "1000000000000000000130000000000000000005377", 10);
    mpz_nextprime(covered, total);
    mpz_mul(total, covered, covered);
    ck_assert_int_eq(gs_piece_set(&piece, total, &(gs_context){0}), GS_OK);
    gs_piece_clear(&piece);
    mpz_clears(covered, total, NULL);
}
