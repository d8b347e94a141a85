#include "routes/board/board.h"

enum { TO = BOARD_PARAMETER_COUNT, LIMIT };
enum {
    /* What a reply holds besides its lists and its input. */
    OTHER_BYTES = 2048,
    /* The command has no limit on its output, but holds each answer whole. */
    MOST_LIST_BYTES = 1 << 30
};

static const parameter PARAMETERS[] = {
    BOARD_PARAMETERS(&ONE_CELL),
    [TO] = {"to", &ONE_CELL, .required = true},
    [LIMIT] = {"limit", &COUNT, .max = 10000, .fallback = "10"},
    {.name = NULL},
};

enum {
    PIECE_FIELD,
    REACHABLE_FIELD,
    MOVES_FIELD,
    PATH_COUNT_FIELD,
    PATHS_FIELD,
    SQUARES_FIELD,
    TRUNCATED_FIELD
};
static const char *const FIELDS[] = {"piece", "reachable", "moves",     "path_count",
                                     "paths", "squares",   "truncated", NULL};

/* Counting costs about as much as the search. */
static outcome prepare_paths(estimate *cost, question *q) {
    outcome prepared = board_prepare(cost, q);
    cost->microseconds *= 2;
    return prepared;
}

static outcome check_room(question *q, size_t bytes) {
    size_t room = q->room < MOST_LIST_BYTES ? q->room : MOST_LIST_BYTES;
    if (bytes == 0 || bytes + OTHER_BYTES <= room)
        return OK;
    return work_refuse(&q->work, LIMIT_EXCEEDED, "limit",
                       "so many paths of this length would not fit in the reply; give a smaller "
                       "limit, or limit=0 for the count alone");
}

/* Adds a path to a list of them, unless that is NULL because it is not wanted. */
static outcome add_path(buffer *list, bool is_first, const board_state *s, cell_list path,
                        bool as_names, work *w) {
    if (!list)
        return OK;
    buffer_add(list, is_first ? "[" : ",");
    board_write_path(list, s, path, as_names);
    return work_after_writing(w, list->state);
}

/* The two lists are written side by side, so the names wait in a buffer of their own. */
static outcome record_lists(record *r, question *q, const board_state *s, size_t count,
                            size_t stops) {
    gs_context context = question_growing_context(q);
    buffer names = {.budget = q->work.memory};
    buffer *const lists[] = {
        record_open(r, PATHS_FIELD),
        s->board.width <= FILE_LETTERS && record_wants(r, SQUARES_FIELD) ? &names : NULL};
    size_t least_per_stop = (lists[0] ? strlen("[0,0],") : 0) + (lists[1] ? strlen("\"a1\",") : 0);
    size_t doubled_quotes = lists[1] && q->format == &CSV_FORMAT ? 2 : 0;
    count = least_per_stop > 0 ? count : 0;
    outcome listed = check_room(q, count * stops * least_per_stop);
    if (listed == OK)
        listed = pace_allow_text(&q->work, count * stops * least_per_stop / 4);
    for (size_t i = 0; i < count && listed == OK; i++) {
        const gs_cell *path = NULL;
        listed = work_after(&q->work, gs_paths_next(&path, s->searching.paths, &context));
        for (size_t as_names = 0; as_names < 2 && listed == OK; as_names++)
            listed = add_path(lists[as_names], i == 0, s, (cell_list){path, path + stops}, as_names,
                              &q->work);
        if (listed == OK)
            listed =
                check_room(q, r->text.length + names.length + (i + 1) * stops * doubled_quotes);
    }
    if (listed == OK && lists[0]) {
        buffer_add(lists[0], count == 0 ? "[]" : "]");
        record_close(r, PATHS_FIELD);
    }
    if (listed == OK && lists[1]) {
        buffer *out = record_open(r, SQUARES_FIELD);
        buffer_append(out, buffer_span(&names).data, names.length);
        buffer_add(out, count == 0 ? "[]" : "]");
        record_close(r, SQUARES_FIELD);
    }
    buffer_free(&names);
    return listed;
}

static outcome record_paths(record *r, question *q, board_state *s) {
    gs_context context = question_growing_context(q);
    s->searching.paths = gs_paths_new(s->searching.search);
    mpz_t count;
    mpz_init(count);
    outcome found =
        work_after(&q->work, s->searching.paths ? gs_paths_count(count, s->searching.paths,
                                                                 *board_target(s), &context)
                                                : GS_NO_MEMORY);
    record_bool(r, REACHABLE_FIELD, mpz_sgn(count) > 0);
    record_integer(r, PATH_COUNT_FIELD, count);
    if (found == OK && mpz_sgn(count) > 0) {
        size_t moves = (size_t)*gs_maze_at(&s->searching.maze, *board_target(s)),
               limit = argument_count(&q->arguments, LIMIT);
        bool truncated = mpz_cmp_ui(count, limit) > 0;
        record_quoted_count(r, MOVES_FIELD, moves);
        record_bool(r, TRUNCATED_FIELD, truncated);
        found = record_lists(r, q, s, truncated ? limit : mpz_get_ui(count), moves + 1);
    }
    mpz_clear(count);
    gs_paths_free(s->searching.paths);
    s->searching.paths = NULL;
    return found;
}

static outcome answer_paths(record *r, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    board_state *s = NULL;
    record_text(r, PIECE_FIELD, buffer_span(&piece->spelling));
    outcome found = board_search(&s, q, (search_scope){.target = TO, .ends_at_target = true});
    return found == OK ? record_paths(r, q, s) : found;
}

const operation BOARD_PATHS = {
    .path = "/board/paths",
    .summary = "How many shortest paths any piece has on a board, and the first of them",
    .example = "/board/paths?piece=knight&from=a1&to=d4",
    .parameters = PARAMETERS,
    .plan = board_plan,
    .prepare = prepare_paths,
    .fields = FIELDS,
    .main_answer = "path_count",
    .answer = answer_paths,
};
