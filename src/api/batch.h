/* Many questions for one route, answered easiest first and returned in the order asked. */
#ifndef API_BATCH_H
#define API_BATCH_H

#include "api/input/rows.h"
#include "api/question.h"

typedef struct batch batch;

/* The arguments that `q` has now apply to every row. Both `q` and `r` have to outlive the batch.
 * NULL if memory runs out. */
batch *batch_new(question *q, rows source, reply *r);
void batch_free(batch *b);

/* Works for the question's turn. DONE once the reply is ready. */
outcome batch_advance(batch *b);

#endif
