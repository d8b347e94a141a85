/* What the walk's check and its test questions share. */
#ifndef ROUTES_WALK_WALK_H
#define ROUTES_WALK_WALK_H

#include "gridsolve/walk.h"
#include "question/question.h"

enum { X, Y, D };

typedef struct {
    mpq_srcptr values[D + 1];
} walk_question;

/* Solves the walk in the question's state. NULL if memory runs out. */
const gs_walk *walk_solve(walk_question asked, question *q);

/* Appends the end of the walk as /walk gives it in the text format. */
void walk_write_end(buffer *out, const gs_walk *walk);

#endif
