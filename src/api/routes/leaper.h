/* What the routes for a leaper on the infinite board share: its searches and tables. */
#ifndef API_ROUTES_LEAPER_H
#define API_ROUTES_LEAPER_H

#include "api/question.h"
#include "api/types/piece.h"
#include "gridsolve/reach.h"
#include "gridsolve/route.h"

/* The state. Either pointer is NULL until a route makes it. */
typedef struct {
    gs_leaps leaps;
    gs_router *router;
    gs_reach *reach;
} leaper;

extern const state_type LEAPER_STATE;

/* Refuses a rider. */
bool leaper_check(const named_piece *piece, problem *p);

uint64_t leaper_key(const named_piece *piece);

/* The question's state, started anew unless it is already that of `piece`. */
leaper *leaper_of(question *q, const named_piece *piece);

#endif
