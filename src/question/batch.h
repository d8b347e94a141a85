/* Many questions for one route, answered easiest first and returned in the order asked. */
#ifndef QUESTION_BATCH_H
#define QUESTION_BATCH_H

#include "question/question.h"

typedef struct batch batch;

/* `q` has been planned as a batch. Both it and `r` have to outlive this. `cache_control` is for a
 * reply in which no row failed. NULL if memory runs out. */
batch *batch_new(question *q, reply *r, const char *cache_control);
void batch_free(batch *b);

/* Works for the question's turn. DONE once the reply is ready. */
outcome batch_advance(batch *b);

#endif
