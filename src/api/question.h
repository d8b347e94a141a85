/* One question being answered: what a route's functions are given. A batch reuses it for every
 * item, and so items with the same N share its factors and tables. */
#ifndef API_QUESTION_H
#define API_QUESTION_H

#include "api/input/arguments.h"
#include "api/turn.h"
#include "gridsolve/route.h"

typedef struct {
    arguments arguments;
    const turn *turn;
    size_t room; /* bytes left in the reply */
    budget *memory;
    size_t memory_held;

    /* Why the last attempt failed. */
    bool needs_factoring;
    problem problem;

    gs_piece piece;
    gs_status piece_status;
    gs_router *router;
} question;

enum { NETWORK_MICROSECONDS = 200 };
extern const turn ON_NETWORK;

void question_init(question *q, const parameter *parameters, budget *memory);
void question_clear(question *q);

/* Call before the question waits in a queue: its route tables stay only if the budget has room. */
void question_rest(question *q);

/* True for GS_OK. Otherwise notes why the question has no answer. */
bool question_check(question *q, gs_status status);

/* False if the turn allows no more work. */
bool question_may_start(question *q);

/* Call before making an answer of up to `bytes`, with the `working` memory that this takes.
 * (0, 0) gives the memory back. */
bool question_reserve(question *q, size_t bytes, size_t working);

/* The n-mover, or NULL after noting why not. */
const gs_piece *question_piece(question *q, const mpz_t n);

/* A route for the piece that question_piece last gave. */
bool question_route(gs_route *route, question *q, const mpz_t x, const mpz_t y);

#endif
