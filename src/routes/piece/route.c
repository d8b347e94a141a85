#include "routes/answers.h"
#include "routes/piece/leaper.h"

enum { THE_PIECE, X, Y };

enum {
    /* The side of the board that may have to be searched grows with the square of a short leap. */
    ROUTER_MICROSECONDS = 25,
    CELLS_PER_MICROSECOND = 10
};

static const parameter PARAMETERS[] = {
    [THE_PIECE] = PIECE_PARAMETER,
    [X] = {"x", &INTEGER, .required = true},
    [Y] = {"y", &INTEGER, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"piece", ROUTE_FIELDS, NULL};

static bool check_piece(const arguments *a, problem *p) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    return leaper_check(piece, p) &&
           (piece->leaps.count == 1 || gs_leaps_longest(&piece->leaps) <= GS_MAX_COMPOUND ||
            problem_set(p, LIMIT_EXCEEDED, "piece",
                        "a piece of several leaps may have numbers up to %d here, and a single "
                        "leap any; got %s",
                        GS_MAX_COMPOUND, excerpt_of(buffer_span(&piece->spelling)).text));
}

static estimate estimate_route(const arguments *a) {
    const named_piece *piece = argument_value(a, THE_PIECE);
    size_t longest = gs_leaps_longest(&piece->leaps);
    if (longest > GS_MAX_COMPOUND) /* always for a worker, the shorter first */
        return (estimate){NETWORK_MICROSECONDS + piece->spelling.length, leaper_key(piece)};
    size_t side = longest * (longest + 4), cells = piece->leaps.count * side * side;
    return (estimate){ROUTER_MICROSECONDS + cells / CELLS_PER_MICROSECOND, leaper_key(piece)};
}

static outcome answer_route(record *r, question *q) {
    const arguments *a = &q->arguments;
    const named_piece *piece = argument_value(a, THE_PIECE);
    leaper *l = leaper_of(q, piece);
    if (l && !l->router)
        l->router = gs_router_of_leaps(&l->leaps);
    if (!l || !l->router)
        return work_after(&q->work, GS_NO_MEMORY);
    gs_route route;
    gs_route_init(&route);
    gs_status status = gs_route_find(&route, l->router, argument_integer(a, X),
                                     argument_integer(a, Y), work_context(&q->work));
    if (status == GS_OK) {
        record_text(r, SUBJECT_FIELD, buffer_span(&piece->spelling));
        record_route(r, &route);
    }
    gs_route_clear(&route);
    return work_after(&q->work, status);
}

const operation PIECE_ROUTE = {
    .path = "/piece/route",
    .summary = "The fewest moves of a leaper from the origin to a cell of the infinite board",
    .example = "/piece/route?piece=antelope&x=1&y=0",
    .parameters = PARAMETERS,
    .check = check_piece,
    .estimate = estimate_route,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
