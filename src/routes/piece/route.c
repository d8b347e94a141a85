#include "routes/answers.h"
#include "routes/piece/leaper.h"

enum { X = THE_PIECE + 1, Y };
enum { CELLS_PER_MICROSECOND = 10 };

static const parameter PARAMETERS[] = {
    [THE_PIECE] = PIECE_PARAMETER,
    [X] = {"x", &INTEGER, .required = true},
    [Y] = {"y", &INTEGER, .required = true},
    {.name = NULL},
};

static const char *const FIELDS[] = {"piece", ROUTE_FIELDS, NULL};

static outcome prepare_route(estimate *cost, question *q) {
    const named_piece *piece = argument_value(&q->arguments, THE_PIECE);
    /* The side of the board that may have to be searched grows with the square of a short leap. */
    size_t longest = gs_leaps_longest(&piece->leaps), side = longest * (longest + 4);
    if (leaper_prepare(cost, q) != OK)
        return FAILED;
    if (longest <= GS_MAX_COMPOUND)
        cost->microseconds +=
            SETUP_MICROSECONDS + piece->leaps.count * side * side / CELLS_PER_MICROSECOND;
    else if (piece->leaps.count == 1) /* always for a worker, the shorter first */
        cost->microseconds += NETWORK_MICROSECONDS + piece->spelling.length;
    else
        return work_refuse(&q->work, LIMIT_EXCEEDED, "piece",
                           "a piece of several leaps may have numbers up to %d here, and a single "
                           "leap any; got %s",
                           GS_MAX_COMPOUND, excerpt_of(buffer_span(&piece->spelling)).text);
    return OK;
}

static outcome answer_route(record *r, question *q) {
    const arguments *a = &q->arguments;
    const named_piece *piece = argument_value(a, THE_PIECE);
    leaper *l = leaper_of(q);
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
    .prepare = prepare_route,
    .fields = FIELDS,
    .main_answer = "moves",
    .answer = answer_route,
};
