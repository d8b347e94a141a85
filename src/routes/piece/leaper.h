/* The state of the routes for a leaper on the infinite board: the last piece and its tables. */
#ifndef ROUTES_PIECE_LEAPER_H
#define ROUTES_PIECE_LEAPER_H

#include "gridsolve/reach.h"
#include "gridsolve/route.h"
#include "question/question.h"

/* The first parameter of each of these routes is PIECE_PARAMETER. */
enum { THE_PIECE };

typedef struct {
    gs_leaps leaps;
    gs_router *router; /* NULL until a route makes it */
    gs_reach *reach;   /* NULL until a route makes it */
} leaper;

/* Refuses a rider, and gives the cost a key that rows with this piece share. */
outcome leaper_prepare(estimate *cost, question *q);

/* The state, which starts anew unless it has the question's piece. NULL if memory runs out. */
leaper *leaper_of(question *q);

#endif
