/* What the routes for a leaper on the infinite board share: its searches and tables. */
#ifndef ROUTES_PIECE_LEAPER_H
#define ROUTES_PIECE_LEAPER_H

#include "gridsolve/reach.h"
#include "gridsolve/route.h"
#include "question/question.h"

/* The state. Either pointer is NULL until a route makes it. */
typedef struct {
    gs_leaps leaps;
    gs_router *router;
    gs_reach *reach;
} leaper;

/* Refuses a rider. */
bool leaper_check(const named_piece *piece, problem *p);

uint64_t leaper_key(const named_piece *piece);

/* The question's state, started anew unless it is already that of `piece`. NULL if memory runs out.
 */
leaper *leaper_of(question *q, const named_piece *piece);

#endif
